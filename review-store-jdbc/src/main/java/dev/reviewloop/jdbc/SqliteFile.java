package dev.reviewloop.jdbc;

import dev.reviewloop.store.StoreException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** The store's own connections to one file: as many as have been in use at once, up to a few. */
final class SqliteFile implements Connections {
  private static final int MOST_IDLE = 4;

  private record Open(Connection connection, KeptStatements kept) {}

  private final Path file;
  private final Deque<Open> idle = new ArrayDeque<>();
  private boolean closed;

  SqliteFile(Path file) {
    this.file = file.toAbsolutePath();
  }

  @Override
  public Loan borrow() throws SQLException {
    Open reused = takeIdle();
    Open lent = reused == null ? new Open(open(), new KeptStatements()) : reused;
    return new Loan(
        lent.connection(),
        lent.kept(),
        reusable -> {
          if (!reusable || !keep(lent)) {
            lent.connection().close();
          }
        });
  }

  @Override
  public synchronized void close() {
    closed = true;
    try {
      while (!idle.isEmpty()) {
        idle.pop().connection().close();
      }
    } catch (SQLException e) {
      throw StoreException.refused("Cannot close " + file, e);
    }
  }

  private synchronized @Nullable Open takeIdle() {
    if (closed) {
      throw StoreException.refused("The store is closed", null);
    }
    return idle.poll();
  }

  private synchronized boolean keep(Open lent) {
    return !closed && idle.size() < MOST_IDLE && idle.offerFirst(lent);
  }

  private Connection open() {
    // As a URI, so that the driver does not read a "?" in the name as the start of its options.
    String url = "jdbc:sqlite:" + file.toUri();
    try {
      DriverManager.getDriver(url);
    } catch (SQLException e) {
      throw StoreException.refused("No SQLite driver: add org.xerial:sqlite-jdbc", e);
    }
    try {
      return tuned(DriverManager.getConnection(url));
    } catch (SQLException e) {
      String message = "Cannot open " + file + ": " + e.getMessage();
      throw Failures.of(message, e, SqliteEngine.isPassing(e));
    }
  }

  private static Connection tuned(Connection connection) throws SQLException {
    try {
      Sql sql = new Sql(connection);
      sql.execute("PRAGMA busy_timeout = " + SqliteEngine.BUSY_TIMEOUT.toMillis());
      sql.execute("PRAGMA synchronous = FULL");
      sql.execute("PRAGMA secure_delete = 1");
      // Random ids touch index pages all over the file. With the defaults, 2 MB of cache and a
      // checkpoint every 4 MB, each batch of turns spills the cache and forces a checkpoint.
      sql.execute("PRAGMA cache_size = -32768");
      sql.execute("PRAGMA wal_autocheckpoint = 16384");
      sql.execute("PRAGMA journal_size_limit = 134217728");
      return connection;
    } catch (SQLException e) {
      connection.close();
      throw e;
    }
  }
}
