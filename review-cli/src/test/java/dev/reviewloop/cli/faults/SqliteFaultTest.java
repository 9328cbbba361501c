package dev.reviewloop.cli.faults;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import org.junit.jupiter.api.Tag;

@Tag("slow")
final class SqliteFaultTest extends FaultSuite {
  @Override
  String emptyDatabase() {
    return "jdbc:sqlite:" + folder.resolve("review.db");
  }

  @Override
  String tablesQuery() {
    return "SELECT name FROM sqlite_master";
  }

  /** Holds the file's write lock. */
  @Override
  AutoCloseable outage(String url, List<Child> hosts) throws SQLException {
    Connection connection = DriverManager.getConnection(url);
    try (Statement statement = connection.createStatement()) {
      statement.execute("PRAGMA busy_timeout = 120000");
      statement.execute("BEGIN IMMEDIATE");
    }
    return connection;
  }
}
