package dev.reviewloop.internal.signals;

import dev.reviewloop.internal.text.WordIndex;
import dev.reviewloop.signal.Reading;
import dev.reviewloop.turn.Turn;
import java.io.Serializable;

/** The words of turns that reviews found wrong, to tell a turn that is like one of them. */
public final class KnownErrors implements Serializable {
  private static final double ALIKE = 0.5;
  // Keeps a word of the answer apart from the same word in the message.
  private static final long IN_ANSWER = 0x5DEECE66D0000000L;
  private static final int MOST_WORDS = 400;

  private final WordIndex index = new WordIndex();
  private int size;

  public void add(Turn error) {
    var read = new ReadTurn(error);
    int words = read.subject().size() + read.topic().size();
    if (words > 0 && words <= MOST_WORDS) {
      int bag = size++;
      read.subject().forEach(word -> index.put(bag, word, 1 / Math.sqrt(words)));
      read.topic().forEach(word -> index.put(bag, word ^ IN_ANSWER, 1 / Math.sqrt(words)));
    }
  }

  /** Reads how far the cosine to the nearest of them is above one half. */
  Reading likeness(ReadTurn read) {
    int words = size == 0 ? 0 : read.subject().size() + read.topic().size();
    if (words == 0) {
      return Reading.abstain();
    }
    var products = new double[size];
    read.subject().forEach(word -> index.addProducts(word, 1, products));
    read.topic().forEach(word -> index.addProducts(word ^ IN_ANSWER, 1, products));
    double nearest = WordIndex.highest(products);
    double likeness = Math.min(1, Math.max(0, nearest / Math.sqrt(words) - ALIKE) / (1 - ALIKE));
    return Reading.of(likeness, likeness >= 0.6 ? "A review found a similar turn wrong" : "");
  }
}
