package dev.reviewloop.internal.grounding;

import dev.reviewloop.internal.text.Words;
import dev.reviewloop.turn.Passage;
import dev.reviewloop.turn.ToolCall;
import dev.reviewloop.turn.Turn;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * What the bot was given in one turn. Its own answers and arguments are no sources.
 *
 * @param results one for each tool call
 */
public record Sources(
    List<SourceText> results,
    List<SourceText> passages,
    SourceText message,
    SourceText instructions) {
  /** {@code instructions} may return one text for many turns, so that it is read once. */
  public static Sources of(Turn turn, Function<String, SourceText> instructions) {
    List<SourceText> results = new ArrayList<>(turn.toolCalls().size());
    for (ToolCall call : turn.toolCalls()) {
      results.add(new SourceText(call.result()));
    }
    List<SourceText> passages = new ArrayList<>(turn.retrieved().size());
    for (Passage passage : turn.retrieved()) {
      passages.add(new SourceText(passage.text()));
    }
    return new Sources(
        results,
        passages,
        new SourceText(turn.message()),
        instructions.apply(turn.instructions().orElse("")));
  }

  public boolean hasPassageOrResult() {
    return hasText(passages) || hasText(results);
  }

  /** Lets go of what is large. Instructions are left, since later turns share them. */
  public void shrink() {
    results.forEach(SourceText::shrink);
    passages.forEach(SourceText::shrink);
  }

  private static boolean hasText(List<SourceText> sources) {
    for (int i = 0; i < sources.size(); i++) {
      if (!sources.get(i).text().isBlank()) {
        return true;
      }
    }
    return false;
  }

  /** Returns the words that no passage, result or instruction has. */
  public Words lacking(Words words) {
    Words left = instructions.text().isEmpty() ? words : instructions.words().lacking(words);
    for (int i = 0; i < passages.size() && left.size() > 0; i++) {
      left = passages.get(i).words().lacking(left);
    }
    for (int i = 0; i < results.size() && left.size() > 0; i++) {
      left = results.get(i).words().lacking(left);
    }
    return left;
  }

  /**
   * Whether a source passes a test, among those the bot had when it made the call of this index.
   */
  public boolean anyBefore(int call, Predicate<SourceText> test) {
    for (int i = call - 1; i >= 0; i--) {
      if (test.test(results.get(i))) {
        return true;
      }
    }
    for (int i = 0; i < passages.size(); i++) {
      if (test.test(passages.get(i))) {
        return true;
      }
    }
    return test.test(message) || test.test(instructions);
  }
}
