package dev.reviewloop.internal.text;

/** Cuts a text in any script into {@link Words}. */
final class Tokenizer {
  private static final int MOST_ROOM = 255;

  private final LongTable found;

  private Tokenizer(int length) {
    found = new LongTable(Math.min(MOST_ROOM, length / 5));
  }

  static Words read(String text) {
    var tokenizer = new Tokenizer(text.length());
    LatinText latin = LatinText.of(text);
    if (latin == null) {
      tokenizer.readPlain(PlainText.of(text));
    } else {
      latin.forEachWord((start, length) -> tokenizer.found.add(latin.hash(start, length)));
    }
    return new Words(tokenizer.found, latin != null && latin.isAscii());
  }

  private void readPlain(String plain) {
    for (int at = 0; at < plain.length(); ) {
      if (plain.charAt(at) == ' ') {
        at++;
      } else {
        at = isUnspaced(plain, at) ? pairs(plain, at) : word(plain, at);
      }
    }
  }

  /** Reads the word that starts here, and returns its end. */
  private int word(String text, int start) {
    boolean digits = false;
    int end = start;
    while (end < text.length() && text.charAt(end) != ' ' && !isUnspaced(text, end)) {
      digits |= Character.isDigit(text.charAt(end++));
    }
    int stemEnd = start + WordHashes.stemLength(end - start, text.charAt(end - 1));
    found.add(
        WordHashes.of(
            WordHashes.pack(text, start, end), WordHashes.pack(text, start, stemEnd), digits));
    return end;
  }

  private int pairs(String text, int start) {
    int first = start;
    int second = text.offsetByCodePoints(first, 1);
    int end = second;
    do {
      if (second < text.length() && isUnspaced(text, second)) {
        end = text.offsetByCodePoints(second, 1);
      }
      long pair = WordHashes.pack(text, first, end);
      found.add(WordHashes.of(pair, pair, Character.isDigit(text.codePointAt(first))));
      first = second;
      second = end;
    } while (end < text.length() && isUnspaced(text, end));
    return end;
  }

  private static boolean isUnspaced(String text, int at) {
    return text.charAt(at) >= 0x80 && PlainText.isUnspaced(text.codePointAt(at));
  }
}
