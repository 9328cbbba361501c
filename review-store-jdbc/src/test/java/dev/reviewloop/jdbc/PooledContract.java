package dev.reviewloop.jdbc;

import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import dev.reviewloop.store.Store;
import dev.reviewloop.store.TurnStore;
import dev.reviewloop.testkit.StoreContract;
import dev.reviewloop.turn.Turn;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInfo;

/** The contract on a pool that all the tests of a class share. */
abstract class PooledContract extends StoreContract {
  private static final Map<Class<?>, HikariDataSource> POOLS = new ConcurrentHashMap<>();

  /** Returns a pool on an empty database. It may be called before the subclass's constructor. */
  abstract HikariDataSource newPool();

  @AfterAll
  static void closePool(TestInfo test) {
    Optional.ofNullable(POOLS.remove(test.getTestClass().orElseThrow()))
        .ifPresent(HikariDataSource::close);
  }

  @Override
  protected Store openStore() {
    HikariDataSource pool = POOLS.computeIfAbsent(getClass(), unused -> newPool());
    JdbcStore.migrate(pool);
    return JdbcStore.of(pool);
  }

  @Test
  void hostsThatRaceWithLargeBatchesCountEachTurnOnce() throws Exception {
    try (Store store = openStore()) {
      RacingWriters.assertEachTurnCountsOnce(store);
    }
  }

  @Test
  void longIdsThatDifferOnlyAtTheirEndAreStillInOrder() {
    String stem = "😀".repeat(599);
    List<Turn> inOrder = new ArrayList<>();
    for (String conversation : List.of("a", "b")) {
      for (int i = 0; i < 3; i++) {
        // The two conversations overlap in time.
        inOrder.add(
            Turn.builder()
                .id(stem + inOrder.size())
                .conversationId(stem + conversation)
                .at(Instant.ofEpochSecond(i / 2))
                .build());
      }
    }
    try (Store store = openStore()) {
      TurnStore turns = store.turns(Databases.uniqueName());
      Stream.of(5, 1, 4, 0, 3, 2).forEach(i -> turns.add(List.of(inOrder.get(i))));
      List<Turn> seen = new ArrayList<>();

      turns.scan(FailureSuite.ALL, (turn, inWindow) -> seen.add(turn));

      assertThat(seen).isEqualTo(inOrder);
    }
  }
}
