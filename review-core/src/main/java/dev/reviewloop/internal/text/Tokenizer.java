package dev.reviewloop.internal.text;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * Cuts a text into the hashes of {@link Words}. A queue's build spends most of its time here, so
 * ASCII is read eight bytes at once. Other text is read a character at a time, to the same result.
 */
final class Tokenizer {
  // The two lowest bits of a hash say what kind of word it is.
  static final long FUNCTION = 1;
  static final long NUMBER = 2;

  private static final int STEM = 5;
  private static final int MOST_ROOM = 255;
  private static final VarHandle EIGHT_BYTES =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final long EACH_BYTE = 0x0101010101010101L;
  // A digit already has the bit that makes a letter small, and lacks one that every letter has.
  private static final long SMALL = 0x20 * EACH_BYTE;
  private static final long LETTER = 0x40 * EACH_BYTE;
  private static final LongTable FUNCTION_WORDS = new LongTable(2048);

  static {
    for (String line : WordLists.lines(Tokenizer.class, "function-words.txt")) {
      for (String word : PlainText.of(line).split(" ", -1)) {
        FUNCTION_WORDS.add(finish(pack(word, 0, word.length())));
      }
    }
  }

  private final LongTable found;

  private Tokenizer(int length) {
    found = new LongTable(Math.min(MOST_ROOM, length / 5));
  }

  static Words read(String text) {
    var tokenizer = new Tokenizer(text.length());
    boolean ascii = tokenizer.readAscii(text);
    if (!ascii) {
      String plain = PlainText.of(text);
      if (!PlainText.isAscii(plain) || !tokenizer.readAscii(plain)) {
        tokenizer.readPlain(plain);
      }
    }
    return new Words(tokenizer.found, ascii);
  }

  /** Returns false, having read nothing, if the text is not ASCII. */
  private boolean readAscii(String text) {
    String joined = text.replace("'", "");
    byte[] encoded = joined.getBytes(StandardCharsets.UTF_8);
    if (encoded.length > joined.length()) {
      return false;
    }
    byte[] bytes = Arrays.copyOf(encoded, encoded.length + 2 * Long.BYTES);
    int start = -1;
    for (int block = 0; block <= encoded.length; block += Long.SIZE) {
      long inWords = inWords(bytes, block, Math.min(Long.SIZE, encoded.length + 1 - block));
      long edges = inWords ^ (inWords << 1 | (start < 0 ? 0 : 1));
      for (; edges != 0; edges &= edges - 1) {
        int at = block + Long.numberOfTrailingZeros(edges);
        if (start < 0) {
          start = at;
        } else {
          asciiWord(bytes, start, at - start);
          start = -1;
        }
      }
    }
    return true;
  }

  /** Returns a bit for each of up to 64 bytes, which is set for a letter or a digit. */
  private static long inWords(byte[] bytes, int start, int length) {
    long bits = 0;
    for (int at = 0; at < length; at += Long.BYTES) {
      long eight = (long) EIGHT_BYTES.get(bytes, start + at);
      long marks = between(eight | SMALL, 'a', 'z') | between(eight, '0', '9');
      // The product gathers the lowest bit of each byte in its highest byte.
      bits |= ((marks * 0x0102040810204080L) >>> 56) << at;
    }
    return bits;
  }

  /** Returns 1 in each byte that is within a range, and 0 in the others. */
  private static long between(long eight, char first, char last) {
    long fromFirst = eight + (0x80 - first) * EACH_BYTE;
    long pastLast = eight + (0x7F - last) * EACH_BYTE;
    return (fromFirst & ~pastLast) >>> 7 & EACH_BYTE;
  }

  private void asciiWord(byte[] bytes, int start, int length) {
    long first = (long) EIGHT_BYTES.get(bytes, start) | SMALL;
    long mask = lowBytes(length);
    long whole = first & mask;
    long digits = ~first & mask;
    for (int at = Long.BYTES; at < length; at += Long.BYTES) {
      long next = (long) EIGHT_BYTES.get(bytes, start + at) | SMALL;
      whole = Hashes.mix(whole) + (next & lowBytes(length - at));
      digits |= ~next & lowBytes(length - at);
    }
    long stem = first & lowBytes(stemLength(length, bytes[start + length - 1] | 0x20));
    add(whole, stem, (digits & LETTER) != 0);
  }

  private static long lowBytes(int count) {
    return -1L >>> (Long.SIZE - Byte.SIZE * Math.min(count, Long.BYTES));
  }

  private void readPlain(String plain) {
    for (int at = 0; at < plain.length(); ) {
      at =
          plain.charAt(at) == ' '
              ? at + 1
              : isUnspaced(plain, at) ? pairs(plain, at) : word(plain, at);
    }
  }

  /** Reads the word that starts here, and returns its end. */
  private int word(String text, int start) {
    boolean digits = false;
    int end = start;
    while (end < text.length() && text.charAt(end) != ' ' && !isUnspaced(text, end)) {
      digits |= Character.isDigit(text.charAt(end++));
    }
    int stemEnd = start + stemLength(end - start, text.charAt(end - 1));
    add(pack(text, start, end), pack(text, start, stemEnd), digits);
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
      long pair = pack(text, first, end);
      add(pair, pair, Character.isDigit(text.codePointAt(first)));
      first = second;
      second = end;
    } while (end < text.length() && isUnspaced(text, end));
    return end;
  }

  /** A short word loses its plural, as a long one does by being cut. */
  private static int stemLength(int length, int last) {
    return last == 's' && length > 3 ? Math.min(length - 1, STEM) : Math.min(length, STEM);
  }

  private void add(long whole, long stem, boolean digits) {
    long hash = finish(whole);
    long function = -FUNCTION_WORDS.count(hash);
    found.add(digits ? hash | NUMBER : (function & (hash | FUNCTION)) | (~function & finish(stem)));
  }

  private static boolean isUnspaced(String text, int at) {
    return text.charAt(at) >= 0x80 && PlainText.isUnspaced(text.codePointAt(at));
  }

  /** Packs a word as {@link #asciiWord} does, where that can read it. */
  private static long pack(String text, int start, int end) {
    long packed = 0;
    for (int i = 0; i < end - start; i++) {
      char c = text.charAt(start + i);
      packed = i > 0 && i % Long.BYTES == 0 ? Hashes.mix(packed) : packed;
      packed += Long.rotateLeft(c < 0x80 ? c : Hashes.mix(c), Byte.SIZE * i);
    }
    return packed;
  }

  private static long finish(long packed) {
    return Hashes.mix(packed) & ~(FUNCTION | NUMBER);
  }
}
