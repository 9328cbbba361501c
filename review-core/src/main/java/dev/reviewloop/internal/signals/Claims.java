package dev.reviewloop.internal.signals;

import dev.reviewloop.internal.grounding.Clause;
import dev.reviewloop.internal.grounding.SourceText;
import dev.reviewloop.internal.text.PlainText;
import dev.reviewloop.internal.text.Words;
import dev.reviewloop.signal.Reading;
import dev.reviewloop.turn.ToolCall;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Finds an answer that says that something was done, where no call did it. */
final class Claims {
  private static final String ADVERBS = "(?: (?:now|just|already|successfully|also|all|ya|ja))* $";
  private static final Pattern BY_THE_BOT =
      Pattern.compile(" (?:ive|weve|(?:i|we)(?: have)?(?: gone ahead and)?|he|hemos)" + ADVERBS);
  private static final Pattern PASSIVE =
      Pattern.compile(
          " (?:been|is|are|was|were|youre|sido|fue|quedo|queda|esta|foi|foram|ficou)" + ADVERBS);
  private static final Pattern SIMPLE_PAST =
      Pattern.compile(" (?:was|were|fue|foi|foram)" + ADVERBS);
  private static final Pattern OF_THE_PAST =
      Pattern.compile("(?:charged|cobrado|.{0,60} (?:ago|yesterday|previously|ayer|ontem))\\b");
  private static final Pattern REPORTED =
      Pattern.compile("(?i)\\b(?:was|were|been|got|fue|foi|sido) \\p{L}+");
  private static final Pattern KOREAN_PAST = Pattern.compile("했|됐|되었|드렸|하였");
  private static final Words CONDITION =
      Words.of("if none once when after until unless before si cuando quando caso");
  private static final Words USERS_OWN = Words.of("your youre tu su sus seu sua");
  private static final int LOOK_BACK = 50;

  private Claims() {}

  static Reading unbacked(Surroundings around) {
    ReadTurn read = around.current();
    if (read.answer().shared(Action.ANY_DONE) == 0) {
      return Reading.of(0);
    }
    Set<Action> claimed = new HashSet<>();
    Map<Action, Boolean> asked = new HashMap<>();
    int conditional = -1;
    for (Clause clause : read.clauses()) {
      conditional = clause.words().shared(CONDITION) > 0 ? clause.sentence() : conditional;
      if (clause.sentence() == conditional || clause.question() || clause.isNegative()) {
        continue;
      }
      for (Action action : Action.ALL) {
        if (clause.words().shared(action.doneStems()) > 0
            && claims(
                clause, action, asked.computeIfAbsent(action, each -> isAsked(each, around)))) {
          claimed.add(action);
        }
      }
    }
    return FreeSignals.flag(
        claimed.stream().anyMatch(action -> !isBacked(action, around)),
        "The answer says that something was done, and no successful call did it");
  }

  /** "The show was cancelled" claims nothing, unless the user asked to cancel. */
  private static boolean claims(Clause clause, Action action, boolean asked) {
    String plain = " " + PlainText.of(clause.text());
    int at = 0;
    for (String word : plain.split(" ", -1)) {
      if (action.isDoneBy(word)) {
        String before = plain.substring(Math.max(0, at - LOOK_BACK), at);
        boolean perfect = before.contains(" been ") && clause.words().shared(USERS_OWN) > 0;
        if (word.endsWith("ei")
            || (BY_THE_BOT.matcher(before).find()
                && (asked || clause.words().shared(USERS_OWN) > 0))
            || ((asked || perfect)
                && PASSIVE.matcher(before).find()
                && !isPastFact(before, plain, at))
            || KOREAN_PAST.matcher(plain).region(at, Math.min(plain.length(), at + 12)).find()) {
          return true;
        }
      }
      at += word.length() + 1;
    }
    return false;
  }

  /** "You were charged" and "it was changed two days ago" tell of what happened before. */
  private static boolean isPastFact(String before, String plain, int verb) {
    return SIMPLE_PAST.matcher(before).find()
        && OF_THE_PAST.matcher(plain).region(verb, plain.length()).lookingAt();
  }

  private static boolean isAsked(Action action, Surroundings around) {
    return around.recent(2).stream().anyMatch(turn -> asks(turn, action));
  }

  /** "My visit was cancelled" tells what happened, and asks for nothing. */
  private static boolean asks(ReadTurn turn, Action action) {
    return turn.message().shared(action.asked()) > 0
        && turn.messageClauses().stream()
            .map(
                clause ->
                    clause.question()
                        ? clause.words()
                        : Words.of(REPORTED.matcher(clause.text()).replaceAll("")))
            .anyMatch(words -> words.shared(action.asked()) > 0);
  }

  private static boolean isBacked(Action action, Surroundings around) {
    ReadTurn current = around.current();
    if (current.turn().handoff() && action.isDoneBy("transferred")) {
      return true;
    }
    for (ReadTurn read : around.recent(Surroundings.REACH + 1)) {
      List<ToolCall> calls = read.turn().toolCalls();
      for (int i = 0; i < calls.size(); i++) {
        if (read.failed(i)) {
          continue;
        }
        ToolCall call = calls.get(i);
        boolean did =
            Action.mayChangeSomething(call)
                && (read.equals(current) || Action.nameOf(call).shared(action.asked()) > 0);
        if (did || reports(read.sources().results().get(i), action)) {
          return true;
        }
      }
    }
    return current.sources().passages().stream().anyMatch(passage -> reports(passage, action));
  }

  /** A record that was looked up may say that it was done before, as a status does. */
  private static boolean reports(SourceText source, Action action) {
    return source.words().shared(action.doneStems()) > 0 && source.hasAnyOf(action.done());
  }
}
