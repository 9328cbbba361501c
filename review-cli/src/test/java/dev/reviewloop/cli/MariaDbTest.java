package dev.reviewloop.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URL;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.UUID;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MariaDbTest extends CommandTest {
  private static final String URL = "REVIEW_TEST_MARIADB_URL";

  @Test
  @Tag("slow")
  @EnabledIfEnvironmentVariable(
      named = URL,
      matches = ".+",
      disabledReason = "needs a server: run under bin/with-mariadb")
  void aQueueIsBuiltOnceTheSchemaIsApplied() throws SQLException {
    String name = "cli_" + UUID.randomUUID().toString().replace("-", "");
    try (Connection server = DriverManager.getConnection(System.getenv(URL));
        Statement statement = server.createStatement()) {
      statement.execute("CREATE DATABASE " + name);
    }
    String url = System.getenv(URL).replaceFirst("/\\w*\\?", "/" + name + "?");

    assertThat(run("report", "--db", url).err()).contains("review schema --apply");
    assertThat(run("schema", "--apply", "--db", url).out()).contains("MariaDB database " + name);
    assertThat(run("import", turns(3), "--db", url).code()).isZero();
    assertThat(run("queue", "--day", DAY, "--json", "--db", url).json().get("turns").asInt())
        .isEqualTo(3);
  }

  @Test
  void aMissingDriverIsNamed() {
    Run run = run("report", "--db", "jdbc:mysql://localhost/shop");

    assertThat(run.code()).isEqualTo(1);
    assertThat(run.err()).contains("com.mysql:mysql-connector-j", "lib/");
  }

  @ParameterizedTest
  @CsvSource({"mariadb, utf8mb4_nopad_bin", "mysql, utf8mb4_0900_bin"})
  void schemaPrintsEachServersCollationWithoutConnecting(String dialect, String collation) {
    assertThat(run("schema", "--db", "jdbc:" + dialect + "://localhost/shop").out())
        .contains(collation);
    assertThat(ok("schema", "--dialect", dialect).get("sql").asText()).contains(collation);
  }
}
