package dev.reviewloop.jdbc;

import dev.reviewloop.store.TurnBatch;
import dev.reviewloop.turn.Turn;
import java.time.Instant;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** One tenant's part of the {@link TurnInserts}, and what has become of it. */
final class TenantBatch {
  final String tenant;
  final TurnBatch batch;

  /** The turns, in the order of their insertion. */
  final List<Turn> turns;

  final Map<String, Instant> tombstones = new HashMap<>();
  final Set<String> added;
  long arrival;

  /** The turns that no erasure bars. */
  List<Turn> allowed = List.of();

  private Set<String> possibleTombstones = Set.of();

  /** Batches that are inserted at once must go {@code byId}, or they could deadlock. */
  TenantBatch(String tenant, TurnBatch batch, boolean byId) {
    this.tenant = tenant;
    this.batch = batch;
    this.turns =
        byId
            ? batch.turns().stream().sorted(Comparator.comparing(Turn::id)).toList()
            : batch.turns();
    this.added = new HashSet<>(2 * turns.size());
  }

  Set<String> possibleTombstones() {
    if (possibleTombstones.isEmpty()) {
      possibleTombstones = batch.possibleTombstones();
    }
    return possibleTombstones;
  }

  /** Works out the turns that are allowed, and returns a test for them. */
  Predicate<Turn> heedTombstones() {
    allowed = batch.unlessErased(tombstones);
    if (allowed.size() == turns.size()) {
      return turn -> true;
    }
    Set<Turn> same = Collections.newSetFromMap(new IdentityHashMap<>());
    same.addAll(allowed);
    return same::contains;
  }

  /** Returns the turns that were new. */
  List<Turn> stored() {
    if (added.size() == allowed.size()) {
      return allowed;
    }
    // Of turns that share an id, the first is the one stored.
    Set<String> left = new HashSet<>(added);
    return allowed.stream().filter(turn -> left.remove(turn.id())).toList();
  }
}
