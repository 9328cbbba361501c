package dev.reviewloop.jdbc;

import dev.reviewloop.store.StoreException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** PostgreSQL: row locks, at READ COMMITTED whatever the pool's default. */
final class PostgresEngine implements Engine {
  /** "review_s" in ASCII, which a host's own advisory locks are unlikely to use. */
  private static final long SCHEMA_LOCK = 0x7265766965775f73L;

  /** Rows in one insert. */
  private static final int GROUP = 50;

  private static final int LOCK_FIRST_AFTER_A_TIMEOUT = 100;

  private static final String BEHIND_A_POOLER =
      "a prepared statement is missing or taken; behind a pooler such as PgBouncer,"
          + " add prepareThreshold=0 to the URL";

  /** What may pass, by SQLSTATE or its class. */
  private static final Map<String, String> PASSING =
      Map.of(
          "08", "the connection was lost",
          "25006", "the server is read-only",
          "25P03", "the server ended an idle transaction",
          "40", "the transaction met another and was rolled back",
          "53", "the server is short of disk, memory or connections",
          "55P03", "a lock was not granted in time",
          "57", "the statement was cancelled or timed out, or the server is stopping",
          "58", "the server had an I/O error");

  private static final Map<String, String> LASTING =
      Map.of(
          "22", "a value was refused",
          "23", "a constraint refused a row",
          "26000", BEHIND_A_POOLER,
          "42501", "the role lacks a privilege on the review_ tables",
          "42P01", "a review_ table is missing, or is not on the search path",
          "42P05", BEHIND_A_POOLER,
          "54", "a value is too large");

  private final AtomicInteger batchesToLockFirst = new AtomicInteger();
  private volatile @Nullable PostgresPooler pooler;

  @Override
  public Dialect dialect() {
    return Dialect.POSTGRESQL;
  }

  @Override
  public boolean isEmbedded() {
    return false;
  }

  @Override
  public void prepare(Connection connection) throws SQLException {
    try (Transaction outside = new Transaction(connection, this)) {
      outside.autoCommit(true);
      pooler = PostgresPooler.behind(outside).orElse(null);
      Sql sql = new Sql(connection);
      String encoding = sql.first("SHOW server_encoding", row -> row.getString(1)).orElseThrow();
      if (!encoding.equals("UTF8")) {
        throw StoreException.refused(
            "The database's encoding must be UTF8, but is " + encoding, null);
      }
      SearchPath.check(sql, connection.getMetaData().getURL());
    }
  }

  @Override
  public void begin(Transaction transaction, boolean writes) throws SQLException {
    PostgresPooler found = pooler;
    if (found != null) {
      found.avoidNamedStatements(transaction);
    }
    // Reads too: with autocommit on, the driver ignores the fetch size and loads every row.
    transaction.autoCommit(false);
    // A pool's test query may have left a transaction open, whose level cannot change.
    transaction.connection().commit();
    new Sql(transaction.connection()).execute("SET TRANSACTION ISOLATION LEVEL READ COMMITTED");
  }

  @Override
  public void commit(Connection connection) throws SQLException {
    connection.commit();
  }

  @Override
  public void rollBack(Connection connection) throws SQLException {
    connection.rollback();
  }

  @Override
  public void lockSchema(Sql sql) throws SQLException {
    sql.execute("SELECT pg_advisory_xact_lock(" + SCHEMA_LOCK + ")");
  }

  @Override
  public boolean hasTable(Sql sql, String table) throws SQLException {
    return SearchPath.currentSchemaHas(sql, table);
  }

  @Override
  public <T> boolean insertAllIfNew(
      Sql sql, String insert, List<T> rows, Function<T, Object[]> values) throws SQLException {
    // The server opens the table and its indexes for each statement, which costs more than a row.
    // Only whole groups share one, so that it has two texts to prepare and not fifty.
    List<List<T>> groups =
        IntStream.range(0, rows.size() / GROUP)
            .mapToObj(i -> rows.subList(i * GROUP, (i + 1) * GROUP))
            .toList();
    String anotherRow = ", " + insert.substring(insert.lastIndexOf('('));
    int[] counts =
        sql.batch(
            unlessPresent(insert + anotherRow.repeat(GROUP - 1)),
            groups,
            group -> group.stream().map(values).flatMap(Arrays::stream).toArray());
    List<T> rest = rows.subList(groups.size() * GROUP, rows.size());
    return Engine.super.insertAllIfNew(sql, insert, rest, values)
        && Arrays.stream(counts).allMatch(count -> count == GROUP);
  }

  /** Counts a large batch, and returns whether it may try a {@link ReservedArrival}. */
  boolean mayReserve() {
    return batchesToLockFirst.getAndUpdate(left -> Math.max(0, left - 1)) == 0;
  }

  /** A server that was too slow for one batch would have the next ones inserted twice as well. */
  void noteTimeout() {
    batchesToLockFirst.set(LOCK_FIRST_AFTER_A_TIMEOUT);
  }

  @Override
  public boolean mayPass(SQLException e) {
    // The server gives every refusal a state. A pool gives none for a connection that it evicted.
    return e.getSQLState() == null || meaning(PASSING, e.getSQLState()).isPresent();
  }

  @Override
  public String describe(SQLException e) {
    String state = e.getSQLState();
    if (state == null) {
      return "the connection is unusable (" + e.getClass().getName() + ")";
    }
    String meaning =
        meaning(PASSING, state).or(() -> meaning(LASTING, state)).orElse("see the server's log");
    return meaning + " (SQLSTATE " + state + ")";
  }

  private static Optional<String> meaning(Map<String, String> meanings, String state) {
    return meanings.keySet().stream().filter(state::startsWith).findAny().map(meanings::get);
  }
}
