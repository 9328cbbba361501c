package dev.reviewloop.testkit;

import static dev.reviewloop.testkit.Samples.NOON;
import static dev.reviewloop.testkit.Samples.micro;
import static dev.reviewloop.testkit.Samples.turn;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reviewloop.assessment.Assessment;
import dev.reviewloop.internal.capability.TurnIndex;
import dev.reviewloop.search.TurnFilter;
import dev.reviewloop.store.AssessmentStore;
import dev.reviewloop.store.Erasure;
import dev.reviewloop.store.SpotCheckStore;
import dev.reviewloop.store.Store;
import dev.reviewloop.store.TurnSearch;
import dev.reviewloop.store.TurnSearch.SortKey;
import dev.reviewloop.turn.Passage;
import dev.reviewloop.turn.Thumb;
import dev.reviewloop.turn.ToolCall;
import dev.reviewloop.turn.Turn;
import dev.reviewloop.turn.TurnFacts;
import dev.reviewloop.verdict.Resolution;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** {@link TurnSearch}, for a store that has it, and {@link TurnIndex} if it has that too. */
abstract class SearchContract extends CapabilityPart<TurnSearch> {
  private static final List<String> WORDS =
      List.of(
          "Refund",
          "refunds",
          "RÉFUNDED",
          "card",
          "car",
          "A-17",
          "order17",
          "Straße",
          "οδός",
          "我想申请退款",
          "环保",
          "환불을",
          "ต้องการคืนเงิน",
          "it's",
          "100%",
          "a_b",
          "\"OR\"",
          "NEAR(",
          "*",
          "😡",
          "\\",
          "!");
  private static final List<String> SEARCHES =
      Stream.concat(
              WORDS.stream(),
              Stream.of(
                  "refun",
                  "order",
                  "strasse",
                  "ΟΔΟΣ",
                  "退款",
                  "款",
                  "환불",
                  "คืนเงิน",
                  "card refund",
                  "absent",
                  "%",
                  "any"))
          .toList();

  SearchContract(Store store) {
    super(store, TurnSearch.class);
  }

  private void index() {
    store
        .capability(TurnIndex.class)
        .ifPresent(
            index -> {
              while (index.indexSome().isPresent()) {
                // Until it has been through every tenant.
              }
              assertThat(index.countUnindexed(tenant, 10)).isZero();
            });
  }

  private List<SortKey> keys(TurnFilter filter, int limit) {
    List<SortKey> keys = new ArrayList<>();
    List<SortKey> page;
    do {
      page =
          capability()
              .findKeys(tenant, filter, keys.isEmpty() ? null : keys.get(keys.size() - 1), limit);
      assertThat(page).hasSizeLessThanOrEqualTo(limit);
      keys.addAll(page);
    } while (page.size() == limit);
    return keys;
  }

  private static List<Turn> randomTurns(int from, int to) {
    var random = new Random(from);
    Supplier<String> word = () -> WORDS.get(random.nextInt(WORDS.size()));
    Supplier<String> name = () -> List.of("a", "A", "a ", "b%").get(random.nextInt(4));
    return IntStream.range(from, to)
        .mapToObj(
            i ->
                turn("t" + i, "c" + random.nextInt(5), random.nextInt(12)).toBuilder()
                    .message(word.get() + " " + word.get())
                    .response(word.get())
                    .userId(name.get())
                    .intent(name.get())
                    .model(name.get())
                    .promptVersion(name.get())
                    .knowledgeVersion(name.get())
                    .channel(name.get())
                    .skills(List.of(name.get()))
                    .nodePath(List.of(name.get()))
                    .toolCalls(List.of(ToolCall.of(name.get())))
                    .retrieved(List.of(Passage.of("text").withSource(name.get())))
                    .attribute("plan", name.get())
                    .error(random.nextBoolean())
                    .build())
        .toList();
  }

  private static Stream<TurnFilter> filters() {
    Supplier<TurnFilter.Builder> where = TurnFilter::builder;
    return Stream.concat(
            SEARCHES.stream().map(text -> where.get().text(text)),
            Stream.of(
                where.get(),
                where.get().from(micro(3)).to(micro(7)),
                where.get().from(Instant.MIN).to(Instant.MAX),
                where.get().turnIds(Set.of("t1", "t70", "none")),
                where.get().userId("a ").text("card"),
                where.get().conversationId("c1").to(micro(9)),
                where.get().intent("a"),
                where.get().intent("b%"),
                where.get().model("a").channel("A"),
                where.get().promptVersion("a").knowledgeVersion("a"),
                where.get().version("A"),
                where.get().skill("a").node("a"),
                where.get().tool("a").source("a"),
                where.get().attribute("plan", "a").from(micro(5)),
                where.get().error(true),
                where.get().error(false).handoff(false),
                where.get().thumb(Thumb.DOWN),
                where.get().thumb(Thumb.DOWN).handoff(true).model("a")))
        .map(TurnFilter.Builder::build);
  }

  @Test
  void noMatchIsMissingWhetherOrNotItIsIndexed() {
    turns.add(randomTurns(0, 60));
    index();
    turns.add(randomTurns(60, 100));
    TurnFacts later = TurnFacts.builder().feedback(Thumb.DOWN).handoff(true).build();
    IntStream.range(55, 65).forEach(i -> turns.attach("t" + i, later));
    List<Turn> all =
        capability().findTurns(tenant, IntStream.range(0, 100).mapToObj(i -> "t" + i).toList());

    assertThat(all).hasSize(100);
    filters()
        .forEach(
            filter ->
                assertThat(keys(filter, 40))
                    .as("%s", filter.text())
                    .isSorted()
                    .doesNotHaveDuplicates()
                    .containsAll(all.stream().filter(filter::matches).map(SortKey::of).toList()));
  }

  @Test
  void turnsThatShareATimeComeByTheirIdsCodePoints() {
    List<String> ids = List.of("😀", "\uFFFD", "é", "t9", "t10", "a ", "a", "A");
    turns.add(ids.stream().sorted().map(Samples::turn).toList());

    assertThat(keys(TurnFilter.all(), 3)).extracting(SortKey::turnId).isEqualTo(ids);
  }

  @Test
  void aTurnComesBackWholeAndOnlyToItsTenant() {
    Turn full =
        Samples.fullTurn(Samples.longestId(1))
            .userId(Samples.longestId(2))
            .message("needle")
            .build();
    turns.add(List.of(full));
    index();
    TurnFilter needle = TurnFilter.builder().text("needle").build();

    assertThat(keys(needle, 5)).containsExactly(SortKey.of(full));
    assertThat(capability().findTurns(tenant, List.of(full.id(), "none")))
        .containsExactly(turns.find(full.id()).orElseThrow());
    assertThat(capability().findKeys(tenant + "x", needle, null, 5)).isEmpty();
    assertThat(capability().findTurns(tenant + "x", List.of(full.id()))).isEmpty();
  }

  @Test
  void aTurnWithVeryManyWordsIsFoundByItsLast() {
    String words =
        IntStream.range(0, 20_000).mapToObj(i -> "w" + i).collect(Collectors.joining(" "));
    turns.add(List.of(turn("t").toBuilder().response(words).build()));
    index();

    assertThat(keys(TurnFilter.builder().text("w19999").build(), 5)).hasSize(1);
  }

  @Test
  void aSeatASpotCheckAndAResolutionEachMakeATurnJudged() {
    turns.add(List.of(turn("seated"), turn("checked"), turn("resolved", "c", 0), turn("plain")));
    List<String> judged = new ArrayList<>(List.of("seated"));
    store
        .queues(tenant)
        .publish(
            Samples.draw(1, Samples.DAY).seats(1).build(),
            List.of(Samples.seat(1, Samples.DAY, 0, Samples.item("seated").build())));
    store
        .capability(SpotCheckStore.class)
        .ifPresent(
            checks -> {
              checks.addReview(
                  tenant,
                  new SpotCheckStore.Change(
                      "checked",
                      0,
                      Samples.fullReview(),
                      List.of(),
                      Optional.empty(),
                      Optional.empty(),
                      Optional.empty()));
              checks.addResolution(tenant, "c", 0, Resolution.of(false, "ana").at(NOON));
              judged.addAll(List.of("checked", "resolved"));
            });

    assertThat(capability().findJudged(tenant, List.of("seated", "checked", "resolved", "plain")))
        .containsAll(judged);
  }

  @Test
  void noTurnWithTheAssessmentIsMissing() {
    turns.add(randomTurns(0, 2));
    index();
    turns.add(randomTurns(2, 4));
    store
        .capability(AssessmentStore.class)
        .ifPresent(
            assessments -> {
              assessments.put(
                  tenant,
                  Stream.of("t1", "t2")
                      .map(id -> Assessment.builder(id, "judge", 0.3).at(NOON).build())
                      .toList());
              var wanted =
                  TurnFilter.builder().assessment("Judge").assessmentMin(0.3).assessmentMax(0.3);

              assertThat(keys(wanted.build(), 5)).extracting(SortKey::turnId).contains("t1", "t2");
              for (Turn turn : capability().findTurns(tenant, List.of("t1", "t2"))) {
                assertThat(keys(wanted.model(turn.model().orElseThrow()).build(), 5))
                    .contains(SortKey.of(turn));
              }
            });
  }

  @Test
  void whatIsErasedOrPurgedIsNoLongerNamed() {
    turns.add(
        Stream.of(turn("erased", "gone", 9), turn("purged", null, 1), turn("kept", null, 9))
            .map(turn -> turn.toBuilder().message("needle").build())
            .toList());
    index();

    store.privacy(tenant).erase(Erasure.ofConversation("gone", NOON));
    store.privacy(tenant).purge(micro(5));

    assertThat(keys(TurnFilter.builder().text("needle").build(), 5))
        .extracting(SortKey::turnId)
        .containsExactly("kept");
  }
}
