package dev.reviewloop.cli.faults;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;

@EnabledIfEnvironmentVariable(
    named = PostgresFaultTest.CONTROL,
    matches = ".+",
    disabledReason = "needs a server that it may stop: run under bin/with-postgres")
@Tag("slow")
final class PostgresFaultTest extends FaultSuite {
  static final String CONTROL = "REVIEW_TEST_POSTGRES_CONTROL";

  @Override
  String emptyDatabase() throws SQLException {
    return emptySchema();
  }

  static String emptySchema() throws SQLException {
    String server = System.getenv("REVIEW_TEST_POSTGRES_URL");
    String schema = "test_" + UUID.randomUUID().toString().replace("-", "");
    try (Connection connection = DriverManager.getConnection(server);
        Statement statement = connection.createStatement()) {
      statement.execute("CREATE SCHEMA " + schema);
    }
    return server + "&currentSchema=" + schema;
  }

  @Override
  String tablesQuery() {
    return "SELECT tablename FROM pg_tables WHERE schemaname = current_schema()";
  }

  /** Stops the server with no checkpoint, so that it must recover from its log. */
  @Override
  AutoCloseable outage(String url, List<Child> hosts) throws Exception {
    control("stop");
    return () -> {
      try {
        for (Child host : hosts) {
          host.await("away");
        }
      } finally {
        control("start");
      }
    };
  }

  static void control(String action) throws IOException, InterruptedException {
    Process control =
        new ProcessBuilder("bash", System.getenv(CONTROL), action)
            .redirectErrorStream(true)
            .start();
    String output = new String(control.getInputStream().readAllBytes(), UTF_8);
    assertThat(control.waitFor()).as(output).isZero();
  }
}
