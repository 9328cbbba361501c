package dev.reviewloop.internal.selection.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reviewloop.internal.capability.FetchedTurn;
import dev.reviewloop.store.AssessmentStore;
import dev.reviewloop.store.StoreException;
import dev.reviewloop.turn.Turn;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

class ScoringThreadsProperties {
  private static final long MB = 1 << 20;

  private record Collector(List<Turn> turns) implements AssessmentStore.Visitor {
    @Override
    public void visit(Turn turn, boolean inWindow, Map<String, Double> values) {
      turns.add(turn);
    }
  }

  @Property(seed = "1", tries = 25)
  void eachConversationGoesWholeAndInOrderToOneThread(
      @ForAll @Size(max = 12) List<@IntRange(min = 1, max = 300) Integer> lengths,
      @ForAll @IntRange(min = 1, max = 4) int threads) {
    List<List<Turn>> conversations = new ArrayList<>();
    for (int length : lengths) {
      List<Turn> turns = new ArrayList<>();
      String id = "c" + conversations.size();
      for (int i = 0; i < length; i++) {
        turns.add(Turn.builder().id(id + "-" + i).conversationId(id).build());
      }
      conversations.add(turns);
    }
    List<Turn> all = conversations.stream().flatMap(List::stream).toList();

    List<List<Turn>> seen = deal(all, threads);

    assertThat(seen.stream().mapToInt(List::size).sum()).isEqualTo(all.size());
    assertThat(conversations)
        .allMatch(
            turns -> seen.stream().anyMatch(own -> Collections.indexOfSubList(own, turns) >= 0));
  }

  @Example
  void turnsWithNoConversationAreSharedOut() {
    List<Turn> turns = Collections.nCopies(6 * ScoringThread.BATCH, Turn.builder().build());

    assertThat(deal(turns, 3)).map(List::size).containsOnly(2 * ScoringThread.BATCH);
  }

  @Example
  void largeTurnsAreSharedOutAFewAtATime() {
    Turn large = Turn.builder().message("a".repeat(ScoringThread.BATCH_CHARACTERS / 2 + 1)).build();

    assertThat(deal(Collections.nCopies(4, large), 2)).map(List::size).containsExactly(2, 2);
  }

  @Example
  void aRowThatCannotBeParsedFailsTheScanWithTheStoresOwnException() {
    StoreException damaged = StoreException.refused("A row is damaged", null);
    FetchedTurn.Visitor parser =
        (turn, inWindow, values) -> {
          throw damaged;
        };

    try (var threads = new ScoringThreads(List.of(parser), Thread::new)) {
      threads.visit(Turn.builder().build(), true);
      assertThatThrownBy(threads::finish).isSameAs(damaged);
    }
  }

  @Example
  void aSmallHeapOrManySeatsLeaveRoomForFewerThreads() {
    assertThat(ScoringThreads.count(2, 128 * MB, 60)).isEqualTo(2);
    assertThat(ScoringThreads.count(64, 128 * MB, 60)).isEqualTo(3);
    assertThat(ScoringThreads.count(64, 4096 * MB, 60)).isEqualTo(8);
    assertThat(ScoringThreads.count(64, 512 * MB, 100_000)).isEqualTo(1);
  }

  private static List<List<Turn>> deal(List<Turn> turns, int count) {
    List<Collector> visitors =
        Stream.generate(() -> new Collector(new ArrayList<>())).limit(count).toList();
    try (var threads =
        new ScoringThreads(
            visitors.stream().map(FetchedTurn.Visitor::ofAssessed).toList(), Thread::new)) {
      turns.forEach(turn -> threads.visit(turn, true, Map.of()));
      threads.finish();
    }
    return visitors.stream().map(Collector::turns).toList();
  }
}
