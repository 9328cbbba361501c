package dev.reviewloop.internal.memory;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A list of entries for each id, oldest first. */
final class MemoryHistories<T> {
  private final NavigableMap<String, List<T>> byId = new TreeMap<>();

  synchronized List<T> of(String id) {
    return byId.getOrDefault(id, List.of());
  }

  synchronized boolean add(String id, int revision, T entry) {
    if (of(id).size() != revision) {
      return false;
    }
    byId.put(id, Stream.concat(of(id).stream(), Stream.of(entry)).toList());
    return true;
  }

  synchronized Map<String, List<T>> page(String after, int limit) {
    Map<String, List<T>> page = new LinkedHashMap<>();
    byId.tailMap(after, false).keySet().stream().limit(limit).forEach(id -> page.put(id, of(id)));
    return page;
  }

  /** Returns how many entries went. */
  synchronized long delete(Set<String> ids) {
    long entries = ids.stream().mapToLong(id -> of(id).size()).sum();
    ids.forEach(byId::remove);
    return entries;
  }

  synchronized void rewrite(Predicate<String> ofId, UnaryOperator<T> change) {
    byId.replaceAll((id, old) -> ofId.test(id) ? old.stream().map(change).toList() : old);
  }
}
