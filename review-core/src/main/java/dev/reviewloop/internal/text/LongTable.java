package dev.reviewloop.internal.text;

import java.io.Serializable;
import java.util.Arrays;

/**
 * Numbers distinct hashes from 0, in the order of their arrival, without boxing them. Whether a
 * word is known is a coin's toss to the processor, so no branch here depends on it.
 */
public final class LongTable implements Serializable {
  // A small table is kept nearly empty, since a search that meets another key takes far longer.
  private static final int SMALL = 1024;

  // The keys begin at place 1, and a slot that holds place 0 is free.
  private long[] keys;
  private int[] slots;
  private int size;

  public LongTable() {
    this(16);
  }

  /** Has room for so many hashes before it grows. More room makes a search quicker. */
  public LongTable(int room) {
    keys = new long[room + 2];
    int most = Math.max(4 * (room + 1), Math.min(SMALL, 12 * (room + 1)));
    slots = new int[Integer.highestOneBit(most)];
  }

  public int size() {
    return size;
  }

  /** Returns the hashes themselves, each at the place after its number. */
  long[] keys() {
    return keys;
  }

  /** Returns the hash's number, or -1. */
  public int find(long hash) {
    return slots[slot(hash)] - 1;
  }

  public boolean contains(long hash) {
    return find(hash) >= 0;
  }

  /** Returns 1 if it holds the hash, and otherwise 0. */
  int count(long hash) {
    return ~find(hash) >>> 31;
  }

  /** Returns the hash's number, which is the next one if the hash is new. */
  public int add(long hash) {
    if (size + 1 == keys.length) {
      grow();
    }
    int slot = slot(hash);
    int isNew = (slots[slot] - 1) >>> 31;
    keys[size + 1] = hash;
    size += isNew;
    slots[slot] += isNew * size;
    return slots[slot] - 1;
  }

  /** Returns the slot that holds the hash, or else the free one where it belongs. */
  private int slot(long hash) {
    int mask = slots.length - 1;
    int slot = (int) (hash >>> 32) & mask;
    while (((keys[slots[slot]] ^ hash) & (-slots[slot] >> 31)) != 0) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private void grow() {
    keys = Arrays.copyOf(keys, 2 * size + 1);
    slots = new int[2 * slots.length];
    for (int place = 1; place <= size; place++) {
      slots[slot(keys[place])] = place;
    }
  }
}
