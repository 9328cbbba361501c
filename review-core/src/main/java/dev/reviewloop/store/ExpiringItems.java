package dev.reviewloop.store;

import dev.reviewloop.label.IntentGroup;
import dev.reviewloop.label.IntentItem;
import dev.reviewloop.label.IntentQuery;
import dev.reviewloop.limit.Listing;
import dev.reviewloop.limit.Page;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Reads any store's items as they would be after {@link IntentStore#expire}. */
record ExpiringItems(IntentStore store, Instant openedBefore) {
  private static final int ROWS = 2000;
  private static final IntentQuery OPEN = IntentQuery.builder().needsLabel(true).build();

  List<IntentItem> list(IntentQuery query, Page page) {
    if (!dependsOnExpiry(query)) {
      return store.list(query, page).stream().map(this::seen).toList();
    }
    // Expiry only ever takes items out of the other queries' results.
    boolean gains =
        query.status().filter(IntentItem.Status.EXPIRED::equals).isPresent()
            || !query.needsLabel().orElse(true);
    return stored(gains ? IntentQuery.all() : query)
        .map(this::seen)
        .filter(query::matches)
        .skip(page.offset())
        .limit(page.limit())
        .toList();
  }

  long count(IntentQuery query) {
    long count = store.count(query);
    return dependsOnExpiry(query)
        ? count
            + stored(OPEN)
                .mapToLong(
                    item -> (query.matches(seen(item)) ? 1 : 0) - (query.matches(item) ? 1 : 0))
                .sum()
        : count;
  }

  Listing<IntentGroup> groups(Page page) {
    Map<String, IntentGroup> groups = new LinkedHashMap<>();
    stored(OPEN)
        .map(this::seen)
        .filter(IntentItem::needsLabel)
        .forEachOrdered(
            item ->
                item.group()
                    .ifPresent(
                        key ->
                            groups.merge(
                                key,
                                new IntentGroup(item, 1),
                                (group, one) -> new IntentGroup(group.first(), group.size() + 1))));
    return new Listing<>(
        groups.values().stream().skip(page.offset()).limit(page.limit()).toList(), groups.size());
  }

  private static boolean dependsOnExpiry(IntentQuery query) {
    return query.status().isPresent() || query.needsLabel().isPresent();
  }

  private IntentItem seen(IntentItem item) {
    return item.expiringBefore(openedBefore);
  }

  private Stream<IntentItem> stored(IntentQuery query) {
    return Stream.iterate(Page.first(ROWS), Page::next)
        .map(page -> store.list(query, page))
        .takeWhile(items -> !items.isEmpty())
        .flatMap(List::stream);
  }
}
