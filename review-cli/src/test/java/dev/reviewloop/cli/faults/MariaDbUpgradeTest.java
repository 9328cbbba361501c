package dev.reviewloop.cli.faults;

import dev.reviewloop.jdbc.Dialect;
import java.sql.SQLException;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;

@EnabledIfEnvironmentVariable(
    named = MariaDbUpgradeTest.URL,
    matches = ".+",
    disabledReason = "needs a server: run under bin/with-mariadb")
@Tag("slow")
final class MariaDbUpgradeTest extends UpgradeSuite {
  static final String URL = "REVIEW_TEST_MARIADB_URL";

  MariaDbUpgradeTest() {
    super(Dialect.MARIADB);
  }

  @Override
  String releasedDatabase() throws SQLException {
    String server = System.getenv(URL);
    String name = "upgrade_" + UUID.randomUUID().toString().replace("-", "");
    FirstRelease.execute(server, List.of("CREATE DATABASE " + name));
    String url = server.replaceFirst("/\\w*\\?", "/" + name + "?");
    release.fill(url, dialect);
    return url;
  }

  /** The server cannot roll back DDL, so each statement may leave the tables in another state. */
  @Override
  IntStream killPoints(int statements) {
    return IntStream.rangeClosed(1, statements);
  }
}
