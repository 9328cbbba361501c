package dev.reviewloop.jdbc;

import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import dev.reviewloop.ReviewLoop;
import dev.reviewloop.internal.capability.TurnIndex;
import dev.reviewloop.search.TurnFilter;
import dev.reviewloop.store.Store;
import dev.reviewloop.store.TurnSearch;
import dev.reviewloop.turn.Turn;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What a database with a text index does beyond the contract. */
abstract class TextIndexSuite {
  static final Instant NOON = Instant.parse("2026-03-02T12:00:00Z");
  static final String TENANT = ReviewLoop.DEFAULT_TENANT;

  DataSource source;
  HikariDataSource pool;
  Store store;
  ReviewLoop loop;

  abstract DataSource emptyDatabase();

  @BeforeEach
  void open() {
    source = emptyDatabase();
    JdbcStore.migrate(source);
    pool = Databases.pool(source, 1, true);
    store = JdbcStore.of(pool);
    // These tests say when to index, so the loop's own thread gets nothing to do.
    loop =
        ReviewLoop.builder()
            .store(store)
            .clock(() -> NOON)
            .threadFactory(unused -> new Thread(() -> {}))
            .build();
  }

  @AfterEach
  void close() {
    loop.close();
    pool.close();
  }

  static Turn.Builder turn(String id, String message) {
    return Turn.builder().id(id).userId(id).at(NOON.minusSeconds(60)).message(message);
  }

  void add(Turn.Builder... turns) {
    store.turns(TENANT).add(Stream.of(turns).map(Turn.Builder::build).toList());
  }

  private List<String> ids(TurnFilter.Builder filter) {
    return loop.search().turns(filter.build(), 3).items().stream()
        .map(found -> found.turn().id())
        .toList();
  }

  @Test
  void aLargeBatchGivesTheSamePagesBeforeDuringAndAfterItsIndexing() {
    // Enough for a common word, a busy user, and more turns at one time than a step takes.
    add(
        IntStream.range(10_000, 20_600)
            .mapToObj(
                i ->
                    turn("t" + i, i % 5000 == 7 ? "old Zébra" : i < 20_200 ? "old" : "new")
                        .userId("u" + i % 2)
                        .at(NOON.minusSeconds(9 - i / 2500)))
            .toArray(Turn.Builder[]::new));
    TurnIndex index = store.capability(TurnIndex.class).orElseThrow();

    for (Runnable step :
        List.<Runnable>of(
            () -> {},
            index::indexSome,
            loop.search()::index,
            () -> add(turn("late", "zebra").userId("u1")))) {
      step.run();
      assertThat(ids(TurnFilter.builder().text("zebra")))
          .containsExactly("t20007", "t15007", "t10007");
      assertThat(ids(TurnFilter.builder().text("old")))
          .containsExactly("t20199", "t20198", "t20197");
      assertThat(ids(TurnFilter.builder().userId("u0")))
          .containsExactly("t20598", "t20596", "t20594");
      assertThat(ids(TurnFilter.builder().userId("u1").text("zebra").to(NOON.minusSeconds(4))))
          .startsWith("t10007");
    }

    assertThat(Databases.query(source, "SELECT COUNT(*) FROM review_search_turn"))
        .containsExactly("10600");
    assertThat(ids(TurnFilter.builder().userId("u1").to(NOON.minusSeconds(30))))
        .containsExactly("late");
    assertThat(loop.search().turns(TurnFilter.builder().text("zebra").build(), 1).unindexed())
        .isEqualTo(1);
  }

  @Test
  void theIndexNarrowsASearchToItsMatches() {
    add(turn("a", "退款 refunds").model("m"), turn("b", "退货 card").model("n"));
    loop.search().index();
    TurnSearch search = store.capability(TurnSearch.class).orElseThrow();

    assertThat(
            List.of(
                TurnFilter.builder().text("退款"),
                TurnFilter.builder().text("REFUND"),
                TurnFilter.builder().model("m")))
        .allSatisfy(
            filter ->
                assertThat(search.findKeys(TENANT, filter.build(), null, 9))
                    .extracting(TurnSearch.SortKey::turnId)
                    .containsExactly("a"));
  }

  @Test
  void aTurnThatIsErasedWhileItIsBeingIndexedStaysOut() {
    add(turn("erased", "secret"), turn("kept", "plain"));
    Database database = Database.on(Connections.of(source));
    TextIndex index = TextIndex.of(database.engine()).orElseThrow();
    IndexStep step = database.read(sql -> IndexStep.read(new TenantRows(database, sql, TENANT)));

    loop.privacy().eraseUser("erased");
    boolean written =
        database.write(sql -> step.write(new TenantRows(database, sql, TENANT), index));
    loop.search().index();

    assertThat(written).isFalse();
    assertThat(Databases.query(source, "SELECT turn_id FROM review_search_turn"))
        .containsExactly("kept");
  }
}
