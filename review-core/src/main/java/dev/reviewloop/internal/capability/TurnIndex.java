package dev.reviewloop.internal.capability;

import dev.reviewloop.store.Store;
import dev.reviewloop.store.TurnSearch;
import java.time.Duration;
import java.util.Optional;

/**
 * The {@linkplain Store#capability capability} of a store whose {@link TurnSearch} has an index
 * that is built after turns are stored. The loop calls it from a thread of its own. Erasure and
 * purge remove a turn from the index, even one that is being indexed.
 */
public interface TurnIndex {
  /**
   * Indexes a few turns, of any tenant. Any number of processes may call it at once.
   *
   * @return how long to wait before the next call, so as not to slow recording; nothing once it has
   *     been through every tenant, after which it starts again
   */
  Optional<Duration> indexSome();

  /** Counts a tenant's turns that may not be indexed yet, up to {@code most}. */
  long countUnindexed(String tenant, int most);
}
