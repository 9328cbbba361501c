package dev.reviewloop.report;

import dev.reviewloop.compatibility.LibraryImplemented;
import dev.reviewloop.internal.reporting.StoredReports;
import dev.reviewloop.limit.Listing;
import dev.reviewloop.limit.Page;
import dev.reviewloop.queue.QueueSettings;
import dev.reviewloop.store.Store;
import dev.reviewloop.turn.NodeTraffic;
import java.time.InstantSource;
import java.time.LocalDate;
import java.time.Period;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One tenant's reports. Thread-safe. A report covers the queues of a range of days, and is computed
 * afresh from the store on each call; if the store fails, it throws {@code StoreException}.
 *
 * <p>Only the library implements this interface, so it may gain methods.
 */
@LibraryImplemented
public interface Reports {
  /** Returns a tenant's reports. A host usually gets these from {@code ReviewLoop}. */
  static Reports of(Store store, String tenant, QueueSettings settings, InstantSource clock) {
    return new StoredReports(store, tenant, settings, clock);
  }

  /**
   * Returns the report of a period that ends with today, in the tenant's zone.
   *
   * @throws IllegalArgumentException if the period is shorter than a day
   */
  Report last(Period period);

  /**
   * Returns the report from one day to another, both included. Without {@code to}, it ends with the
   * latest queue; without {@code from}, it is 30 days long.
   *
   * @throws IllegalArgumentException if {@code from} is after {@code to}
   */
  Report between(@Nullable LocalDate from, @Nullable LocalDate to);

  /** Returns the report of the 30 days up to the latest queue, or up to today if there is none. */
  Report latest();

  /**
   * Lists the turns whose assessment of a name differs from their reviewer's verdict, the latest
   * queue's first. The range is as in {@link #between}. A turn that awaits a second opinion is left
   * out until it has one.
   */
  Listing<JudgeDifference> judgeDifferences(
      String name, @Nullable LocalDate from, @Nullable LocalDate to, Page page);

  /**
   * Returns how many stored turns went through each node of a tree, in a period that ends with
   * today in UTC.
   */
  Map<String, NodeTraffic> nodeTraffic(Period period);
}
