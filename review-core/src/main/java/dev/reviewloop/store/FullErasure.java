package dev.reviewloop.store;

import java.time.Instant;
import java.util.List;
import java.util.Map;

/**
 * The capability to reach users' text that outlives or lies outside their turns. With these
 * methods, core takes it out of incidents, and keeps it out of queues from a data lake. A store
 * that has it also promises of its {@link PrivacyStore}:
 *
 * <ul>
 *   <li>An erasure affects the conversations from which the user's turns were purged, too.
 *   <li>All the seats of the affected conversations become those {@linkplain Erasure#withoutReasons
 *       without reasons}, and in a purge, so do the seats whose turn is gone.
 *   <li>Of the labelled items with one group and one true intent, only one keeps its turn from a
 *       purge: that labelled last and, among those, opened last. That turn takes the place of the
 *       purged ones among documents' source turns.
 *   <li>A purge takes the user and the message's id from feedback that was opened before its time
 *       and has no turn.
 *   <li>A conversation that loses turns in a purge, and has none from its time on, loses its notes.
 * </ul>
 */
public interface FullErasure {
  /** Returns the ids of the turns that an erasure would delete now. It changes nothing. */
  List<String> turnsTakenBy(String tenant, Erasure erasure);

  /**
   * Returns all of a tenant's {@linkplain Erasure#tombstones tombstones}, with their times, so that
   * turns which are kept outside the store can be {@linkplain TurnBatch#unlessErased held against
   * them}.
   */
  Map<String, Instant> listTombstones(String tenant);

  /**
   * Replaces the body of a document's version, if there is one, and changes nothing else about it.
   * The next erasure or purge removes the old body from the database's files, where it can.
   */
  void rewriteDocument(String tenant, String name, int version, String body);
}
