package dev.reviewloop.internal.text;

/**
 * A few hundred numbers, other than 0, that each have a slot to themselves. A search is two reads
 * and no branch.
 */
final class FixedSet {
  private final long[] keys;
  private final int shift;
  private char[] slots;
  private long multiplier;

  FixedSet(long[] distinct) {
    keys = new long[distinct.length + 1];
    System.arraycopy(distinct, 0, keys, 1, distinct.length);
    // With so many slots, about one multiplier in a thousand parts all the keys.
    shift = Long.numberOfLeadingZeros(Math.max(16, distinct.length * distinct.length / 14));
    do {
      multiplier = Hashes.mix(multiplier + 1) | 1;
      slots = new char[1 << (Long.SIZE - shift)];
    } while (!placeAll());
  }

  /** Returns 1 if it holds the number, and otherwise 0. */
  long count(long key) {
    long difference = keys[slots[slot(key)]] ^ key;
    return ~(difference | -difference) >>> 63;
  }

  private boolean placeAll() {
    for (char place = 1; place < keys.length; place++) {
      if (slots[slot(keys[place])] != 0) {
        return false;
      }
      slots[slot(keys[place])] = place;
    }
    return true;
  }

  private int slot(long key) {
    return (int) ((key * multiplier) >>> shift);
  }
}
