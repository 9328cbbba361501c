package dev.reviewloop.jdbc;

import static java.util.concurrent.CompletableFuture.supplyAsync;
import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import dev.reviewloop.store.Erasure;
import dev.reviewloop.store.Store;
import dev.reviewloop.store.TurnStore;
import dev.reviewloop.turn.Turn;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import javax.sql.DataSource;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.postgresql.ds.PGSimpleDataSource;

/** Large batches, which are inserted before their tenant's lock is taken. */
@NeedsPostgres
@Timeout(120)
class PostgresWritersTest {
  private static final Instant NOON = Instant.parse("2026-01-05T12:00:00Z");
  private static final int LARGE = TurnInserts.FEWEST_BEFORE_THE_LOCK;

  /** Its waits outlast any test. */
  private static HikariDataSource patient;

  private static HikariDataSource usual;
  private static PGSimpleDataSource database;

  private final String tenant = Databases.uniqueName();
  private final List<CompletableFuture<Set<String>>> others = new ArrayList<>();
  private final Store store = JdbcStore.of(patient);
  private final TurnStore turns = store.turns(tenant);

  @BeforeAll
  static void createTables() {
    database = Databases.postgresDatabase("");
    usual = pool(database);
    JdbcStore.migrate(usual);
    patient = pool(withOptions("-c deadlock_timeout=1h"));
  }

  @AfterAll
  static void closePools() {
    usual.close();
    patient.close();
  }

  @BeforeEach
  void storeAFirstTurn() {
    turns.add(List.of(turn("first")));
  }

  @Test
  void twoBatchesAreInsertedAtOnceAndArriveInTheOrderInWhichTheyBegan() {
    Set<String> added =
        addPausing(
            batch("a"),
            () -> {
              start(turns, batch("b"));
              awaitWaiter("advisory");
              assertThat(turns.lastArrival()).isEqualTo(1);
            });

    assertThat(added).hasSize(LARGE);
    assertThat(others.get(0).join()).hasSize(LARGE);
    assertThat(arrival("a100")).isEqualTo(2048);
    assertThat(arrival("b100")).isEqualTo(3072).isEqualTo(turns.lastArrival());
  }

  @Test
  void aSmallBatchDoesNotWaitForALargeOne() {
    addPausing(batch("a"), () -> turns.add(List.of(turn("small"))));

    assertThat(arrival("small")).isEqualTo(2);
    assertThat(arrival("a100")).isEqualTo(2048).isEqualTo(turns.lastArrival());
  }

  @Test
  void anErasureBarsTurnsThatWereInsertedAndNotYetCommitted() {
    List<Turn> batch = new ArrayList<>(batch("a"));
    batch.add(turn("hers").toBuilder().userId("ann").build());

    Set<String> added =
        addPausing(batch, () -> store.privacy(tenant).erase(Erasure.ofUser("ann", NOON)));

    assertThat(added).hasSize(LARGE).doesNotContain("hers");
    assertThat(turns.find("hers")).isEmpty();
  }

  @Test
  void aBatchGivesWayAtOnceToAHolderOfTheLockWhoWaitsForItsRow() {
    Set<String> added =
        addPausing(
            batch("a"),
            () -> {
              start(turns, List.of(turn("a150")));
              awaitWaiter("transactionid");
            });

    assertThat(others.get(0).join()).containsExactly("a150");
    assertThat(added).hasSize(LARGE - 1).doesNotContain("a150");
  }

  @Test
  void aBatchWhoseNumberWasPassedGetsAHigherOne() {
    String pass = "UPDATE review_arrival SET last_arrival = 2048 WHERE tenant = '" + tenant + "'";

    assertThat(addPausing(batch("a"), () -> Databases.execute(usual, pass))).hasSize(LARGE);

    assertThat(arrival("a100")).isEqualTo(2049);
  }

  @Test
  void aHostThatStallsInABatchMakesTheOthersLockFirstForAWhile() {
    TurnStore other = JdbcStore.of(usual).turns(tenant);

    addPausing(batch("a"), () -> other.add(batch("b")));
    other.add(batch("c"));

    assertThat(arrival("b100")).isEqualTo(2);
    assertThat(arrival("a100")).isEqualTo(2048);
    assertThat(arrival("c100")).isEqualTo(2049);
  }

  @Test
  void theFirstReleaseMayInsertTheSameIdsInAnotherOrder() throws SQLException {
    try (Connection older = usual.getConnection()) {
      older.setAutoCommit(false);
      var sql = new Sql(older);
      TenantLock.takeWithArrival(sql, new PostgresEngine(), List.of(tenant));
      insert(sql, "a199");
      start(JdbcStore.of(usual).turns(tenant), batch("a"));
      awaitWaiter("transactionid");

      insert(sql, "a100");
      older.commit();
    }

    assertThat(others.get(0).join()).hasSize(LARGE - 2).doesNotContain("a100", "a199");
  }

  @Test
  void aRoleThatMayNotSeeLocksTakesTheLockFirst() {
    String role = Databases.uniqueName();
    Databases.execute(
        usual,
        "CREATE ROLE %1$s; GRANT ALL ON ALL TABLES IN SCHEMA public TO %1$s; REVOKE ALL ON pg_locks FROM PUBLIC"
            .formatted(role));

    JdbcStore.of(withOptions("-c role=" + role)).turns(tenant).add(batch("a"));

    assertThat(arrival("a100")).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource({"0, 30s", "7s, 7s", "1h, 30s"})
  void aBatchKeepsTheHostsStatementTimeoutIfThatIsShorter(String ofHost, String inBatch)
      throws SQLException {
    String options = "-c deadlock_timeout=1min -c statement_timeout=" + ofHost;
    try (Connection connection = withOptions(options).getConnection()) {
      connection.setAutoCommit(false);
      var sql = new Sql(connection);

      assertThat(ReservedArrival.reserve(sql, tenant)).isPresent();

      assertThat(sql.list("SHOW statement_timeout", TenantRows.TEXT)).containsExactly(inBatch);
    }
  }

  @Test
  void ofTwoTurnsWithOneIdTheFirstIsKept() {
    List<Turn> batch = new ArrayList<>(batch("b"));
    batch.add(turn("a").toBuilder().message("first").build());
    batch.add(turn("a").toBuilder().message("second").build());

    assertThat(turns.add(batch)).hasSize(LARGE + 1);

    assertThat(turns.find("a").map(Turn::message)).contains("first");
  }

  @Test
  void anIdThatIsStoredAlreadyCostsNoSecondTry() {
    turns.add(List.of(turn("a150")));

    assertThat(turns.add(batch("a"))).hasSize(LARGE - 1).doesNotContain("a150");

    assertThat(arrival("a100")).isEqualTo(2048);
  }

  @Test
  void hostsThatRaceCountEachTurnOnce() throws Exception {
    RacingWriters.assertEachTurnCountsOnce(JdbcStore.of(usual));
  }

  /** Adds a batch, and does something else once its rows are inserted. */
  private Set<String> addPausing(List<Turn> batch, Runnable meanwhile) {
    try (Connection real = patient.getConnection()) {
      var pausing =
          (Connection)
              Proxy.newProxyInstance(
                  getClass().getClassLoader(),
                  new Class<?>[] {Connection.class},
                  (proxy, method, arguments) -> {
                    if (arguments != null && ("" + arguments[0]).contains("xact_lock_shared")) {
                      meanwhile.run();
                    }
                    try {
                      return method.invoke(real, arguments);
                    } catch (InvocationTargetException e) {
                      throw e.getCause();
                    }
                  });
      return JdbcStore.of(Databases.lending(pausing)).turns(tenant).add(batch);
    } catch (SQLException e) {
      throw new AssertionError(e);
    }
  }

  private void start(TurnStore host, List<Turn> batch) {
    others.add(supplyAsync(() -> host.add(batch), work -> new Thread(work).start()));
  }

  private static void awaitWaiter(String event) {
    String waiting =
        "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND wait_event = ?";
    try (Connection connection = usual.getConnection()) {
      while (new Sql(connection).number(waiting, event) == 0) {
        assertThat(Thread.interrupted()).isFalse();
      }
    } catch (SQLException e) {
      throw new AssertionError(e);
    }
  }

  private void insert(Sql sql, String id) throws SQLException {
    Object[] row = TurnRow.values(tenant, turn(id));
    TurnRow.setArrival(row, 2);
    assertThat(new PostgresEngine().insertIfNew(sql, TurnRow.INSERT, row)).isTrue();
  }

  private long arrival(String id) {
    String query = "SELECT arrival FROM review_turn WHERE tenant = ? AND id = ?";
    return Long.parseLong(Databases.query(usual, query, tenant, id).get(0));
  }

  private static HikariDataSource pool(DataSource source) {
    HikariDataSource pool = Databases.pool(source, 5, true);
    pool.setMinimumIdle(0);
    return pool;
  }

  private static PGSimpleDataSource withOptions(String options) {
    var source = new PGSimpleDataSource();
    source.setUrl(System.getenv(Databases.POSTGRES_URL));
    source.setDatabaseName(database.getDatabaseName());
    source.setOptions(options);
    return source;
  }

  private static List<Turn> batch(String prefix) {
    return IntStream.range(100, 100 + LARGE).mapToObj(i -> turn(prefix + i)).toList();
  }

  private static Turn turn(String id) {
    return Turn.builder().id(id).at(NOON).build();
  }
}
