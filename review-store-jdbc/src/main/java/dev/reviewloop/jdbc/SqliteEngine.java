package dev.reviewloop.jdbc;

import dev.reviewloop.store.StoreException;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;

/** SQLite: one writer at a time, and readers that see a snapshot and block nobody. */
final class SqliteEngine implements Engine {
  static final Duration BUSY_TIMEOUT = Duration.ofSeconds(30);

  private static final int SYNCHRONOUS_FULL = 2;
  private static final int BUSY = 5;
  private static final int CONSTRAINT = 19;

  /** Busy, locked, out of memory, read-only, interrupted, I/O, full, cannot open, and protocol. */
  private static final Set<Integer> PASSING = Set.of(BUSY, 6, 7, 8, 9, 10, 13, 14, 15);

  // SQLite's busy handler polls with growing sleeps, so a steady writer would starve the others.
  private final ReentrantLock writers = new ReentrantLock(true);

  static boolean isPassing(SQLException e) {
    return PASSING.contains(primaryCode(e));
  }

  @Override
  public Dialect dialect() {
    return Dialect.SQLITE;
  }

  @Override
  public boolean isEmbedded() {
    return true;
  }

  @Override
  public void prepare(Connection connection) throws SQLException {
    try (Transaction outside = new Transaction(connection, this)) {
      outside.autoCommit(true);
      long deadline = System.nanoTime() + BUSY_TIMEOUT.toNanos();
      while (true) {
        try {
          new Sql(connection).execute("PRAGMA journal_mode = WAL");
          return;
        } catch (SQLException e) {
          // When two connections switch at once, one fails without calling the busy handler.
          if (primaryCode(e) != BUSY || System.nanoTime() - deadline > 0) {
            throw e;
          }
          LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(5));
        }
      }
    }
  }

  @Override
  public <T> T inWritersTurn(Supplier<T> write) {
    try {
      if (!writers.tryLock(BUSY_TIMEOUT.toMillis(), TimeUnit.MILLISECONDS)) {
        throw StoreException.unavailable("The database is busy with other writes", null);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw StoreException.unavailable("Interrupted while waiting to write", e);
    }
    try {
      return write.get();
    } finally {
      writers.unlock();
    }
  }

  @Override
  public void begin(Transaction transaction, boolean writes) throws SQLException {
    // The driver's own transactions are deferred: one that reads and then writes can fail at once,
    // whatever the busy timeout. With autocommit on, the driver leaves BEGIN to us.
    transaction.autoCommit(true);
    if (!transaction.isOnOwnConnection()) {
      raise(transaction, "busy_timeout", BUSY_TIMEOUT.toMillis());
      if (writes) {
        raise(transaction, "synchronous", SYNCHRONOUS_FULL);
        // Without it, erased text stays in the file's free space.
        raise(transaction, "secure_delete", 1);
      }
    }
    new Sql(transaction.connection()).execute(writes ? "BEGIN IMMEDIATE" : "BEGIN");
  }

  @Override
  public void commit(Connection connection) throws SQLException {
    new Sql(connection).execute("COMMIT");
  }

  @Override
  public void rollBack(Connection connection) throws SQLException {
    new Sql(connection).execute("ROLLBACK");
  }

  @Override
  public void scrub(Connection connection) throws SQLException {
    try (Transaction outside = new Transaction(connection, this)) {
      outside.autoCommit(true);
      // It keeps writers out while it waits for readers, so a long read is not waited for.
      Sql sql = new Sql(connection);
      long timeout = sql.number("PRAGMA busy_timeout");
      outside.onClose(() -> sql.execute("PRAGMA busy_timeout = " + timeout));
      sql.execute("PRAGMA busy_timeout = 200");
      // Being blocked is no error to SQLite: it is the first number of the result.
      if (sql.number("PRAGMA wal_checkpoint(TRUNCATE)") != 0) {
        throw StoreException.unavailable(
            "another connection is in a long read or write, so SQLite cannot empty its log", null);
      }
    }
  }

  @Override
  public void lockSchema(Sql sql) {
    // A write transaction already has the whole file.
  }

  @Override
  public boolean hasTable(Sql sql, String table) throws SQLException {
    return sql.number("SELECT COUNT(*) FROM sqlite_master WHERE name = ?", table) > 0;
  }

  @Override
  public TextCells textCells(Sql sql) throws SQLException {
    return sql.list("PRAGMA encoding", TenantRows.TEXT).contains("UTF-8")
        ? TextCells.AS_BYTES
        : TextCells.AS_STRINGS;
  }

  @Override
  public boolean mayPass(SQLException e) {
    return isPassing(e);
  }

  @Override
  public String describe(SQLException e) {
    // SQLite names tables and columns, never values; but a host's trigger can raise any text.
    return primaryCode(e) == CONSTRAINT
        ? "a constraint refused a row (SQLITE_CONSTRAINT)"
        : String.valueOf(e.getMessage());
  }

  private static int primaryCode(SQLException e) {
    return e.getErrorCode() & 0xFF;
  }

  private static void raise(Transaction transaction, String pragma, long least)
      throws SQLException {
    Sql sql = new Sql(transaction.connection());
    long found = sql.number("PRAGMA " + pragma);
    if (found < least) {
      sql.execute("PRAGMA " + pragma + " = " + least);
      transaction.onClose(() -> sql.execute("PRAGMA " + pragma + " = " + found));
    }
  }
}
