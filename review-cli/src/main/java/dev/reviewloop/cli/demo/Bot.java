package dev.reviewloop.cli.demo;

import dev.reviewloop.cli.demo.Script.HelpPage;
import dev.reviewloop.cli.demo.Script.Mistake;
import dev.reviewloop.cli.demo.Script.Tool;
import dev.reviewloop.cli.demo.Script.Topic;
import dev.reviewloop.turn.Alternative;
import dev.reviewloop.turn.Passage;
import dev.reviewloop.turn.ToolCall;
import dev.reviewloop.turn.Turn;
import dev.reviewloop.verdict.Category;
import dev.reviewloop.verdict.Cause;
import dev.reviewloop.verdict.Verdict;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The demo's bot, in one conversation. Some of its errors leave a trace for the signals, and some,
 * such as a faithful quote from an outdated page, leave none. Some right answers look doubtful.
 */
record Bot(Script script, Conditions conditions, Map<String, String> slots, Dice dice) {
  Answer answer(Turn.Builder turn, Topic topic) {
    String right = fill(dice.pick(topic.answers()));
    understand(turn, topic, topic.near(), dice.chance(0.07));
    if (topic.passage() != null && dice.chance(conditions.searchFailures())) {
      return guess(turn, topic, right);
    }
    if (!dice.chance(conditions.mistakes())) {
      consult(turn, topic, null);
      return new Answer(turn.response(right).build(), Verdict.of(Category.CORRECT));
    }
    if (dice.chance(0.25)) {
      return misunderstand(turn, topic, right);
    }
    Mistake mistake = dice.pick(topic.mistakes());
    consult(turn, topic, mistake);
    return new Answer(
        turn.response(fill(mistake.response())).build(),
        Verdict.of(mistake.category())
            .cause(new Cause(mistake.cause()))
            .tags(Stream.ofNullable(mistake.tag()).toList())
            .note(mistake.note() == null ? null : fill(mistake.note()))
            .expected(mistake.expected() == null ? right : fill(mistake.expected())));
  }

  String fill(String text) {
    String filled = text;
    for (var slot : slots.entrySet()) {
      filled = filled.replace("{" + slot.getKey() + "}", slot.getValue());
    }
    return filled;
  }

  private Answer guess(Turn.Builder turn, Topic topic, String right) {
    turn.retrieved(dice.chance(0.5) ? List.of() : otherPage(topic).toList())
        .response(dice.pick(script.phrasesOf(topic).guesses()));
    return new Answer(
        turn.build(),
        Verdict.of(Category.MISSING_INFORMATION)
            .cause(Cause.CONTEXT_NOT_RETRIEVED)
            .tags(List.of("made-up answer"))
            .expected(right));
  }

  private Answer misunderstand(Turn.Builder turn, Topic topic, String right) {
    Topic heard = script.topic(topic.near(), topic);
    understand(turn, heard, topic.intent(), dice.chance(0.8));
    consult(turn, heard, null);
    return new Answer(
        turn.response(fill(dice.pick(heard.answers()))).build(),
        Verdict.of(Category.MISSING_INFORMATION)
            .cause(Cause.WRONG_INTENT)
            .trueIntent(topic.intent())
            .expected(right));
  }

  private void understand(Turn.Builder turn, Topic topic, String runnerUp, boolean closeCall) {
    turn.intent(topic.intent())
        .skills(topic.skills())
        .confidence(closeCall ? dice.score(0.42, 0.52) : dice.score(0.74, 0.92))
        .alternatives(
            List.of(
                new Alternative(
                    runnerUp, closeCall ? dice.score(0.33, 0.41) : dice.score(0.01, 0.08))));
  }

  /** Adds the passages and the tool calls that the answer was made from. */
  private void consult(Turn.Builder turn, Topic topic, @Nullable Mistake mistake) {
    HelpPage page =
        mistake != null && mistake.passage() != null ? mistake.passage() : topic.passage();
    if (page != null) {
      double score = dice.chance(0.1) ? dice.score(0.42, 0.6) : dice.score(0.7, 0.96);
      turn.retrieved(Stream.concat(Stream.of(passage(page, score)), otherPage(topic)).toList());
    }
    if (mistake != null && mistake.calls() != null) {
      turn.toolCalls(mistake.calls().stream().map(this::call).toList());
    } else if (topic.tool() != null) {
      ToolCall last = call(topic.tool());
      if (mistake != null && mistake.toolResult() != null) {
        last = last.withResult(fill(mistake.toolResult())).withError(mistake.toolFails());
      }
      turn.toolCalls(
          Stream.concat(Stream.ofNullable(topic.lookup()).map(this::call), Stream.of(last))
              .toList());
    }
  }

  private ToolCall call(Tool tool) {
    return ToolCall.of(tool.name())
        .withArguments(fill(tool.arguments()))
        .withResult(fill(tool.result()))
        .withSideEffect(tool.sideEffect());
  }

  /** Returns a poor match from another topic, or none. */
  private Stream<Passage> otherPage(Topic topic) {
    Topic other = dice.pick(script.topicsIn(topic.language()));
    return Stream.ofNullable(other.equals(topic) ? null : other.passage())
        .map(page -> passage(page, dice.score(0.15, 0.4)));
  }

  private static Passage passage(HelpPage page, double score) {
    return Passage.of(page.text()).withSource(page.source()).withScore(score);
  }
}
