package dev.reviewloop.internal.rates;

import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.ToLongFunction;

/** Orders a report's tables. */
public final class Ranking {
  private Ranking() {}

  /** Returns an unmodifiable copy, highest score first. Ties keep their order. */
  public static <K, V> Map<K, V> highestFirst(Map<K, V> rows, ToLongFunction<V> score) {
    Map<K, V> ranked = new LinkedHashMap<>();
    rows.entrySet().stream()
        .sorted(Map.Entry.comparingByValue(Comparator.comparingLong(score).reversed()))
        .forEachOrdered(row -> ranked.put(row.getKey(), row.getValue()));
    return Collections.unmodifiableMap(ranked);
  }
}
