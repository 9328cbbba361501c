package dev.reviewloop.internal.text;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Weighted bags of words, kept by word, so that one text is compared with all of them at once. */
public final class WordIndex implements Serializable {
  private static final class Postings implements Serializable {
    int[] bags = new int[2];
    double[] weights = new double[2];
    int size;

    /** Whether it has a weight for every bag, so that a loop needs no indexes and is vectorised. */
    boolean dense;
  }

  private final LongTable words = new LongTable();
  private final List<Postings> postings = new ArrayList<>();

  /** Gives a word its weight in a bag. Call it once for each pair. */
  public void put(int bag, long word, double weight) {
    int number = words.add(word);
    if (number == postings.size()) {
      postings.add(new Postings());
    }
    Postings list = postings.get(number);
    if (list.size == list.bags.length) {
      list.bags = Arrays.copyOf(list.bags, 2 * list.size);
      list.weights = Arrays.copyOf(list.weights, 2 * list.size);
    }
    list.bags[list.size] = bag;
    list.weights[list.size++] = weight;
  }

  /** Lays out the words that many bags have for speed. Call it after the last {@link #put}. */
  public void compact(int bags) {
    for (Postings list : postings) {
      if (list.size >= 8 && 4 * list.size >= bags) {
        var weights = new double[bags];
        for (int i = 0; i < list.size; i++) {
          weights[list.bags[i]] = list.weights[i];
        }
        list.weights = weights;
        list.dense = true;
      }
    }
  }

  /** Returns the highest of some products, or 0. */
  public static double highest(double[] byBag) {
    // Positive doubles are in the order of their bits, which are compared without a branch.
    long highest = 0;
    for (double product : byBag) {
      highest = Math.max(highest, Double.doubleToRawLongBits(product));
    }
    return Double.longBitsToDouble(highest);
  }

  /** Adds one word's part to a text's dot product with every bag. */
  public void addProducts(long word, double weight, double[] byBag) {
    int number = words.find(word);
    if (number < 0) {
      return;
    }
    Postings list = postings.get(number);
    double[] weights = list.weights;
    if (list.dense) {
      for (int bag = 0; bag < weights.length; bag++) {
        byBag[bag] += weight * weights[bag];
      }
    } else {
      for (int i = 0; i < list.size; i++) {
        byBag[list.bags[i]] += weight * weights[i];
      }
    }
  }
}
