package dev.reviewloop.internal.signals;

import dev.reviewloop.internal.grounding.Clause;
import dev.reviewloop.internal.grounding.SourceText;
import dev.reviewloop.internal.grounding.Sources;
import dev.reviewloop.internal.text.Phrases;
import dev.reviewloop.internal.text.WordLists;
import dev.reviewloop.internal.text.Words;
import dev.reviewloop.signal.Reading;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Compares an answer with all that the bot was given: its facts, its negations and its wording. */
final class Grounding {
  static final Reading DENIED = Reading.of(0.8, "The answer says the opposite of a source");

  private static final Phrases COURTESY =
      new Phrases(WordLists.lines(Grounding.class, "courtesy.txt"));
  // A shorter answer counts as five content words: "Me too" is all unsupported, and claims nothing.
  private static final int SHORTEST = 10;
  // Up to this share of new words is paraphrase, and counts half. From the other, it is invention.
  private static final double PARAPHRASE = 0.3;
  private static final double INVENTION = 0.7;
  // A tool's result of this many characters of prose is a passage by another route.
  private static final int PASSAGE = 200;
  private static final int MOST_CLAUSES = 50;
  // So many earlier turns keep all that was read of them. A hundred would fill a small heap.
  private static final int KEPT_WHOLE = 8;

  private Grounding() {}

  static Reading ungrounded(Surroundings around) {
    for (int i = 0; i < around.earlier().size() - KEPT_WHOLE; i++) {
      around.earlier().get(i).shrink();
    }
    ReadTurn read = around.current();
    if (read.answer().size() == 0 || !hasSources(around)) {
      return Reading.abstain();
    }
    List<SourceText> prose = prose(around);
    if (!prose.isEmpty() && isTranslation(read, prose)) {
      return Reading.abstain();
    }
    double facts = around.factCheck().unsourcedShare();
    double value = Math.max(facts, beyondParaphrase(wording(around)));
    if (value < DENIED.value() && isDenied(around, prose)) {
      return DENIED;
    }
    return facts == value && facts >= 0.3
        ? Reading.of(facts, "A number, id, date or name is in no source")
        : byShare(value);
  }

  private static double beyondParaphrase(double share) {
    double past = Math.max(0, share - PARAPHRASE) / (INVENTION - PARAPHRASE);
    return Math.min(1, Math.min(share, PARAPHRASE) / 2 + past * (1 - PARAPHRASE / 2));
  }

  static Reading byShare(double share) {
    return Reading.of(share, share >= 0.5 ? "Much of the answer is in no source" : "");
  }

  static Reading unsupportedNumber(Surroundings around) {
    return hasSources(around)
        ? FreeSignals.flag(
            around.factCheck().hasUnsourcedNumber(),
            "A number is in no source, and the user did not give it")
        : Reading.abstain();
  }

  /** Instructions that state no number set a manner, and the bot answers from what it knows. */
  private static boolean hasSources(Surroundings around) {
    if (around.current().wasGivenText()) {
      return true;
    }
    for (ReadTurn earlier : around.earlier()) {
      if (earlier.wasGivenText()) {
        return true;
      }
    }
    return around.turn().instructions().isPresent()
        && around.current().sources().instructions().statesFigure();
  }

  /** Returns the prose of the nearest turn that was given any text. */
  private static List<SourceText> prose(Surroundings around) {
    ReadTurn read = around.current();
    for (int i = around.earlier().size() - 1; i >= 0 && !read.wasGivenText(); i--) {
      read = around.earlier().get(i);
    }
    List<SourceText> prose = new ArrayList<>(read.sources().passages());
    prose.addAll(read.sources().results());
    prose.removeIf(source -> source.isData() || source.words().first(2).contentSize() < 2);
    return prose;
  }

  private static boolean isTranslation(ReadTurn read, List<SourceText> prose) {
    for (SourceText source : prose) {
      if (2 * source.words().shared(read.answer()) > read.answer().size()
          || !source.differsInLanguage(read.turn().response(), read.answer())) {
        return false;
      }
    }
    return true;
  }

  /**
   * The share of words in no source, with content words counting double. It is read only against
   * passages: a bot must put a tool's data in words of its own. Words that only the user said count
   * on neither side, or an answer that repeats the question would hide what it adds.
   */
  private static double wording(Surroundings around) {
    ReadTurn read = around.current();
    Sources own = read.sources();
    if (own.passages().stream().allMatch(SourceText::isData)
        && own.results().stream()
            .allMatch(each -> each.isData() || each.text().length() < PASSAGE)) {
      return 0;
    }
    Words stated = withoutCourtesy(read);
    // Numbers are facts, and have many spellings.
    Words notGiven = own.lacking(stated.withoutNumbers());
    for (int i = around.earlier().size() - 1; i >= 0 && notGiven.size() > 0; i--) {
      notGiven = around.earlier().get(i).sources().lacking(notGiven);
    }
    Words invented = notGiven.without(read.message());
    for (int i = around.earlier().size() - 1; i >= 0 && invented.size() > 0; i--) {
      invented = invented.without(around.earlier().get(i).message());
    }
    int echoed = weight(notGiven) - weight(invented);
    return (double) weight(invented) / Math.max(SHORTEST, weight(stated) - echoed);
  }

  private static Words withoutCourtesy(ReadTurn read) {
    if (!COURTESY.mayBeIn(read.answer())) {
      return read.answer();
    }
    return Words.of(
        read.clauses().stream()
            .filter(clause -> !COURTESY.foundIn(clause.text(), clause.words()))
            .map(Clause::text)
            .collect(Collectors.joining(" ")));
  }

  private static boolean isDenied(Surroundings around, List<SourceText> prose) {
    ReadTurn read = around.current();
    List<SourceText> sources = new ArrayList<>(prose);
    // A rule that allows a thing in general does not contradict its refusal in a case that a tool
    // looked up.
    if (read.turn().instructions().isPresent()
        && around.recent(Surroundings.REACH).stream()
            .allMatch(each -> each.turn().toolCalls().isEmpty())) {
      sources.add(read.sources().instructions());
    }
    if (sources.stream().noneMatch(SourceText::mayHoldNegation)
        && !Clause.mayHoldNegation(read.turn().response(), read.answer())) {
      return false;
    }
    return read.clauses().stream()
        .filter(clause -> !clause.question())
        .limit(MOST_CLAUSES)
        .anyMatch(clause -> SourceText.deny(sources, clause));
  }

  private static int weight(Words words) {
    return words.size() + words.contentSize();
  }
}
