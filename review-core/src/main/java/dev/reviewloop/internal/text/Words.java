package dev.reviewloop.internal.text;

import java.util.function.LongConsumer;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/**
 * The distinct words of a text, as hashes in the order of their first use. A word is cut to its
 * first five letters, which serves as a stemmer for any language with endings. In a script without
 * spaces, each pair of neighbouring characters is a word.
 */
public final class Words implements TextWords {
  // From place 1 on, as in a table.
  private final long[] hashes;
  private final int size;
  private final boolean ascii;
  // Most words that are picked from others are never searched, and get no table.
  private volatile @Nullable LongTable table;

  Words(LongTable table, boolean ascii) {
    this(table.keys(), table.size(), ascii);
    this.table = table;
  }

  private Words(long[] hashes, int size, boolean ascii) {
    this.hashes = hashes;
    this.size = size;
    this.ascii = ascii;
  }

  public static Words of(String text) {
    return Tokenizer.read(text);
  }

  /** Whether a word has a topic, unlike "the" and "please". */
  public static boolean isContent(long word) {
    return (word & WordHashes.FUNCTION) == 0;
  }

  /** Whether a word holds a digit. */
  public static boolean isNumber(long word) {
    return (word & WordHashes.NUMBER) != 0;
  }

  @Override
  public boolean isAscii() {
    return ascii;
  }

  public int size() {
    return size;
  }

  public long get(int index) {
    return hashes[index + 1];
  }

  boolean has(long word) {
    return table().contains(word);
  }

  public Words content() {
    return unmarked(WordHashes.FUNCTION);
  }

  public Words withoutNumbers() {
    return unmarked(WordHashes.NUMBER);
  }

  private Words unmarked(long mark) {
    var kept = new long[size + 1];
    int count = 0;
    for (int i = 0; i < size; i++) {
      kept[count + 1] = get(i);
      count += 1 - Long.bitCount(get(i) & mark);
    }
    return only(kept, count);
  }

  /** Returns the words that a table has. */
  public Words among(LongTable others) {
    return picked(others, 0);
  }

  public Words where(LongPredicate keep) {
    var kept = new long[size + 1];
    int count = 0;
    for (int i = 0; i < size; i++) {
      if (keep.test(get(i))) {
        kept[++count] = get(i);
      }
    }
    return only(kept, count);
  }

  /** Returns the words that {@code other} lacks. */
  public Words without(Words other) {
    return picked(other.table(), 1);
  }

  /** Keeps the words whose count in a table, of 1 or 0, is not the one to leave out. */
  private Words picked(LongTable theirs, int leftOut) {
    var kept = new long[size + 1];
    int count = 0;
    for (int i = 0; i < size; i++) {
      kept[count + 1] = get(i);
      count += theirs.count(get(i)) ^ leftOut;
    }
    return only(kept, count);
  }

  private Words only(long[] kept, int count) {
    return count == size ? this : new Words(kept, count, ascii);
  }

  private LongTable table() {
    LongTable known = table;
    if (known == null) {
      known = new LongTable(size);
      for (int i = 0; i < size; i++) {
        known.add(get(i));
      }
      table = known;
    }
    return known;
  }

  public int contentSize() {
    int content = size;
    for (int i = 0; i < size; i++) {
      content -= Long.bitCount(get(i) & WordHashes.FUNCTION);
    }
    return content;
  }

  public void forEach(LongConsumer visitor) {
    for (int i = 0; i < size; i++) {
      visitor.accept(get(i));
    }
  }

  @Override
  public Words lacking(Words words) {
    return words.without(this);
  }

  @Override
  public Words first(int content) {
    return this;
  }

  @Override
  public int shared(Words other) {
    Words fewer = size <= other.size ? this : other;
    LongTable more = (size <= other.size ? other : this).table();
    int shared = 0;
    for (int i = 0; i < fewer.size; i++) {
      shared += more.count(fewer.get(i));
    }
    return shared;
  }

  /** Returns the cosine of the two sets, from 0 to 1; 0 if either is empty. */
  public double similarity(Words other) {
    int shared = shared(other);
    return shared == 0 ? 0 : shared / Math.sqrt((double) size() * other.size());
  }

  /**
   * Whether the {@link #similarity} reaches a bound. It stops at the word that puts it out of
   * reach.
   */
  public boolean isAsSimilarAs(double least, Words other) {
    int needed = (int) Math.ceil(least * Math.sqrt((double) size() * other.size()) - 1e-9);
    int shared = 0;
    for (int i = 0; shared < needed && size() - i >= needed - shared; i++) {
      shared += other.table().count(get(i));
    }
    return shared > 0 && shared >= needed;
  }

  /** Returns a hash that equal sets share. */
  public long fingerprint() {
    long sum = 0;
    for (int i = 0; i < size; i++) {
      sum += get(i);
    }
    return sum;
  }
}
