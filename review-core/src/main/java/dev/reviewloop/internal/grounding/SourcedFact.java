package dev.reviewloop.internal.grounding;

import dev.reviewloop.turn.Turn;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** A fact of an answer, by its offsets, and where the bot could have read it. */
public record SourcedFact(int start, int end, Optional<Source> source) {
  /** The part of a turn that holds a fact. */
  public enum Kind {
    INSTRUCTIONS,
    MESSAGE,
    PASSAGE,
    TOOL_RESULT
  }

  /**
   * A place in a source's text.
   *
   * @param turn an index in the earlier turns, or their count for the answer's own turn
   * @param index of the passage or the tool call; otherwise 0
   */
  public record Source(int turn, Kind kind, int index, int start, int end) {}

  /**
   * Returns the numbers, ids, dates, times and names in a turn's answer, in order and never
   * overlapping. The source is the nearest one, and the instructions only where there is no other.
   *
   * @param earlier the turns before it in its conversation, oldest first
   */
  public static List<SourcedFact> inAnswer(Turn turn, List<Turn> earlier) {
    List<Fact> facts = Fact.in(turn.response());
    var search = new Search(facts);
    List<Turn> turns = new ArrayList<>(earlier);
    turns.add(turn);
    for (int at = earlier.size(); at >= 0; at--) {
      Turn each = turns.get(at);
      for (int i = each.toolCalls().size() - 1; i >= 0; i--) {
        search.in(each.toolCalls().get(i).result(), at, Kind.TOOL_RESULT, i);
      }
      for (int i = 0; i < each.retrieved().size(); i++) {
        search.in(each.retrieved().get(i).text(), at, Kind.PASSAGE, i);
      }
      search.in(each.message(), at, Kind.MESSAGE, 0);
    }
    String last = "";
    for (int at = earlier.size(); at >= 0; at--) {
      String instructions = turns.get(at).instructions().orElse(last);
      search.in(instructions.equals(last) ? "" : instructions, at, Kind.INSTRUCTIONS, 0);
      last = instructions;
    }
    return facts.stream()
        .map(fact -> new SourcedFact(fact.start(), fact.end(), search.sourceOf(fact)))
        .toList();
  }

  /** Reads each text once, and keeps the first place of each key that a fact has. */
  private static final class Search {
    private final Map<Long, Optional<Source>> places = new HashMap<>();

    Search(List<Fact> facts) {
      facts.forEach(fact -> fact.keys().forEach(key -> places.put(key, Optional.empty())));
    }

    void in(String text, int turn, Kind kind, int index) {
      JsonEscapes.scan(
          places.isEmpty() ? "" : text,
          (what, start, end, key) ->
              places.computeIfPresent(
                  key,
                  (same, known) ->
                      known.or(() -> Optional.of(new Source(turn, kind, index, start, end)))));
    }

    Optional<Source> sourceOf(Fact fact) {
      return fact.keys().stream()
          .map(places::get)
          .filter(Objects::nonNull)
          .flatMap(Optional::stream)
          .findFirst();
    }
  }
}
