package dev.reviewloop.jdbc;

import java.sql.SQLException;
import java.util.Collection;
import java.util.List;

/**
 * A tenant's row of {@code review_arrival}, locked until the commit by whoever adds turns or writes
 * intent items. Arrival numbers thus become visible in order, and statements that change many items
 * cannot deadlock, in whatever order they visit them.
 *
 * <p>Locks are taken in one order: a seat, its eval cases, this, then items and turns. Those of
 * several tenants are taken in the order of their keys. Only a batch with a {@link ReservedArrival}
 * inserts before it takes this.
 */
final class TenantLock {
  private TenantLock() {}

  static void take(Sql sql, Engine engine, String tenant) throws SQLException {
    sql.update(increment(engine), tenant, 0);
  }

  /** Takes the lock and the next arrival number of each tenant. */
  static void takeWithArrival(Sql sql, Engine engine, Collection<String> tenants)
      throws SQLException {
    sql.batch(
        increment(engine), tenants.stream().sorted().toList(), tenant -> new Object[] {tenant, 1});
  }

  private static String increment(Engine engine) {
    return engine.increment("review_arrival", List.of("tenant"), "last_arrival");
  }
}
