package dev.reviewloop.internal.grounding;

import dev.reviewloop.internal.text.TextWords;
import dev.reviewloop.internal.text.Words;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A text that an answer may rest on. Each way of reading it is done once, when first needed. */
public final class SourceText {
  // How much of an answer's clause, and of the source's, the two must share to say the same.
  private static final double OF_ANSWER = 0.75;
  private static final double OF_SOURCE = 0.6;

  /** What a source says of an answer's clause. */
  private enum Stance {
    SILENT,
    DENIES,
    AGREES
  }

  private final String text;
  private final SourceFacts facts;
  private @Nullable TextWords words;
  private @Nullable Boolean negation;
  private @Nullable Boolean figure;
  private @Nullable Statements statements;
  private boolean small;

  public SourceText(String text) {
    this.text = text;
    this.facts = new SourceFacts(text);
  }

  public String text() {
    return text;
  }

  public TextWords words() {
    if (words == null) {
      words = small ? Words.of(wording()) : TextWords.read(wording());
    }
    return words;
  }

  /** Lets go of the places of its words, which take several times the room of the text. */
  void shrink() {
    small = true;
    words = words instanceof Words ? words : null;
    statements = null;
  }

  /** Whether it is JSON, whose wording no answer is expected to keep. */
  public boolean isData() {
    String opening = text.substring(0, Math.min(text.length(), 20)).stripLeading();
    return opening.startsWith("{")
        || (opening.startsWith("[") && text.stripTrailing().endsWith("]"));
  }

  public boolean holds(Fact fact) {
    return facts.hold(fact);
  }

  /** Whether a glance finds a fact, spelled the same. Where it does not, the text may hold it. */
  public boolean spells(Fact fact) {
    return facts.spell(fact);
  }

  /** Whether it holds one of these words, whole. */
  public boolean hasAnyOf(List<String> wanted) {
    List<Long> hashes =
        wanted.stream().map(word -> FactScanner.wordKey(word, 0, word.length())).toList();
    return holds(new Fact(Fact.Kind.NAME, "", 0, 0, hashes));
  }

  /** Whether it holds a number, a time or a date, and not only the marks of a list. */
  public boolean statesFigure() {
    if (figure == null) {
      figure = Fact.in(text).stream().anyMatch(fact -> fact.kind() != Fact.Kind.NAME);
    }
    return figure;
  }

  /** Whether a text is surely in another language. */
  public boolean differsInLanguage(String other, Words otherWords) {
    return Language.differ(text, words(), other, otherWords);
  }

  public boolean mayHoldNegation() {
    if (negation == null) {
      negation = Clause.mayHoldNegation(text, words());
    }
    return negation;
  }

  /** Whether some source denies a clause, and none agrees with it. */
  public static boolean deny(List<SourceText> sources, Clause clause) {
    Words topic = clause.topic();
    boolean denied = false;
    for (SourceText source : sources) {
      Stance stance = source.stanceOn(clause, topic);
      if (stance == Stance.AGREES) {
        return false;
      }
      denied |= stance == Stance.DENIES;
    }
    return denied;
  }

  /** Compares a clause with those of this text that have nearly the same words. */
  private Stance stanceOn(Clause clause, Words topic) {
    int needed = (int) Math.max(2, Math.ceil(OF_ANSWER * topic.size()));
    if (words().shared(topic) < needed) {
      return Stance.SILENT;
    }
    boolean negative = clause.isNegative();
    Stance stance = Stance.SILENT;
    for (Clause statement : statements().sharing(topic, needed)) {
      int shared = topic.shared(statement.words());
      if (shared < needed || statement.question()) {
        continue;
      }
      if (statement.isNegative() == negative) {
        return Stance.AGREES;
      }
      // Two words are the same statement only where there are no others.
      if (shared >= (shared == 2 ? 1 : OF_SOURCE) * statement.topic().size()
          && (negative
              ? clause.denied().shared(statement.topic()) > 0
              : statement.denied().shared(topic) > 0)) {
        stance = Stance.DENIES;
      }
    }
    return stance;
  }

  private Statements statements() {
    if (statements == null) {
      statements = new Statements(wording(), words());
    }
    return statements;
  }

  private String wording() {
    return isData() ? JsonEscapes.decoded(text) : text;
  }
}
