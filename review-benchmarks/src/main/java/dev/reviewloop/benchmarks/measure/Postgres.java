package dev.reviewloop.benchmarks.measure;

import com.zaxxer.hikari.HikariDataSource;
import dev.reviewloop.jdbc.JdbcStore;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Optional;

/** The server that {@code bin/with-postgres} provides. */
public final class Postgres {
  private Postgres() {}

  public static boolean isThere() {
    return System.getenv("REVIEW_TEST_POSTGRES_URL") != null;
  }

  /** Returns a pool on a new, migrated schema, if there is a server. */
  public static Optional<HikariDataSource> freshSchema() throws SQLException {
    String url = System.getenv("REVIEW_TEST_POSTGRES_URL");
    if (url == null) {
      return Optional.empty();
    }
    var pool = new HikariDataSource();
    pool.setJdbcUrl(url);
    pool.setMaximumPoolSize(4);
    String schema = "benchmark_" + Long.toUnsignedString(System.nanoTime());
    pool.setSchema(schema);
    try (Connection connection = pool.getConnection();
        Statement statement = connection.createStatement()) {
      statement.execute("CREATE SCHEMA " + schema);
    }
    JdbcStore.migrate(pool);
    return Optional.of(pool);
  }
}
