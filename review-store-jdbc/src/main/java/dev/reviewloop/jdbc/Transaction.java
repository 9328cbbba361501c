package dev.reviewloop.jdbc;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** One transaction. Closing it rolls back what was not committed, and restores the connection. */
final class Transaction implements AutoCloseable {
  /** Takes back one change to the connection. */
  interface Undo {
    void run() throws SQLException;
  }

  private final Connection connection;
  private final Engine engine;
  private final @Nullable KeptStatements kept;
  private final Deque<Undo> undos = new ArrayDeque<>();
  private boolean open;

  Transaction(Connection connection, Engine engine) {
    this(connection, engine, null);
  }

  Transaction(Connection connection, Engine engine, @Nullable KeptStatements kept) {
    this.connection = connection;
    this.engine = engine;
    this.kept = kept;
  }

  Connection connection() {
    return connection;
  }

  /** Whether the store opened the connection, so that nobody else has changed its settings. */
  boolean isOnOwnConnection() {
    return kept != null;
  }

  void onClose(Undo undo) {
    undos.push(undo);
  }

  /** Sets autocommit until this closes. */
  void autoCommit(boolean on) throws SQLException {
    if (connection.getAutoCommit() != on) {
      connection.setAutoCommit(on);
      onClose(() -> connection.setAutoCommit(!on));
    }
  }

  <T> T run(boolean writes, Database.Work<T> work) throws SQLException {
    engine.begin(this, writes);
    open = true;
    T result = work.run(new Sql(connection, engine::fetchSize, kept));
    engine.commit(connection);
    open = false;
    return result;
  }

  @Override
  public void close() throws SQLException {
    try {
      if (open) {
        engine.rollBack(connection);
      }
    } finally {
      while (!undos.isEmpty()) {
        undos.pop().run();
      }
    }
  }
}
