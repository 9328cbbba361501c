package dev.reviewloop.cli.faults;

import dev.reviewloop.jdbc.Dialect;
import java.sql.SQLException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;

@EnabledIfEnvironmentVariable(
    named = "REVIEW_TEST_POSTGRES_URL",
    matches = ".+",
    disabledReason = "needs a server: run under bin/with-postgres")
@Tag("slow")
final class PostgresUpgradeTest extends UpgradeSuite {
  PostgresUpgradeTest() {
    super(Dialect.POSTGRESQL);
  }

  @Override
  String releasedDatabase() throws SQLException {
    String url = PostgresFaultTest.emptySchema();
    release.fill(url, dialect);
    return url;
  }
}
