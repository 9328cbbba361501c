package dev.reviewloop.jdbc;

import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import java.sql.Connection;
import java.sql.SQLException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.postgresql.PGConnection;
import org.postgresql.ds.PGSimpleDataSource;

@EnabledIfEnvironmentVariable(
    named = PgBouncerContractTest.URL,
    matches = ".+",
    disabledReason = "needs a pooler: run under bin/with-postgres bin/with-pgbouncer")
@Tag("slow")
class PgBouncerContractTest extends PooledContract {
  static final String URL = "REVIEW_TEST_PGBOUNCER_URL";

  @Override
  HikariDataSource newPool() {
    return Databases.pool(emptyDatabase(), 8, true);
  }

  @Test
  void theHostGetsItsConnectionBackWithItsOwnThreshold() throws SQLException {
    try (Connection connection = emptyDatabase().getConnection()) {
      connection.unwrap(PGConnection.class).setPrepareThreshold(1);

      JdbcStore.migrate(Databases.lending(connection));

      assertThat(connection.unwrap(PGConnection.class).getPrepareThreshold()).isEqualTo(1);
      assertThat(
              new Sql(connection)
                  .number(
                      "SELECT COUNT(*) FROM pg_prepared_statements WHERE statement !~ 'pg_prep'"))
          .isZero();
    }
  }

  @Test
  void aDirectConnectionIsNotTakenForAPooledOne() throws SQLException {
    try (Connection direct = Databases.postgres().getConnection();
        Transaction outside = new Transaction(direct, new PostgresEngine())) {
      assertThat(PostgresPooler.behind(outside)).isEmpty();
    }
  }

  @Test
  void aSchemaThatThePoolerIgnoresIsRefusedUntilTheServerSetsIt() {
    PGSimpleDataSource direct = Databases.postgresDatabase("");
    Databases.execute(direct, "CREATE SCHEMA staging");
    PGSimpleDataSource ignored = through(direct);
    ignored.setCurrentSchema("staging");

    MigrationSuite.assertRefused(() -> JdbcStore.migrate(ignored), "staging", "ALTER ROLE");

    PGSimpleDataSource other = Databases.postgresDatabase("");
    Databases.execute(
        other,
        "CREATE SCHEMA staging; ALTER ROLE review IN DATABASE %s SET search_path = staging"
            .formatted(other.getDatabaseName()));
    JdbcStore.migrate(through(other));
    assertThat(Databases.query(other, "SELECT version FROM staging.review_schema")).contains("1");
  }

  private static PGSimpleDataSource emptyDatabase() {
    return through(Databases.postgresDatabase(""));
  }

  private static PGSimpleDataSource through(PGSimpleDataSource direct) {
    var pooled = new PGSimpleDataSource();
    pooled.setUrl(System.getenv(URL));
    pooled.setDatabaseName(direct.getDatabaseName());
    return pooled;
  }
}
