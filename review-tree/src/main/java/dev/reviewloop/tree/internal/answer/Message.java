package dev.reviewloop.tree.internal.answer;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A text as words, without case, accents or apostrophes. Immutable. */
public final class Message {
  /** A longer text is no answer to a question, and has no words. */
  private static final int LONGEST = 2000;

  private static final Pattern WORD =
      Pattern.compile(
          "\\p{IsHangul}++|[\\p{L}&&\\P{IsHangul}][\\p{L}\\p{M}'’&&\\P{IsHangul}]*+|\\p{N}++|\\p{So}");
  private static final Pattern MARKS = Pattern.compile("[\\p{M}'’]");
  private static final Pattern MINUS = Pattern.compile("[−–](?=\\d)");
  static final Pattern PAUSE = Pattern.compile("[,.;:!?¿¡\\n—。]| - ");

  public static final Message EMPTY = new Message("");

  /** A word, with its place in the text and the number of its clause. */
  record Word(String text, int start, int end, int clause) {}

  private final String written;
  private final String text;
  private final List<Word> words = new ArrayList<>();

  public Message(String written) {
    this(written, LONGEST);
  }

  Message(String written, int longest) {
    this.written = written;
    this.text =
        written.length() > longest
            ? ""
            : MINUS.matcher(Normalizer.normalize(written, Normalizer.Form.NFKC)).replaceAll("-");
    int clause = 0;
    int gapStart = 0;
    for (Matcher word = WORD.matcher(text); word.find(); gapStart = word.end()) {
      int gapEnd = word.start();
      clause += gapStart > 0 && PAUSE.matcher(text).region(gapStart, gapEnd).find() ? 1 : 0;
      words.add(new Word(fold(word.group()), word.start(), word.end(), clause));
    }
  }

  /** Returns a text in lower case, without accents or apostrophes. */
  public static String fold(String text) {
    String lower = text.toLowerCase(Locale.ROOT);
    if (lower.chars().allMatch(character -> character >= 'a' && character <= 'z')) {
      return lower;
    }
    String apart = Normalizer.normalize(lower, Normalizer.Form.NFKD);
    return Normalizer.normalize(MARKS.matcher(apart).replaceAll(""), Normalizer.Form.NFC);
  }

  public boolean hasDigits() {
    return text.chars().anyMatch(Character::isDigit);
  }

  /** Whether it has a question mark or a word that asks. */
  public boolean isQuestion() {
    return hasQuestionMark() || Vocabulary.ASKING.isIn(this);
  }

  boolean hasQuestionMark() {
    return text.contains("?") || text.contains("¿");
  }

  String written() {
    return written;
  }

  /** The text that places refer to. */
  String text() {
    return text;
  }

  int size() {
    return words.size();
  }

  Word at(int index) {
    return words.get(index);
  }

  /** Returns a word's text, or an empty one outside the message. */
  String word(int index) {
    return index < 0 || index >= words.size() ? "" : words.get(index).text();
  }

  List<String> words() {
    return words.stream().map(Word::text).toList();
  }

  boolean sameClause(int one, int other) {
    return Math.min(one, other) >= 0
        && Math.max(one, other) < size()
        && at(one).clause() == at(other).clause();
  }

  /** Returns the index of the first word that ends after a place in the text. */
  int wordFrom(int place) {
    return (int) words.stream().filter(word -> word.end() <= place).count();
  }

  /** Returns a mention of the words from one index up to, and without, another. */
  Mention mention(Object value, int from, int to) {
    return new Mention(value, at(from).start(), at(to - 1).end());
  }

  /** Returns the message with blanks in place of the mentions. */
  public Message without(List<Mention> mentions) {
    char[] rest = text.toCharArray();
    mentions.forEach(mention -> Arrays.fill(rest, mention.start(), mention.end(), ' '));
    return mentions.isEmpty() ? this : new Message(new String(rest));
  }

  @Override
  public String toString() {
    return "Message{" + size() + " words}";
  }
}
