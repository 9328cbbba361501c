package dev.reviewloop.internal.memory;

import dev.reviewloop.report.Change;
import dev.reviewloop.store.SpotCheckStore;
import dev.reviewloop.verdict.Resolution;
import dev.reviewloop.verdict.Review;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** One tenant's spot checks in the heap. */
final class MemorySpotChecks {
  final MemoryHistories<Review> reviews = new MemoryHistories<>();
  final MemoryHistories<Resolution> resolutions = new MemoryHistories<>();

  /** The capability. Its writes take the queues' lock, which keeps erasures and purges out. */
  record OfTenants(Function<String, MemoryTenant> tenants) implements SpotCheckStore {
    @Override
    public boolean addReview(String tenant, Change change) {
      MemoryTenant data = tenants.apply(tenant);
      synchronized (data.queues) {
        if (Stream.concat(Stream.of(change.turnId()), change.quotedTurns().stream())
                .anyMatch(id -> data.turns.find(id).isEmpty())
            || !data.spotChecks.reviews.add(change.turnId(), change.revision(), change.review())) {
          return false;
        }
        data.evals.apply(change.supersededCase(), change.proposedCase());
        change.labelledItem().ifPresent(data.intents::labelTurn);
        return true;
      }
    }

    @Override
    public boolean addResolution(
        String tenant, String conversationId, int revision, Resolution resolution) {
      MemoryTenant data = tenants.apply(tenant);
      synchronized (data.queues) {
        return !data.turns.latest(conversationId, 1).isEmpty()
            && data.spotChecks.resolutions.add(conversationId, revision, resolution);
      }
    }

    @Override
    public List<Review> ofTurn(String tenant, String turnId) {
      return tenants.apply(tenant).spotChecks.reviews.of(turnId);
    }

    @Override
    public List<Resolution> ofConversation(String tenant, String conversationId) {
      return tenants.apply(tenant).spotChecks.resolutions.of(conversationId);
    }

    @Override
    public Map<String, List<Review>> listTurns(String tenant, String after, int limit) {
      return tenants.apply(tenant).spotChecks.reviews.page(after, limit);
    }

    @Override
    public Map<String, List<Resolution>> listConversations(String tenant, String after, int limit) {
      return tenants.apply(tenant).spotChecks.resolutions.page(after, limit);
    }
  }

  void erase(MemoryPrivacyStore.Erasing erasing) {
    long deleted = reviews.delete(erasing.turnIds()) + resolutions.delete(erasing.conversations());
    reviews.rewrite(
        erasing.touchedIds()::contains, review -> SpotCheckStore.withoutNote(review, Instant.MAX));
    erasing.counts().addVerdicts(deleted);
  }

  void purge(MemoryPrivacyStore.Purging purging) {
    resolutions.delete(purging.emptied());
    resolutions.rewrite(any -> true, each -> SpotCheckStore.withoutNote(each, purging.before()));
    reviews.rewrite(any -> true, each -> SpotCheckStore.withoutNote(each, purging.before()));
  }
}
