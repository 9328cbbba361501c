package dev.reviewloop.jdbc;

import dev.reviewloop.internal.text.Hashes;
import java.sql.SQLException;
import java.util.Optional;
import java.util.Set;

/**
 * An arrival number that a batch has before it has the {@link TenantLock}, so that several of a
 * tenant's batches can be inserted into PostgreSQL at once. Each then waits for those with lower
 * numbers, and takes the lock only to commit.
 *
 * <p>Reserved numbers are multiples of {@link #STEP}, each held by an advisory lock until the
 * transaction ends. Writers that take the tenant's lock first count up by one, in the room between.
 * They need not know of reservations, so they may be of any release.
 *
 * <p>Rows are inserted before the lock, against the usual order, so the lock's holder may come to
 * wait for one of them. The batch therefore never begins a wait while anyone waits for its rows,
 * and ends each wait before the server would look for a deadlock. In either case it is rolled back.
 *
 * @param zero the advisory key of the tenant's step 0, from which the others count up
 * @param firstOpen the lowest step that another batch may hold
 * @param hasTombstones whether the tenant had erased anything
 */
record ReservedArrival(String tenant, long zero, long firstOpen, long step, boolean hasTombstones) {
  private static final long STEP = 1024;
  private static final Set<String> ENDED_WAITS = Set.of("40P01", "55P03", "57014");

  // The first open step may be only one arrival away, and so is left out.
  private static final String RESERVE =
      """
      SELECT zero, first_open,
        (SELECT step FROM generate_series(first_open + 1, first_open + 256) step
          WHERE pg_try_advisory_xact_lock(zero + step) LIMIT 1),
        EXISTS (SELECT 1 FROM review_tombstone WHERE tenant = ?),
        set_config('statement_timeout', CAST(CEIL(1000 * EXTRACT(EPOCH FROM LEAST(
          CAST(current_setting('deadlock_timeout') AS INTERVAL) / 2,
          CAST(NULLIF(current_setting('statement_timeout'), '0') AS INTERVAL)))) AS TEXT), true)
      FROM (SELECT ? + (CAST(tableoid AS BIGINT) << 28) AS zero, last_arrival / ? + 1 AS first_open
        FROM review_arrival WHERE tenant = ? AND has_table_privilege('pg_locks', 'SELECT')) arrival
      """;

  // The shared locks are kept, so that no lower number can be reserved afterwards.
  private static final String TAKE_LOCK =
      """
      UPDATE review_arrival SET last_arrival = ?
      FROM (SELECT COUNT(pg_advisory_xact_lock_shared(k)) FROM generate_series(?, ?) k) earlier
      WHERE tenant = ? AND last_arrival < ? AND NOT EXISTS (SELECT 1 FROM pg_locks WHERE NOT granted
        AND CAST(transactionid AS TEXT) = CAST(txid_current() % 4294967296 AS TEXT))
      """;

  /** Reserves a number, unless the tenant is new. It limits the time of each later statement. */
  static Optional<ReservedArrival> reserve(Sql sql, String tenant) throws SQLException {
    return sql.first(
            RESERVE,
            row ->
                new ReservedArrival(
                    tenant, row.getLong(1), row.getLong(2), row.getLong(3), row.getBoolean(4)),
            tenant,
            Hashes.of(0, tenant) >> 1,
            STEP,
            tenant)
        .filter(reserved -> reserved.step > 0);
  }

  /** Whether a failure is the end of a statement that took too long. */
  static boolean endedWait(SQLException e) {
    return e.getSQLState() != null && ENDED_WAITS.contains(e.getSQLState());
  }

  long number() {
    return step * STEP;
  }

  /**
   * Waits for the earlier batches, takes the tenant's lock, and makes this the last arrival.
   * Returns false if somebody waits for this batch's rows, or the number has been passed.
   */
  boolean takeLock(Sql sql) throws SQLException {
    return sql.update(TAKE_LOCK, number(), zero + firstOpen, zero + step - 1, tenant, number());
  }
}
