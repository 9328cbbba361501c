package dev.reviewloop.internal.signals;

import dev.reviewloop.internal.text.Phrases;
import dev.reviewloop.internal.text.WordLists;
import dev.reviewloop.internal.text.Words;
import dev.reviewloop.signal.Reading;
import java.util.List;

/** Signals in how the answer meets the question. */
final class AnswerSignals {
  private static final Phrases NON_ANSWERS =
      new Phrases(WordLists.lines(AnswerSignals.class, "non-answers.txt"));
  private static final Words OPEN_QUESTION =
      Words.of(
          "what whats who where when why how which qué quién dónde cuándo cómo cuál quem onde quando qual 무엇 누구 어디 언제 어떻");
  private static final Words YES_OR_NO =
      Words.of("yes yeah yep no nope ok okay sure sí vale sim não 네 예 아니");
  private static final int BARE = 3;
  // From this many content words on, sharing none with the conversation is no accident of wording.
  private static final double MANY_WORDS = 8;
  private static final int RECENT_TURNS = 5;

  private AnswerSignals() {}

  static Reading nonAnswer(Surroundings around) {
    return FreeSignals.flag(
        NON_ANSWERS.foundIn(around.turn().response(), around.current().answer()),
        "The answer is a stock way of not answering");
  }

  static Reading ignoresQuestion(Surroundings around) {
    ReadTurn read = around.current();
    if (read.message().size() == 0 || read.answer().size() == 0) {
      return Reading.abstain();
    }
    if (read.subject().shared(read.answer()) > 0) {
      return Reading.of(0);
    }
    if (read.answer().size() <= BARE
        && read.answer().shared(YES_OR_NO) > 0
        && read.message().shared(OPEN_QUESTION) > 0
        && around.turn().message().contains("?")) {
      return Reading.of(1, "An open question got a yes or a no");
    }
    // What was retrieved or looked up for this message is on its topic, in whatever words.
    if (read.wasGivenText()
        && 2 * read.sources().lacking(read.topic()).size() <= read.topic().size()) {
      return Reading.of(0);
    }
    List<ReadTurn> earlier = around.earlier();
    for (ReadTurn before :
        earlier.subList(Math.max(0, earlier.size() - RECENT_TURNS), earlier.size())) {
      if (read.topic().shared(before.message()) > 0 || read.topic().shared(before.answer()) > 0) {
        return Reading.of(0);
      }
    }
    double strayed = Math.min(1, read.topic().size() / MANY_WORDS);
    return Reading.of(
        strayed, strayed >= 0.6 ? "The answer shares no topic word with the conversation" : "");
  }
}
