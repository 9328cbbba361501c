package dev.reviewloop.jdbc;

import static java.util.Objects.requireNonNull;

import dev.reviewloop.label.IntentItem;
import dev.reviewloop.store.TurnBatch;
import dev.reviewloop.turn.Turn;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * Stores new turns with their intent items and node counts, in one transaction. Each step is taken
 * for all tenants together, so many tenants cost few more statements than one.
 */
final class TurnInserts implements AutoCloseable {
  private static final int TENANTS_AT_ONCE = 500;

  /** A smaller batch is mostly its commit, and a larger one would keep later ones waiting. */
  static final int FEWEST_BEFORE_THE_LOCK = 100;

  private static final int MOST_BEFORE_THE_LOCK = 5000;

  /** Rolls back a batch that was inserted before the lock. */
  private static final class MustLockFirst extends RuntimeException {
    private static final long serialVersionUID = 1;

    MustLockFirst() {
      super(null, null, false, false);
    }
  }

  private final Engine engine;
  private final SortedMap<String, TenantBatch> shares = new TreeMap<>();

  /** The rows of all the turns, and then of all the items. */
  private final RowsAhead ahead;

  private final int firstItem;

  private TurnInserts(Engine engine, Map<String, TurnBatch> batches) {
    this.engine = engine;
    batches.forEach(
        (tenant, batch) -> {
          if (!batch.turns().isEmpty()) {
            shares.put(tenant, new TenantBatch(tenant, batch, engine instanceof PostgresEngine));
          }
        });
    List<Supplier<Object[]>> rows = new ArrayList<>();
    for (TenantBatch share : shares.values()) {
      share.turns.forEach(turn -> rows.add(() -> TurnRow.values(share.tenant, turn)));
    }
    this.firstItem = rows.size();
    for (TenantBatch share : shares.values()) {
      share
          .batch
          .intentItems()
          .forEach(item -> rows.add(() -> IntentItemRow.values(share.tenant, item)));
    }
    this.ahead = new RowsAhead(rows);
  }

  static Set<String> add(Database database, String tenant, TurnBatch batch) {
    return requireNonNull(add(database, Map.of(tenant, batch)).get(tenant));
  }

  /** Takes batches by their tenants' keys, and returns the new ids by the same. */
  static Map<String, Set<String>> add(Database database, Map<String, TurnBatch> batches) {
    TurnInserts done = write(database, batches);
    Map<String, Set<String>> added = new HashMap<>();
    batches.keySet().forEach(tenant -> added.put(tenant, Set.of()));
    done.shares.forEach((tenant, share) -> added.put(tenant, share.added));
    return added;
  }

  private static TurnInserts write(Database database, Map<String, TurnBatch> batches) {
    try (var inserts = new TurnInserts(database.engine(), batches)) {
      return inserts.shares.isEmpty()
          ? inserts
          : database.write(inserts.mayLockLast() ? inserts::lockLast : inserts::lockFirst);
    } catch (MustLockFirst e) {
      try (var again = new TurnInserts(database.engine(), batches)) {
        return database.write(again::lockFirst);
      }
    }
  }

  @Override
  public void close() {
    ahead.close();
  }

  private boolean mayLockLast() {
    int turns = share(shares.firstKey()).batch.turns().size();
    return engine instanceof PostgresEngine postgres
        && shares.size() == 1
        && turns >= FEWEST_BEFORE_THE_LOCK
        && turns <= MOST_BEFORE_THE_LOCK
        && postgres.mayReserve();
  }

  private TurnInserts lockFirst(Sql sql) throws SQLException {
    TenantLock.takeWithArrival(sql, engine, shares.keySet());
    readTombstones(sql, readArrivals(sql));
    insert(sql);
    return count(sql);
  }

  /** Lets other hosts insert meanwhile. The outcome is that of a batch that came at the end. */
  private TurnInserts lockLast(Sql sql) throws SQLException {
    TenantBatch share = share(shares.firstKey());
    try {
      ReservedArrival reserved =
          ReservedArrival.reserve(sql, share.tenant).orElseThrow(MustLockFirst::new);
      readTombstones(sql, reserved.hasTombstones() ? List.of(share) : List.of());
      share.arrival = reserved.number();
      insert(sql);
      if (!reserved.takeLock(sql)) {
        throw new MustLockFirst();
      }
      // An erasure may have come since, and cannot have seen these rows.
      Map<String, Instant> heeded = Map.copyOf(share.tombstones);
      readTombstones(sql, readArrivals(sql));
      if (!share.tombstones.equals(heeded)) {
        throw new MustLockFirst();
      }
      return count(sql);
    } catch (SQLException e) {
      if (engine instanceof PostgresEngine postgres && ReservedArrival.endedWait(e)) {
        postgres.noteTimeout();
        throw new MustLockFirst();
      }
      throw e;
    }
  }

  private void insert(Sql sql) throws SQLException {
    if (insertTurns(sql)) {
      shares.values().forEach(share -> share.allowed.forEach(turn -> share.added.add(turn.id())));
    } else {
      readAdded(sql);
    }
    List<Object[]> items = new ArrayList<>();
    int index = firstItem;
    for (TenantBatch share : shares.values()) {
      for (IntentItem item : share.batch.intentItems()) {
        if (share.added.contains(item.turnId().orElseThrow())) {
          items.add(ahead.take(index));
        }
        index++;
      }
    }
    engine.insertAllIfNew(sql, IntentItemRow.INSERT, items, values -> values);
  }

  /** Changes the rows that all of a tenant's batches share, which needs the lock. */
  private TurnInserts count(Sql sql) throws SQLException {
    Map<String, List<Turn>> stored = new TreeMap<>();
    for (TenantBatch share : shares.values()) {
      stored.put(share.tenant, share.stored());
    }
    NodeCounts.add(sql, engine, stored);
    Instructions.add(sql, stored);
    return this;
  }

  /** Returns the shares of the tenants that have ever erased anything. */
  private List<TenantBatch> readArrivals(Sql sql) throws SQLException {
    List<TenantBatch> erasing = new ArrayList<>();
    for (List<String> tenants : UnionQuery.slices(List.copyOf(shares.keySet()), TENANTS_AT_ONCE)) {
      sql.each(
          "SELECT a.tenant, a.last_arrival,"
              + " (SELECT 1 FROM review_tombstone t WHERE t.tenant = a.tenant LIMIT 1)"
              + " FROM review_arrival a WHERE a.tenant IN ("
              + Sql.marks(tenants.size())
              + ")",
          0,
          row -> {
            TenantBatch share = share(row.getString(1));
            share.arrival = row.getLong(2);
            if (row.getInt(3) == 1) {
              erasing.add(share);
            }
          },
          tenants.toArray());
    }
    return erasing;
  }

  private void readTombstones(Sql sql, List<TenantBatch> erasing) throws SQLException {
    var query = new UnionQuery();
    for (TenantBatch share : erasing) {
      query.addAmong(
          "SELECT tenant, digest, erased_at FROM review_tombstone WHERE tenant = ? AND digest",
          share.tenant,
          share.possibleTombstones());
    }
    query.each(
        sql,
        row ->
            share(row.getString(1))
                .tombstones
                .put(row.getString(2), Micros.toInstant(row.getLong(3))));
  }

  /** Returns whether all that no erasure bars are known to have been new. */
  private boolean insertTurns(Sql sql) throws SQLException {
    boolean allNew = true;
    List<Object[]> rows = new ArrayList<>();
    long characters = 0;
    int index = 0;
    // The first rows go early, so that the others can be made meanwhile. A server gets those
    // in one round trip.
    long most = RowsAhead.FIRST;
    for (TenantBatch share : shares.values()) {
      Predicate<Turn> allowed = share.heedTombstones();
      for (Turn turn : share.turns) {
        if (allowed.test(turn)) {
          Object[] row = ahead.take(index);
          TurnRow.setArrival(row, share.arrival);
          rows.add(row);
          characters += RowsAhead.characters(row);
        }
        index++;
        if (rows.size() == most || characters >= RowsAhead.CHARACTERS) {
          allNew &= engine.insertAllIfNew(sql, TurnRow.INSERT, rows, values -> values);
          most = engine.isEmbedded() ? Math.max(most, 3L * rows.size()) : Long.MAX_VALUE;
          rows.clear();
          characters = 0;
        }
      }
    }
    return engine.insertAllIfNew(sql, TurnRow.INSERT, rows, values -> values) && allNew;
  }

  private void readAdded(Sql sql) throws SQLException {
    var query = new UnionQuery();
    for (TenantBatch share : shares.values()) {
      query.add(
          "SELECT tenant, id FROM review_turn WHERE tenant = ? AND arrival = ?",
          share.tenant,
          share.arrival);
    }
    query.each(sql, row -> share(row.getString(1)).added.add(row.getString(2)));
  }

  private TenantBatch share(String tenant) {
    return requireNonNull(shares.get(tenant));
  }
}
