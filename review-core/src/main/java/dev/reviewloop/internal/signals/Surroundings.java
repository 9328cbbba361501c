package dev.reviewloop.internal.signals;

import dev.reviewloop.internal.grounding.Fact;
import dev.reviewloop.internal.grounding.SourceText;
import dev.reviewloop.internal.grounding.Sources;
import dev.reviewloop.internal.scope.TenantScope;
import dev.reviewloop.signal.SignalContext;
import dev.reviewloop.signal.WindowStatistics;
import dev.reviewloop.turn.Turn;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * A turn among its neighbours: what every signal is given.
 *
 * @param earlier the turns before it in its conversation, oldest first
 * @param later the turns after it, oldest first
 */
public record Surroundings(
    String tenant,
    List<ReadTurn> earlier,
    ReadTurn current,
    List<ReadTurn> later,
    Background background)
    implements SignalContext {
  /** How many turns a signal sees each way. */
  public static final int REACH = 100;

  /** Reads one stored turn's conversation. */
  public static Optional<Surroundings> load(
      TenantScope scope, String turnId, Background background) {
    List<ReadTurn> turns = ReadTurn.all(scope.turns().around(turnId, REACH, REACH));
    return IntStream.range(0, turns.size())
        .filter(i -> turns.get(i).turn().id().equals(turnId))
        .mapToObj(
            i ->
                new Surroundings(
                    scope.tenant(),
                    turns.subList(0, i),
                    turns.get(i),
                    turns.subList(i + 1, turns.size()),
                    background))
        .findFirst();
  }

  @Override
  public WindowStatistics window() {
    return background.window();
  }

  @Override
  public Turn turn() {
    return current.turn();
  }

  @Override
  public List<Turn> earlierTurns() {
    return earlier.stream().map(ReadTurn::turn).toList();
  }

  @Override
  public List<Turn> laterTurns() {
    return later.stream().map(ReadTurn::turn).toList();
  }

  /** Returns this turn and those just before it, nearest first. */
  List<ReadTurn> recent(int count) {
    return IntStream.range(0, Math.min(count, earlier.size() + 1))
        .mapToObj(back -> back == 0 ? current : earlier.get(earlier.size() - back))
        .toList();
  }

  /** Whether the bot had been given a fact, in this turn or an earlier one, when it answered. */
  boolean wasGiven(Fact fact) {
    return wasGivenBefore(turn().toolCalls().size(), fact);
  }

  /** Whether it had been given a fact when it made the call of this index. */
  boolean wasGivenBefore(int call, Fact fact) {
    return anySource(call, source -> source.spells(fact))
        || anySource(call, source -> source.holds(fact));
  }

  private boolean anySource(int call, Predicate<SourceText> test) {
    boolean found = current.sources().anyBefore(call, test);
    for (int i = earlier.size() - 1; i >= 0 && !found; i--) {
      Sources sources = earlier.get(i).sources();
      found = sources.anyBefore(sources.results().size(), test);
    }
    return found;
  }

  FactCheck factCheck() {
    return current.factCheck(this);
  }

  /** Returns the last turn of the conversation that matches, be it this one or a neighbour. */
  public Optional<Turn> last(Predicate<Turn> matches) {
    Optional<Turn> last = lastOf(later, matches);
    if (last.isPresent()) {
      return last;
    }
    return matches.test(turn()) ? Optional.of(turn()) : lastOf(earlier, matches);
  }

  private static Optional<Turn> lastOf(List<ReadTurn> turns, Predicate<Turn> matches) {
    for (int i = turns.size() - 1; i >= 0; i--) {
      if (matches.test(turns.get(i).turn())) {
        return Optional.of(turns.get(i).turn());
      }
    }
    return Optional.empty();
  }
}
