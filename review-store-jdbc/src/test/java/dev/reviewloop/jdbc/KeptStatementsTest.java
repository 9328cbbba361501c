package dev.reviewloop.jdbc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KeptStatementsTest {
  private final Connection connection = DriverManager.getConnection("jdbc:sqlite::memory:");
  private final KeptStatements kept = new KeptStatements();
  private final Sql sql = new Sql(connection, rows -> rows, kept);

  KeptStatementsTest() throws SQLException {}

  @AfterEach
  void close() throws SQLException {
    connection.close();
  }

  @Test
  void aKeptStatementHoldsNoValueOfItsLastRun() throws SQLException {
    assertThat(sql.number("SELECT length(?)", "secret")).isEqualTo(6);

    assertThat(sql.number("SELECT length(?)")).isZero();
  }

  @Test
  void aQueryMayRunInsideItself() throws SQLException {
    String query = "SELECT ? + column1 FROM (VALUES (1), (2))";
    List<Integer> found = new ArrayList<>();
    sql.number(query, 0);

    sql.each(query, 0, row -> found.addAll(sql.list(query, in -> in.getInt(1), row.getInt(1))), 10);

    assertThat(found).containsExactly(12, 13, 13, 14);
  }

  @Test
  void aStatementWorksAgainAfterItHasFailed() throws SQLException {
    sql.execute("CREATE TABLE t (n INTEGER PRIMARY KEY)");
    String insert = "INSERT INTO t VALUES (?)";
    sql.update(insert, 1);

    assertThatThrownBy(() -> sql.batch(insert, List.of(1, 2), n -> new Object[] {n}))
        .isInstanceOf(SQLException.class);
    sql.batch(insert, List.of(3, 4), n -> new Object[] {n});
    sql.update(insert, 5);

    assertThat(sql.list("SELECT n FROM t", row -> row.getInt(1))).containsExactly(1, 3, 4, 5);
  }

  @Test
  void theStatementThatRanLongestAgoIsClosedToMakeRoom() throws SQLException {
    PreparedStatement first = connection.prepareStatement("SELECT 0");
    kept.keep("SELECT 0", first);
    for (int n = 1; n < KeptStatements.MOST; n++) {
      sql.number("SELECT " + n);
    }
    assertThat(first.isClosed()).isFalse();

    sql.number("SELECT -1");

    assertThat(first.isClosed()).isTrue();
    assertThat(sql.number("SELECT 0")).isZero();
  }

  @Test
  void theStoresOwnConnectionsSyncFullyWaitAndOverwriteWhatIsDeleted(@TempDir Path folder) {
    Database database = Database.on(new SqliteFile(folder.resolve("review.db")));

    List<Long> settings =
        database.write(
            own ->
                List.of(
                    own.number("PRAGMA synchronous"),
                    own.number("PRAGMA busy_timeout"),
                    own.number("PRAGMA secure_delete")));
    database.close();

    assertThat(settings).containsExactly(2L, 30_000L, 1L);
  }
}
