package dev.reviewloop.internal.text;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A text in Latin letters as bytes of ASCII, without its accents and apostrophes. A queue's build
 * spends most of its time on finding words, so here they are read eight bytes at once.
 */
final class LatinText {
  /** Takes a word by its place among the bytes. */
  interface Visitor {
    void visit(int start, int length);
  }

  private static final VarHandle EIGHT_BYTES =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final long EACH_BYTE = 0x0101010101010101L;
  // A digit already has the bit that makes a letter small, and lacks one that every letter has.
  private static final long SMALL = 0x20 * EACH_BYTE;
  private static final long LETTER = 0x40 * EACH_BYTE;
  private static final int PADDING = 2 * Long.BYTES;
  private static final byte NOT_LATIN = 0;
  private static final byte LEFT_OUT = 1;
  private static final byte[] FOLDED = foldingTable();

  private final byte[] bytes;
  private final int length;
  private final boolean ascii;

  private LatinText(byte[] bytes, int length, boolean ascii) {
    this.bytes = bytes;
    this.length = length;
    this.ascii = ascii;
  }

  /** Returns null if {@link PlainText} must read some character of the text. */
  static @Nullable LatinText of(String text) {
    String joined = text.indexOf('\'') < 0 ? text : text.replace("'", "");
    byte[] encoded = joined.getBytes(StandardCharsets.UTF_8);
    if (encoded.length == joined.length()) {
      return new LatinText(Arrays.copyOf(encoded, encoded.length + PADDING), encoded.length, true);
    }
    var bytes = new byte[joined.length() + PADDING];
    int length = 0;
    for (int i = 0; i < joined.length(); i++) {
      char c = joined.charAt(i);
      byte folded = c < FOLDED.length ? FOLDED[c] : NOT_LATIN;
      if (folded == NOT_LATIN) {
        return null;
      }
      if (folded != LEFT_OUT) {
        bytes[length++] = folded;
      }
    }
    return new LatinText(bytes, length, false);
  }

  /** The text's own length, less one for each apostrophe. */
  int length() {
    return length;
  }

  /** Whether the text was all ASCII as it was given. */
  boolean isAscii() {
    return ascii;
  }

  void forEachWord(Visitor visitor) {
    int start = -1;
    for (int block = 0; block <= length; block += Long.SIZE) {
      long inWords = inWords(block, Math.min(Long.SIZE, length + 1 - block));
      long edges = inWords ^ (inWords << 1 | (start < 0 ? 0 : 1));
      for (; edges != 0; edges &= edges - 1) {
        int at = block + Long.numberOfTrailingZeros(edges);
        if (start < 0) {
          start = at;
        } else {
          visitor.visit(start, at - start);
          start = -1;
        }
      }
    }
  }

  long hash(int start, int count) {
    long first = eight(start) | SMALL;
    long whole = first & lowBytes(count);
    long digits = ~first & lowBytes(count);
    for (int at = Long.BYTES; at < count; at += Long.BYTES) {
      long next = eight(start + at) | SMALL;
      whole = Hashes.mix(whole) + (next & lowBytes(count - at));
      digits |= ~next & lowBytes(count - at);
    }
    return WordHashes.of(whole, stem(start, count), (digits & LETTER) != 0);
  }

  long stem(int start, int count) {
    int last = bytes[start + count - 1] | 0x20;
    return (eight(start) | SMALL) & lowBytes(WordHashes.stemLength(count, last));
  }

  /** Returns a bit for each of up to 64 bytes, which is set for a letter or a digit. */
  private long inWords(int start, int count) {
    long bits = 0;
    for (int at = 0; at < count; at += Long.BYTES) {
      long eight = eight(start + at);
      long marks = between(eight | SMALL, 'a', 'z') | between(eight, '0', '9');
      // The product gathers the lowest bit of each byte in its highest byte.
      bits |= ((marks * 0x0102040810204080L) >>> 56) << at;
    }
    return bits;
  }

  private long eight(int start) {
    return (long) EIGHT_BYTES.get(bytes, start);
  }

  /** Returns 1 in each byte that is within a range, and 0 in the others. */
  private static long between(long eight, char first, char last) {
    long fromFirst = eight + (0x80 - first) * EACH_BYTE;
    long pastLast = eight + (0x7F - last) * EACH_BYTE;
    return ((fromFirst & ~pastLast) >>> 7) & EACH_BYTE;
  }

  private static long lowBytes(int count) {
    return -1L >>> (Long.SIZE - Byte.SIZE * Math.min(count, Long.BYTES));
  }

  /** Asks {@link PlainText} about the Latin letters, and about punctuation and currency signs. */
  private static byte[] foldingTable() {
    var table = new byte[0x20D0];
    for (int c = 0; c < table.length; c = c == 0x24F ? 0x2000 : c + 1) {
      String plain = PlainText.of("a" + (char) c + "a");
      if (plain.equals("aa")) {
        table[c] = LEFT_OUT;
      } else if (plain.length() == 3 && PlainText.isAscii(plain)) {
        table[c] = (byte) plain.charAt(1);
      }
    }
    return table;
  }
}
