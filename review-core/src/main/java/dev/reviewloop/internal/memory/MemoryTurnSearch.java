package dev.reviewloop.internal.memory;

import dev.reviewloop.search.TurnFilter;
import dev.reviewloop.store.TurnSearch;
import dev.reviewloop.turn.Turn;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Searches the heap by reading it, so there is no index to build or erase. */
record MemoryTurnSearch(Function<String, MemoryTurnStore> turns) implements TurnSearch {
  @Override
  public List<SortKey> findKeys(
      String tenant, TurnFilter filter, @Nullable SortKey after, int limit) {
    // Tested outside the store's lock, which recording needs.
    return turns.apply(tenant).where(any -> true).stream()
        .filter(turn -> after == null || SortKey.of(turn).compareTo(after) > 0)
        .filter(filter::matches)
        .map(SortKey::of)
        .sorted()
        .limit(limit)
        .toList();
  }

  @Override
  public List<Turn> findTurns(String tenant, List<String> turnIds) {
    return turnIds.stream().flatMap(id -> turns.apply(tenant).find(id).stream()).toList();
  }
}
