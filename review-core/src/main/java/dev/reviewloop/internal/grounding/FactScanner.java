package dev.reviewloop.internal.grounding;

import dev.reviewloop.internal.text.Hashes;
import dev.reviewloop.internal.text.LongTable;
import dev.reviewloop.internal.text.PlainText;
import dev.reviewloop.internal.text.WordLists;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds a text's facts in one pass. An answer is read strictly, for what it states. A source is
 * read generously, for all that an answer could take from it: every word, and an id's parts too.
 */
final class FactScanner {
  /** Takes a fact once for each way to read it. */
  interface Sink {
    void accept(Fact.Kind kind, int start, int end, long key);
  }

  private static final int LONGEST_UNIT = 3;
  private static final LongTable NUMBER_WORDS = new LongTable();
  private static final LongTable NUMBERS_WITH_WORDS = new LongTable();
  private static final List<Integer> NUMBER_VALUES = new ArrayList<>();

  static {
    List<String> lines = WordLists.lines(FactScanner.class, "number-words.txt");
    for (int value = 0; value < lines.size(); value++) {
      for (String word : lines.get(value).split(" ", -1)) {
        if (NUMBER_WORDS.add(wordKey(word, 0, word.length())) == NUMBER_VALUES.size()) {
          NUMBER_VALUES.add(value);
          NUMBERS_WITH_WORDS.add(Numbers.key(value));
        }
      }
    }
  }

  private final String text;
  private final boolean source;
  private final Sink sink;
  private final Dates dates;

  private FactScanner(String text, boolean source, Sink sink) {
    this.text = text;
    this.source = source;
    this.sink = sink;
    this.dates = new Dates(text, source, sink);
  }

  static void stated(String text, Sink sink) {
    new FactScanner(text, false, sink).scanAround(true);
  }

  /** Reads at least those facts of a source that are written with digits. */
  static void offeredFigures(String text, Sink sink) {
    new FactScanner(text, true, sink).scanAround(false);
  }

  /** Whether a source may offer a fact without a digit, as it does a name or "seven". */
  static boolean mayBeWord(Fact fact) {
    boolean word = fact.kind() == Fact.Kind.NAME;
    for (long key : fact.keys()) {
      word |= NUMBERS_WITH_WORDS.contains(key);
    }
    return word;
  }

  static void offered(String text, Sink sink) {
    new FactScanner(text, true, sink).scan();
  }

  /** Hashes a word or an id, whatever its case, accents, separators and plural. */
  static long wordKey(String text, int start, int end) {
    long hash = 7;
    int last = end - start > 3 && (text.charAt(end - 1) | 32) == 's' ? end - 1 : end;
    for (int at = start; at < last; at++) {
      char c = PlainText.fold(text.charAt(at));
      hash = c == ' ' ? hash : (hash + c) * 0x9E3779B97F4A7C15L;
    }
    return Hashes.mix(hash);
  }

  private void scan() {
    for (int at = 0; at < text.length(); ) {
      at = read(at);
    }
  }

  /** Reads each word that has a digit, or a capital if asked, and the word before it: a month. */
  private void scanAround(boolean capitals) {
    int at = 0;
    for (int mark = nextMark(0, capitals); mark < text.length(); mark = nextMark(at, capitals)) {
      int from = Math.max(at, Numbers.isDigit(text, mark) ? mark - 2 : mark);
      while (from > at && (isLetter(from - 1) || joins(from - 1))) {
        from--;
      }
      for (at = from; at <= mark; ) {
        at = read(at);
      }
    }
  }

  private int nextMark(int start, boolean capitals) {
    char last = capitals ? 'Z' : '9';
    for (int at = start; at < text.length(); at++) {
      char c = text.charAt(at);
      // As one test, since spaces and small letters lie on either side and mix unpredictably.
      if ((char) (c - '0') <= last - '0' || c >= 0x80) {
        if (Character.isDigit(c) || (capitals && Character.isUpperCase(c))) {
          return at;
        }
      }
    }
    return text.length();
  }

  /** Reads whatever starts here, and returns its end. */
  private int read(int at) {
    return Numbers.isDigit(text, at) ? digits(at) : isLetter(at) ? letters(at) : at + 1;
  }

  private int letters(int start) {
    int end = lettersEnd(start);
    if (Numbers.isDigit(text, end) || joins(end)) {
      int tokenEnd = tokenEnd(end);
      for (int at = end; at < tokenEnd; at++) {
        if (Numbers.isDigit(text, at)) {
          return id(start, tokenEnd);
        }
      }
      parts(start, tokenEnd);
      return tokenEnd;
    }
    int dateEnd = dates.atWord(start, end);
    if (dateEnd < 0 || source) {
      word(start, end);
    }
    return Math.max(end, dateEnd);
  }

  private int digits(int start) {
    int digitsEnd = Numbers.digitsEnd(text, start);
    int dateEnd = dates.atDigits(start, digitsEnd);
    if (dateEnd >= 0) {
      if (source) {
        parts(digitsEnd, dateEnd, false);
      }
      return dateEnd;
    }
    int unitEnd = lettersEnd(digitsEnd);
    boolean unit =
        unitEnd - digitsEnd <= LONGEST_UNIT
            && !Numbers.isDigit(text, unitEnd)
            && (unitEnd == digitsEnd || Character.isLowerCase(text.charAt(unitEnd - 1)));
    if (!unit || digitsEnd - start > Numbers.MOST_DIGITS) {
      return id(start, tokenEnd(start));
    }
    int end = Numbers.end(text, start);
    if (source || !Layout.isListMark(text, start, end)) {
      number(start, end);
    }
    return end;
  }

  private void number(int start, int end) {
    double whole = Numbers.asWhole(text, start, end);
    double decimal = Numbers.asDecimal(text, start, end);
    if (Double.isNaN(whole) && Double.isNaN(decimal)) {
      id(start, end);
      return;
    }
    value(start, end, whole);
    value(start, end, decimal);
    if (source && !Double.isNaN(decimal)) {
      // An answer may round, and JSON writes the list of 100 and 200 as [100,200].
      value(start, end, Math.rint(100 * decimal) / 100);
      value(start, end, decimal < 10 ? Math.rint(1e4 * decimal) / 100 : Math.rint(decimal));
      if (start > 0 && text.charAt(start - 1) == '[') {
        parts(start, end);
      }
    } else if (!source && end - start > 3 && !Numbers.isDigit(text, end - 3)) {
      // Payment tools count in cents.
      value(start, end, Math.rint(100 * decimal));
    }
  }

  private void value(int start, int end, double value) {
    if (!Double.isNaN(value)) {
      sink.accept(Fact.Kind.NUMBER, start, end, Numbers.key(value));
    }
  }

  private int id(int start, int end) {
    sink.accept(Fact.Kind.ID, start, end, wordKey(text, start, end));
    if (source) {
      parts(start, end);
    }
    return end;
  }

  private void parts(int start, int end) {
    parts(start, end, true);
  }

  private void parts(int start, int end, boolean withNumbers) {
    for (int at = start; at < end; ) {
      int from = at;
      if (Numbers.isDigit(text, at)) {
        at = Numbers.digitsEnd(text, at);
        value(from, at, withNumbers ? Numbers.asWhole(text, from, at) : Double.NaN);
      } else if (isLetter(at)) {
        at = lettersEnd(at);
        word(from, at);
      } else {
        at++;
      }
    }
  }

  private void word(int start, int end) {
    if (source) {
      long key = wordKey(text, start, end);
      sink.accept(Fact.Kind.NAME, start, end, key);
      int number = NUMBER_WORDS.find(key);
      if (number >= 0) {
        value(start, end, NUMBER_VALUES.get(number));
      }
    } else if (Layout.isName(text, start, end)) {
      sink.accept(Fact.Kind.NAME, start, end, wordKey(text, start, end));
    }
  }

  private int lettersEnd(int start) {
    int at = start;
    while (isLetter(at)) {
      at++;
    }
    return at;
  }

  private int tokenEnd(int start) {
    int at = start;
    while (isLetter(at) || Numbers.isDigit(text, at) || joins(at)) {
      at++;
    }
    return at;
  }

  private boolean joins(int at) {
    return at < text.length()
        && (text.charAt(at) == '-' || text.charAt(at) == '_')
        && (isLetter(at + 1) || Numbers.isDigit(text, at + 1));
  }

  private boolean isLetter(int at) {
    if (at >= text.length()) {
      return false;
    }
    char c = text.charAt(at);
    return c < 0x80
        ? (c | 32) >= 'a' && (c | 32) <= 'z'
        : Character.isLetter(c) && !PlainText.isUnspaced(c);
  }
}
