package dev.reviewloop.jdbc;

import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/** Runs each piece of work in its own transaction, on one borrowed connection. */
final class Database {
  /** Statements with a result. */
  interface Work<T> {
    T run(Sql sql) throws SQLException;
  }

  private final Connections connections;
  private final Engine engine;
  private final @Nullable SchemaWatch watch;

  private Database(Connections connections, Engine engine, @Nullable SchemaWatch watch) {
    this.connections = connections;
    this.engine = engine;
    this.watch = watch;
  }

  /** Connects once, to learn the kind of database and make it ready. */
  static Database on(Connections connections) {
    try (Connections.Loan loan = connections.borrow()) {
      return loan.use(
          connection -> {
            Engine engine = Engine.of(connection);
            try {
              engine.prepare(connection);
            } catch (SQLException e) {
              throw Failures.ofStatement(engine, e);
            }
            return new Database(connections, engine, null);
          });
    } catch (SQLException e) {
      throw Failures.ofConnecting(e);
    }
  }

  /** Returns this database, with a check of its schema before the work of each transaction. */
  Database watchedBy(SchemaWatch watch) {
    return new Database(connections, engine, watch);
  }

  Engine engine() {
    return engine;
  }

  <T> T read(Work<T> work) {
    return transact(false, work);
  }

  <T> T write(Work<T> work) {
    return engine.inWritersTurn(() -> transact(true, work));
  }

  /** Removes what copies of deleted rows it can. */
  void scrub() {
    try (Connections.Loan loan = borrow()) {
      loan.use(
          connection -> {
            engine.scrub(connection);
            return true;
          });
    } catch (SQLException e) {
      throw Failures.ofStatement(engine, e);
    }
  }

  void close() {
    connections.close();
  }

  private <T> T transact(boolean writes, Work<T> work) {
    try (Connections.Loan loan = borrow()) {
      return loan.use(
          connection -> {
            try (Transaction transaction = new Transaction(connection, engine, loan.kept())) {
              return transaction.run(writes, sql -> runWatched(sql, work));
            }
          });
    } catch (SQLException e) {
      throw Failures.ofStatement(engine, e);
    }
  }

  private <T> T runWatched(Sql sql, Work<T> work) throws SQLException {
    if (watch != null) {
      watch.checkIfDue(sql);
    }
    return work.run(sql);
  }

  private Connections.Loan borrow() {
    try {
      return connections.borrow();
    } catch (SQLException e) {
      throw Failures.ofConnecting(e);
    }
  }
}
