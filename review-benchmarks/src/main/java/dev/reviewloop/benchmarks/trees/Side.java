package dev.reviewloop.benchmarks.trees;

import dev.reviewloop.jdbc.JdbcStore;
import dev.reviewloop.store.Store;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.concurrent.Callable;
import javax.sql.DataSource;

/**
 * The database of one side of the comparison, with the store's tables.
 *
 * @param connection one that is set as the store's own are
 * @param commits a number that grows by one with each commit that wrote, as the database counts
 */
record Side(Store store, Connection connection, Callable<Long> commits) implements AutoCloseable {
  static Side sqlite(Path file) throws SQLException {
    Store store = JdbcStore.sqlite(file);
    Connection connection = DriverManager.getConnection("jdbc:sqlite:" + file);
    try (Statement statement = connection.createStatement()) {
      for (String pragma :
          List.of(
              "synchronous = FULL",
              "secure_delete = 1",
              "cache_size = -32768",
              "wal_autocheckpoint = 16384")) {
        statement.execute("PRAGMA " + pragma);
      }
    }
    return new Side(store, connection, () -> commitsInLog(Path.of(file + "-wal")));
  }

  static Side postgres(DataSource pool) throws SQLException {
    Connection connection = pool.getConnection();
    return new Side(JdbcStore.of(pool), connection, () -> nextTransaction(connection));
  }

  /** A frame of SQLite's log ends a commit if its second number is not 0. */
  private static long commitsInLog(Path file) throws IOException {
    ByteBuffer log = ByteBuffer.wrap(Files.readAllBytes(file));
    long commits = 0;
    for (int frame = 32; frame < log.limit(); frame += 24 + log.getInt(8)) {
      commits += log.getInt(frame + 4) == 0 ? 0 : 1;
    }
    return commits;
  }

  /** Only a transaction that writes takes a number. */
  private static long nextTransaction(Connection connection) throws SQLException {
    try (Statement statement = connection.createStatement();
        ResultSet row =
            statement.executeQuery("SELECT txid_snapshot_xmax(txid_current_snapshot())")) {
      row.next();
      return row.getLong(1);
    }
  }

  @Override
  public void close() throws SQLException {
    connection.close();
    store.close();
  }
}
