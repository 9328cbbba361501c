package dev.reviewloop.internal.text;

import java.util.stream.Stream;

/** Makes the hash that stands for a word, from its letters and those of its stem. */
final class WordHashes {
  // The two lowest bits say what kind of word it is.
  static final long FUNCTION = 1;
  static final long NUMBER = 2;

  // The next bits come from the stem alone, so that a text can be indexed without hashing it.
  private static final int BUCKET_BITS = 16;
  private static final int STEM = 5;
  private static final FixedSet FUNCTION_WORDS =
      new FixedSet(
          WordLists.lines(WordHashes.class, "function-words.txt").stream()
              .flatMap(line -> Stream.of(PlainText.of(line).split(" ", -1)))
              .mapToLong(word -> pack(word, 0, word.length()))
              .distinct()
              .toArray());

  private WordHashes() {}

  /** Takes both {@linkplain #pack packed}. Numbers and function words are kept whole. */
  static long of(long whole, long stem, boolean digits) {
    long kind = digits ? NUMBER : FUNCTION_WORDS.count(whole) * FUNCTION;
    long keepsWhole = -kind >> 63;
    long hash = Hashes.mix((keepsWhole & whole) | (~keepsWhole & stem));
    return (((hash << BUCKET_BITS) | bucketOfStem(stem)) << 2) | kind;
  }

  static int bucketOfStem(long stem) {
    return (int) ((stem * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - BUCKET_BITS));
  }

  static int bucket(long hash) {
    return (int) (hash >>> 2) & ((1 << BUCKET_BITS) - 1);
  }

  /** A short word loses its plural, as a long one does by being cut. */
  static int stemLength(int length, int last) {
    int plural = (((last ^ 's') - 1) & (3 - length)) >>> 31;
    return Math.min(length - plural, STEM);
  }

  /** Puts small letters in a long. Of ASCII, that is their bytes, eight at a time. */
  static long pack(String text, int start, int end) {
    long packed = 0;
    for (int i = 0; i < end - start; i++) {
      char c = text.charAt(start + i);
      packed = i > 0 && i % Long.BYTES == 0 ? Hashes.mix(packed) : packed;
      packed += Long.rotateLeft(c < 0x80 ? c : Hashes.mix(c), Byte.SIZE * i);
    }
    return packed;
  }
}
