package dev.reviewloop.internal.grounding;

import dev.reviewloop.internal.text.TextWords;
import dev.reviewloop.internal.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A part of a text between punctuation marks.
 *
 * @param sentence counts the text's sentences from 0
 * @param question whether its sentence ends in a question mark
 */
public record Clause(String text, Words words, int sentence, boolean question) {
  private static final Words NEGATIONS =
      Words.of(
          "no not never unable non cannot cant dont doesnt didnt isnt arent wasnt werent wont hasnt havent"
              + " nor nunca jamás tampoco ni não nem jamais");
  private static final Pattern NEGATION =
      Pattern.compile(
          "(?iU)(?:\\b(?:no|not|never|cannot|cant|dont|doesnt|didnt|isnt|arent|wasnt|werent|wont"
              + "|nor|unable|non|nunca|jam[aá]s|tampoco|ni|n[aã]o|nem|jamais)|n['’]t)\\b"
              + "|(없|않|못|불가|아닙|\\b안 )");
  private static final Pattern CONTRAST = Pattern.compile(" (?:but|pero|mas|porém) ");
  private static final Words CONTRASTS = Words.of("but pero mas porém");
  private static final int GOVERNED = 24;
  private static final Pattern FORBIDDING =
      Pattern.compile(
          "(?iu)^ ?(?:(?:but|please|no) ){0,3}(?:do not|don['’]?t|não|no(?= \\p{L}+es\\b)) |지 ?마");
  private static final Words NO = Words.of("no");

  public static List<Clause> in(String text) {
    List<Clause> clauses = new ArrayList<>();
    List<String> parts = new ArrayList<>();
    int start = 0;
    int sentence = 0;
    for (int at = 0; at <= text.length(); at++) {
      char c = at == text.length() ? '\n' : text.charAt(at);
      if ((c >= 'A' && c < 0x3000) || c == ' ') {
        continue;
      }
      boolean stop = at == text.length() || endsSentence(text, at);
      if (stop
          || c == '，'
          || c == '('
          || c == ')'
          || ((c == ',' || c == ';') && isSpaced(text, at))) {
        if (at > start) {
          parts.add(text.substring(start, at));
        }
        start = at + 1;
      }
      if (stop) {
        for (String part : parts) {
          new Clause(part, Words.of(part), sentence, c == '?' || c == '？').splitInto(clauses);
        }
        parts.clear();
        sentence++;
      }
    }
    return clauses;
  }

  static boolean endsSentence(String text, int at) {
    return switch (text.charAt(at)) {
      case '\n', '。', '！', '？' -> true;
      case '.', '!', '?' -> isSpaced(text, at);
      default -> false;
    };
  }

  private static boolean isSpaced(String text, int at) {
    return at + 1 == text.length() || !Character.isLetterOrDigit(text.charAt(at + 1));
  }

  private void splitInto(List<Clause> clauses) {
    if (words.shared(CONTRASTS) == 0) {
      clauses.add(this);
      return;
    }
    for (String part : CONTRAST.split(text, -1)) {
      clauses.add(new Clause(part, Words.of(part), sentence, question));
    }
  }

  /** Whether it says that something is not so. */
  public boolean isNegative() {
    return mayHoldNegation(text, words) && NEGATION.matcher(text).find();
  }

  /** Whether it tells someone not to do a thing, unlike "it did not come so cancel it". */
  public boolean forbids() {
    return !question && FORBIDDING.matcher(text).find();
  }

  /** Whether a text, whose words are given, is worth searching for a negation. */
  public static boolean mayHoldNegation(String text, TextWords words) {
    int found = words.shared(NEGATIONS);
    // In Portuguese, "no" is "in the".
    if (found == 1 && words.shared(NO) == 1 && Language.of(words) == Language.PORTUGUESE) {
      return false;
    }
    return found > 0 || !words.isAscii() || (text.indexOf('\'') >= 0 && text.contains("n't"));
  }

  /** Returns the content words that a negative clause denies: the next, or in Korean all. */
  Words denied() {
    Matcher negation = NEGATION.matcher(text);
    if (negation.find() && negation.group(1) == null) {
      String after =
          text.substring(negation.end(), Math.min(text.length(), negation.end() + GOVERNED));
      for (String word : after.split(" ", -1)) {
        if (Words.of(word).contentSize() > 0) {
          return Words.of(word).content();
        }
      }
    }
    return topic();
  }

  /** Returns the content words that are left without the negations. */
  Words topic() {
    return words.content().without(NEGATIONS);
  }
}
