package dev.reviewloop.jdbc;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reviewloop.store.Erasure;
import dev.reviewloop.store.Store;
import dev.reviewloop.store.TurnStore;
import dev.reviewloop.store.Watermark;
import dev.reviewloop.store.Window;
import dev.reviewloop.turn.Turn;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;

/** Hosts that store large batches for one tenant, while it is read in windows and erases a user. */
final class RacingWriters {
  private static final Instant NOON = Instant.parse("2026-01-05T12:00:00Z");
  private static final int HOSTS = 3;
  private static final int BATCHES = 4;

  private RacingWriters() {}

  static void assertEachTurnCountsOnce(Store store) throws Exception {
    String tenant = Databases.uniqueName();
    TurnStore turns = store.turns(tenant);
    List<String> added = new ArrayList<>(turns.add(List.of(turn("first"))));
    List<String> seen = new ArrayList<>();
    ExecutorService threads = Executors.newCachedThreadPool();
    try {
      List<Future<List<String>>> hosts =
          IntStream.range(0, HOSTS)
              .mapToObj(host -> threads.submit(() -> write(turns, host)))
              .toList();
      Watermark after = Watermark.START;
      boolean erased = false;
      for (boolean last = false; !last; ) {
        last = hosts.stream().allMatch(Future::isDone);
        var upTo = new Watermark(turns.lastArrival(), NOON.plusSeconds(1));
        turns.summarize(new Window(after, upTo), turn -> seen.add(turn.id()));
        after = upTo;
        if (!erased && seen.size() > 1) {
          store.privacy(tenant).erase(Erasure.ofUser("ann", NOON));
          erased = true;
        }
      }
      for (Future<List<String>> host : hosts) {
        added.addAll(host.get());
      }
    } finally {
      threads.shutdown();
    }

    List<String> given = new ArrayList<>(List.of("first"));
    IntStream.range(0, HOSTS * BATCHES).forEach(i -> given.addAll(ids(i / BATCHES, i % BATCHES)));
    List<String> kept = others(given).stream().distinct().toList();
    List<String> stored = new ArrayList<>();
    turns.summarize(
        new Window(Watermark.START, new Watermark(Long.MAX_VALUE, NOON.plusSeconds(1))),
        turn -> stored.add(turn.id()));
    assertThat(stored.stream().sorted().toList()).isEqualTo(kept);
    assertThat(others(added)).isEqualTo(kept);
    assertThat(others(seen)).isEqualTo(kept);
    assertThat(turns.nodeTraffic(LocalDate.EPOCH).get("root").turns()).isEqualTo(added.size());
  }

  private static List<String> write(TurnStore turns, int host) {
    List<String> added = new ArrayList<>();
    for (int batch = 0; batch < BATCHES; batch++) {
      added.addAll(turns.add(ids(host, batch).stream().map(RacingWriters::turn).toList()));
    }
    return added;
  }

  /** In every other batch, the hosts share some ids, each in an order of its own. */
  private static List<String> ids(int host, int batch) {
    List<String> ids = new ArrayList<>(List.of("ann/" + host + "/" + batch));
    for (int i = 0; i < TurnInserts.FEWEST_BEFORE_THE_LOCK + 60 * host; i++) {
      ids.add(batch + "/" + i + (batch % 2 == 1 && i % 10 == 0 ? "" : "/" + host));
    }
    Collections.shuffle(ids, new Random(host));
    return ids;
  }

  private static List<String> others(List<String> ids) {
    return ids.stream().filter(id -> !id.startsWith("ann")).sorted().toList();
  }

  private static Turn turn(String id) {
    return Turn.builder()
        .id(id)
        .at(NOON)
        .userId(id.startsWith("ann") ? "ann" : "bob")
        .nodePath(List.of("root"))
        .instructions("Be brief.")
        .build();
  }
}
