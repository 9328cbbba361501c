package dev.reviewloop.internal.memory;

import dev.reviewloop.store.BulkTurnStore;
import dev.reviewloop.store.DocumentPruning;
import dev.reviewloop.store.Erasure;
import dev.reviewloop.store.FullErasure;
import dev.reviewloop.store.Store;
import dev.reviewloop.store.TurnBatch;
import dev.reviewloop.store.TurnSearch;
import java.time.Instant;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Keeps everything in the heap. A new kind of data goes in {@link MemoryTenant}. */
public final class MemoryStore implements Store, BulkTurnStore, DocumentPruning, FullErasure {
  private final Map<String, MemoryTenant> tenants = new ConcurrentHashMap<>();

  @Override
  public MemoryTurnStore turns(String tenant) {
    return of(tenant).turns;
  }

  @Override
  public MemoryQueueStore queues(String tenant) {
    return of(tenant).queues;
  }

  @Override
  public MemoryEvalStore evals(String tenant) {
    return of(tenant).evals;
  }

  @Override
  public MemoryIntentStore intents(String tenant) {
    return of(tenant).intents;
  }

  @Override
  public MemoryConversationStore conversations(String tenant) {
    return of(tenant).conversations;
  }

  @Override
  public MemoryDocumentStore documents(String tenant) {
    return of(tenant).documents;
  }

  @Override
  public MemoryPrivacyStore privacy(String tenant) {
    return new MemoryPrivacyStore(of(tenant));
  }

  @Override
  public Map<String, Set<String>> add(Map<String, TurnBatch> batches) {
    Map<String, Set<String>> added = new HashMap<>();
    batches.forEach((tenant, batch) -> added.put(tenant, turns(tenant).add(batch)));
    return added;
  }

  @Override
  public void raiseDropped(LocalDate day, UUID tally, Map<String, Long> totals) {
    totals.forEach((tenant, total) -> turns(tenant).raiseDropped(day, tally, total));
  }

  @Override
  public Map<String, Integer> activeVersions(String name, Set<String> tenants) {
    Map<String, Integer> versions = new HashMap<>();
    for (String tenant : tenants) {
      documents(tenant).activeVersion(name).ifPresent(version -> versions.put(tenant, version));
    }
    return versions;
  }

  @Override
  public boolean deleteVersion(String tenant, String name, int version) {
    return documents(tenant).deleteVersion(name, version);
  }

  @Override
  public List<String> turnsTakenBy(String tenant, Erasure erasure) {
    return List.copyOf(privacy(tenant).find(erasure).turnIds());
  }

  @Override
  public Map<String, Instant> listTombstones(String tenant) {
    return Map.copyOf(turns(tenant).tombstones);
  }

  @Override
  public void rewriteDocument(String tenant, String name, int version, String body) {
    documents(tenant).rewrite(name, version, body);
  }

  @Override
  public <C> Optional<C> capability(Class<C> type) {
    if (type == TurnSearch.class) {
      return Optional.of(type.cast(new MemoryTurnSearch(this::turns)));
    }
    return Stream.of(
            this,
            new MemoryAssessmentStore(this::of),
            new MemorySpotChecks.OfTenants(this::of),
            new MemoryEvalRuns.OfTenants(this::of),
            new MemoryCuratedCases(this::of))
        .filter(type::isInstance)
        .map(type::cast)
        .findFirst();
  }

  @Override
  public void close() {}

  private MemoryTenant of(String tenant) {
    return tenants.computeIfAbsent(tenant, unused -> new MemoryTenant());
  }
}
