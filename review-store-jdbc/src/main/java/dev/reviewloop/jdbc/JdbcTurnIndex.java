package dev.reviewloop.jdbc;

import static java.util.Objects.requireNonNullElse;

import dev.reviewloop.internal.capability.TurnIndex;
import java.time.Duration;
import java.util.Optional;

/** Goes through the tenants in the order of their keys, and indexes what each has stored. */
final class JdbcTurnIndex implements TurnIndex {
  /** While turns are arriving, indexing takes one part in so many of the time. */
  private static final int SHARE_WHILE_RECORDING = 25;

  private static final String NEXT_BEHIND =
      "SELECT a.tenant FROM review_arrival a LEFT JOIN review_search_mark m ON m.tenant = a.tenant"
          + " WHERE a.tenant > ? AND a.last_arrival >= COALESCE(m.arrival, 1) ORDER BY a.tenant LIMIT 1";

  private final Database database;
  private final TextIndex index;

  /** The last tenant that this round has brought up to date. */
  private String finished = "";

  private long arrivals;

  JdbcTurnIndex(Database database, TextIndex index) {
    this.database = database;
    this.index = index;
  }

  @Override
  public synchronized Optional<Duration> indexSome() {
    long start = System.nanoTime();
    String previous = finished;
    String tenant =
        database.read(sql -> sql.first(NEXT_BEHIND, TenantRows.TEXT, previous)).orElse(null);
    // Moved on first, so that a tenant with a row that cannot be read does not hold up the others.
    finished = requireNonNullElse(tenant, "");
    if (tenant == null) {
      return Optional.empty();
    }
    IndexStep step = database.read(sql -> IndexStep.read(new TenantRows(database, sql, tenant)));
    if (!database.write(sql -> step.write(new TenantRows(database, sql, tenant), index))
        || !step.last()) {
      finished = previous;
    }
    long before = arrivals;
    arrivals = database.read(sql -> sql.number("SELECT SUM(last_arrival) FROM review_arrival"));
    Duration took = Duration.ofNanos(System.nanoTime() - start);
    return Optional.of(
        arrivals == before ? took.dividedBy(2) : took.multipliedBy(SHARE_WHILE_RECORDING - 1));
  }

  @Override
  public long countUnindexed(String tenant, int most) {
    String key = TenantKey.of(tenant);
    return database.read(sql -> IndexMark.read(sql, key).unindexed(sql, key, most));
  }
}
