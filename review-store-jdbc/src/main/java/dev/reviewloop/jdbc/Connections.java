package dev.reviewloop.jdbc;

import static java.util.Objects.requireNonNull;

import java.sql.Connection;
import java.sql.SQLException;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/** Where connections come from. */
interface Connections {
  /** Returns the connections of a host, who closes its pool itself. */
  static Connections of(DataSource dataSource) {
    requireNonNull(dataSource, "dataSource");
    return () -> {
      Connection connection = dataSource.getConnection();
      return new Loan(connection, null, reusable -> connection.close());
    };
  }

  Loan borrow() throws SQLException;

  /** Closes the connections that the store opened itself. */
  default void close() {}

  /** Takes a connection back. One that has failed may be in any state, so it is not reusable. */
  interface Lender {
    void takeBack(boolean reusable) throws SQLException;
  }

  /** A connection that one thread has for one transaction. */
  final class Loan implements AutoCloseable {
    private final Connection connection;
    private final @Nullable KeptStatements kept;
    private final Lender lender;
    private boolean succeeded;

    Loan(Connection connection, @Nullable KeptStatements kept, Lender lender) {
      this.kept = kept;
      this.connection = connection;
      this.lender = lender;
    }

    /** Only the store's own connections have them. A host's pool decides that for its own. */
    @Nullable KeptStatements kept() {
      return kept;
    }

    <T> T use(Use<T> use) throws SQLException {
      T result = use.of(connection);
      succeeded = true;
      return result;
    }

    @Override
    public void close() throws SQLException {
      lender.takeBack(succeeded);
    }
  }

  /** Something done with a borrowed connection. */
  interface Use<T> {
    T of(Connection connection) throws SQLException;
  }
}
