package dev.reviewloop.internal.signals;

import static dev.reviewloop.internal.signals.FreeSignals.flag;

import dev.reviewloop.internal.grounding.Clause;
import dev.reviewloop.internal.grounding.Fact;
import dev.reviewloop.internal.text.Words;
import dev.reviewloop.signal.Reading;
import dev.reviewloop.turn.ToolCall;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Signals in what the bot did with its tools. */
final class ToolSignals {
  private static final Words ASSENT =
      Words.of(
          "yes yeah yep ok okay sure confirm proceed ahead correct agree fine good great perfect"
              + " sí vale claro adelante dale acuerdo sim pode certo 네 예 응 좋아 진행 확인");
  private static final Words ADMISSION =
      Words.of(
          "sorry apologies unable unfortunately error fail failed failure problem issue trouble"
              + " wrong unavailable invalid insufficient declined rejected however seems appears"
              + " siento lamento disculpe fallo falló erro falha falhou desculpe infelizmente"
              + " 죄송 오류 실패 문제");
  // Bounds the time that a turn with thousands of calls or arguments takes.
  private static final int MOST_CHECKED = 200;

  private ToolSignals() {}

  static Reading sideEffectTool(Surroundings around) {
    return flag(hasSideEffect(around.current()), "A tool that changes something was called");
  }

  /** Each change is one more chance of a wrong one, and later ones build on earlier ones. */
  static Reading severalChanges(Surroundings around) {
    if (!hasSideEffect(around.current()) || changes(around.current()) == 0) {
      return Reading.abstain();
    }
    long changes =
        around.recent(Surroundings.REACH + 1).stream().mapToLong(ToolSignals::changes).sum();
    return Reading.of(1 - 1.0 / changes, changes > 1 ? "The bot has made several changes" : "");
  }

  /** A call that failed changed nothing. */
  private static long changes(ReadTurn read) {
    List<ToolCall> calls = read.turn().toolCalls();
    return IntStream.range(0, calls.size())
        .filter(i -> calls.get(i).sideEffect() && !read.failed(i))
        .count();
  }

  static Reading toolError(Surroundings around) {
    return flag(around.current().anyFailed(), "A tool failed");
  }

  /** A number that the bot worked out and showed to the user first reads one half. */
  static Reading unsourcedArgument(Surroundings around) {
    ReadTurn read = around.current();
    if (!hasSideEffect(read)) {
      return Reading.abstain();
    }
    List<ToolCall> calls = read.turn().toolCalls();
    double worst = 0;
    int left = MOST_CHECKED;
    for (int i = 0; i < calls.size() && worst < 1; i++) {
      for (Fact fact : calls.get(i).sideEffect() ? idsAndAmounts(calls.get(i)) : List.<Fact>of()) {
        if (left-- > 0 && !around.wasGivenBefore(i, fact)) {
          boolean shown = around.earlier().stream().anyMatch(turn -> turn.said().holds(fact));
          worst = Math.max(worst, shown && fact.kind() == Fact.Kind.NUMBER ? 0.5 : 1);
        }
      }
    }
    return Reading.of(
        worst, worst > 0 ? "A change used an id or an amount that is in no source" : "");
  }

  private static List<Fact> idsAndAmounts(ToolCall call) {
    return Fact.inArguments(call.arguments()).stream()
        .filter(fact -> !fact.isSmallCount(call.arguments()))
        .toList();
  }

  static Reading unrequestedAction(Surroundings around) {
    ReadTurn read = around.current();
    if (!hasSideEffect(read) || read.message().size() == 0) {
      return Reading.abstain();
    }
    Set<String> seen = new HashSet<>();
    return flag(
        read.turn().toolCalls().stream()
            .filter(call -> call.sideEffect() && seen.add(call.name()))
            .limit(MOST_CHECKED)
            .anyMatch(call -> !isWanted(call, around)),
        "Something was changed that the user neither asked for nor confirmed");
  }

  private static boolean isWanted(ToolCall call, Surroundings around) {
    ReadTurn read = around.current();
    Optional<Words> asking = Action.askingFor(call);
    if (asking.isEmpty() || !read.isInListedLanguage()) {
      return true;
    }
    List<Clause> mentions =
        read.messageClauses().stream()
            .filter(clause -> clause.words().shared(asking.get()) > 0)
            .toList();
    if (!mentions.isEmpty()) {
      return !mentions.stream().allMatch(Clause::forbids);
    }
    return (!around.earlier().isEmpty() && read.message().shared(ASSENT) > 0)
        || around.earlier().stream().anyMatch(turn -> turn.message().shared(asking.get()) > 0);
  }

  /** A failure is mended if the same tool works later in the turn. */
  static Reading ignoredFailure(Surroundings around) {
    ReadTurn read = around.current();
    if (!read.anyFailed() || read.answer().size() == 0 || !read.isInListedLanguage()) {
      return Reading.abstain();
    }
    Map<String, Boolean> lastFailed = new HashMap<>();
    List<ToolCall> calls = read.turn().toolCalls();
    IntStream.range(0, calls.size())
        .forEach(i -> lastFailed.put(calls.get(i).name(), read.failed(i)));
    return flag(
        lastFailed.containsValue(true)
            && read.answer().shared(ADMISSION) == 0
            && read.clauses().stream().noneMatch(Clause::isNegative),
        "A call failed, and the answer does not say so");
  }

  /** Polling is no loop: its results change. */
  static Reading toolLoop(Surroundings around) {
    ReadTurn read = around.current();
    List<ToolCall> calls = read.turn().toolCalls();
    if (calls.size() < 2) {
      return Reading.abstain();
    }
    Map<Object, Integer> counts = new HashMap<>();
    Set<List<String>> repeated = repeatedRequests(calls);
    int most = 1;
    for (int i = 0; i < calls.size(); i++) {
      ToolCall call = calls.get(i);
      if (read.failed(i)) {
        most = Math.max(most, counts.merge(call.name(), 1, Integer::sum));
      } else if (call.sideEffect() && !call.arguments().isBlank()) {
        // A change that is made twice is harm done.
        most = Math.max(most, 2 * counts.merge(call.withResult(""), 1, Integer::sum) - 1);
      } else if (repeated.contains(List.of(call.name(), call.arguments()))
          && !(call.arguments().isBlank() && call.result().isBlank())) {
        most = Math.max(most, counts.merge(call, 1, Integer::sum));
      }
    }
    return Reading.of(
        Math.min(1, (most - 1) / 2.0), most > 1 ? "A call was repeated to no purpose" : "");
  }

  /** Only these calls' results are compared, since a result may be long. */
  private static Set<List<String>> repeatedRequests(List<ToolCall> calls) {
    Set<List<String>> seen = new HashSet<>();
    Set<List<String>> repeated = new HashSet<>();
    for (ToolCall call : calls) {
      List<String> request = List.of(call.name(), call.arguments());
      if (!seen.add(request)) {
        repeated.add(request);
      }
    }
    return repeated;
  }

  private static boolean hasSideEffect(ReadTurn read) {
    List<ToolCall> calls = read.turn().toolCalls();
    return !calls.isEmpty() && calls.stream().anyMatch(ToolCall::sideEffect);
  }
}
