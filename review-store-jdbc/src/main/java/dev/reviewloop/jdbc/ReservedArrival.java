package dev.reviewloop.jdbc;

import dev.reviewloop.internal.text.Hashes;
import java.sql.SQLException;
import java.util.Optional;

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
 */
final class ReservedArrival {
  private static final long STEP = 1024;
  private static final int MOST_AT_ONCE = 256;

  private static final String BEGIN =
      "SELECT last_arrival, CAST(tableoid AS BIGINT),"
          + " set_config('statement_timeout', CAST(GREATEST(1, CAST(500 * EXTRACT(EPOCH FROM"
          + " CAST(current_setting('deadlock_timeout') AS INTERVAL)) AS INTEGER)) AS TEXT), true)"
          + " FROM review_arrival WHERE tenant = ? AND has_table_privilege('pg_locks', 'SELECT')";
  private static final String FIRST_FREE =
      "SELECT k FROM generate_series(?, ?) k WHERE pg_try_advisory_xact_lock(k) LIMIT 1";
  private static final String NOBODY_WAITS =
      "NOT EXISTS (SELECT 1 FROM pg_locks WHERE NOT granted"
          + " AND CAST(transactionid AS TEXT) = CAST(txid_current() % 4294967296 AS TEXT))";

  // The shared locks are kept, so that no lower number can be reserved afterwards.
  private static final String AWAIT_EARLIER =
      "SELECT pg_advisory_xact_lock_shared(k) FROM generate_series(?, ?) k WHERE " + NOBODY_WAITS;
  private static final String TAKE_LOCK =
      "UPDATE review_arrival SET last_arrival = ? WHERE tenant = ? AND last_arrival < ? AND "
          + NOBODY_WAITS;

  /** The advisory keys of a tenant's steps count up from {@code zero}. */
  private record Keys(long zero, long firstOpen) {}

  private final String tenant;
  private final Keys keys;
  private final long key;

  private ReservedArrival(String tenant, Keys keys, long key) {
    this.tenant = tenant;
    this.keys = keys;
    this.key = key;
  }

  /** Reserves a number, unless the tenant is new. It limits the time of each later statement. */
  static Optional<ReservedArrival> reserve(Sql sql, String tenant) throws SQLException {
    Keys keys =
        sql.first(
                BEGIN,
                row -> {
                  long zero = Hashes.of(row.getLong(2), tenant) >> 1;
                  return new Keys(zero, zero + row.getLong(1) / STEP + 1);
                },
                tenant)
            .orElse(null);
    if (keys == null) {
      return Optional.empty();
    }
    // The first open step may be only one arrival away.
    return sql.first(
        FIRST_FREE,
        row -> new ReservedArrival(tenant, keys, row.getLong(1)),
        keys.firstOpen() + 1,
        keys.firstOpen() + MOST_AT_ONCE);
  }

  /** Whether a failure is the end of a wait that took too long. */
  static boolean endedWait(SQLException e) {
    return "57014".equals(e.getSQLState())
        || "55P03".equals(e.getSQLState())
        || "40P01".equals(e.getSQLState());
  }

  long number() {
    return (key - keys.zero()) * STEP;
  }

  /**
   * Waits for the earlier batches, takes the tenant's lock, and makes this the last arrival.
   * Returns false if somebody waits for this batch's rows, or the number has been passed.
   */
  boolean takeLock(Sql sql) throws SQLException {
    sql.each(AWAIT_EARLIER, 0, row -> {}, keys.firstOpen(), key - 1);
    return sql.update(TAKE_LOCK, number(), tenant, number());
  }
}
