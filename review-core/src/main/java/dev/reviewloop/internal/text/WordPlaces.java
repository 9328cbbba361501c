package dev.reviewloop.internal.text;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Where a long text has each word. It only sorts the places into buckets by stem, and hashes a word
 * when that bucket is searched. That is several times as quick as listing its {@link Words}, since
 * few of a source's words are ever asked for. For one thread.
 */
public final class WordPlaces implements TextWords {
  static final int SHORTEST = 500;

  // A word has three numbers, from place 3 on: the place of the one before it in its bucket, and:
  private static final int START = 1;
  private static final int LENGTH = 2;
  private static final int STEP = 3;

  private final LatinText text;
  private final int leftOut;
  private final int[] buckets;
  private int[] words;
  private int end = STEP;
  private long hashed;
  private @Nullable Words listed;

  WordPlaces(LatinText text, int givenLength) {
    this.text = text;
    this.leftOut = givenLength - text.length();
    this.buckets = new int[Integer.highestOneBit(Math.min(givenLength / 2, 1 << 16))];
    this.words = new int[STEP * (givenLength / 5)];
    text.forEachWord(this::add);
  }

  private void add(int start, int length) {
    if (end == words.length) {
      words = Arrays.copyOf(words, 2 * end);
    }
    int bucket = WordHashes.bucketOfStem(text.stem(start, length)) & (buckets.length - 1);
    words[end] = buckets[bucket];
    words[end + START] = start;
    words[end + LENGTH] = length;
    buckets[bucket] = end;
    end += STEP;
  }

  @Override
  public int shared(Words others) {
    int shared = 0;
    for (int i = 0; i < others.size(); i++) {
      shared += has(others.get(i)) ? 1 : 0;
    }
    return shared;
  }

  @Override
  public Words lacking(Words others) {
    return others.where(word -> !has(word));
  }

  @Override
  public Words first(int content) {
    var found = new LongTable();
    for (int at = STEP, left = content; at < end && left > 0; at += STEP) {
      long word = hash(at);
      int before = found.size();
      left -= found.add(word) == before && Words.isContent(word) ? 1 : 0;
    }
    return new Words(found, isAscii());
  }

  @Override
  public boolean isAscii() {
    return text.isAscii();
  }

  /** Returns where a word starts in the text, each time. An offset may be {@link #slack} short. */
  public int[] startsOf(long word) {
    var starts = new int[4];
    int count = 0;
    for (int at = last(word); at != 0; at = find(word, words[at])) {
      starts = count < starts.length ? starts : Arrays.copyOf(starts, 2 * count);
      starts[count++] = words[at + START];
    }
    return Arrays.copyOf(starts, count);
  }

  /** The number of apostrophes, which the offsets do not count. */
  public int slack() {
    return leftOut;
  }

  /**
   * Whether searching has cost more than listing the words would, as it does where many turns share
   * the text, or many ids in it start alike.
   */
  public boolean isOverused() {
    return hashed > end;
  }

  private boolean has(long word) {
    if (listed == null && isOverused()) {
      listed = first(Integer.MAX_VALUE);
    }
    return listed == null ? last(word) != 0 : listed.has(word);
  }

  private int last(long word) {
    return find(word, buckets[WordHashes.bucket(word) & (buckets.length - 1)]);
  }

  /** Goes back through a bucket from a place, and returns 0 if the word is not there. */
  private int find(long word, int from) {
    int at = from;
    while (at != 0 && hash(at) != word) {
      at = words[at];
    }
    return at;
  }

  private long hash(int at) {
    hashed += 1 + words[at + LENGTH] / Long.SIZE;
    return text.hash(words[at + START], words[at + LENGTH]);
  }
}
