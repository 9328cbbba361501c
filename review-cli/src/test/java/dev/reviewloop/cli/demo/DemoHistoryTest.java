package dev.reviewloop.cli.demo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reviewloop.ReviewLoop;
import dev.reviewloop.cli.storage.ForwardingStore;
import dev.reviewloop.eval.EvalCase;
import dev.reviewloop.label.IntentOffer;
import dev.reviewloop.label.IntentQuery;
import dev.reviewloop.label.IntentQueue;
import dev.reviewloop.label.IntentStats;
import dev.reviewloop.limit.Page;
import dev.reviewloop.queue.QueueSettings;
import dev.reviewloop.queue.SliceName;
import dev.reviewloop.report.Report;
import dev.reviewloop.report.Reports;
import dev.reviewloop.report.Targeting;
import dev.reviewloop.store.Draw;
import dev.reviewloop.store.Store;
import dev.reviewloop.store.Watermark;
import dev.reviewloop.store.Window;
import dev.reviewloop.turn.Turn;
import dev.reviewloop.verdict.Cause;
import dev.reviewloop.verdict.Verdict;
import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DemoHistoryTest {
  private static final Instant NOW = Instant.parse("2026-03-25T11:30:00Z");
  private static final Store STORE = filled(NOW, 1);

  private static Store filled(Instant now, long seed) {
    Store store = Store.inMemory();
    DemoHistory.fill(store, "shop", now, seed);
    return store;
  }

  private static Report report(Store store, Instant now) {
    return Reports.of(store, "shop", QueueSettings.defaults(), InstantSource.fixed(now)).latest();
  }

  private static List<Turn> turns(Store store) {
    Draw latest = store.queues("shop").latestDraw().orElseThrow();
    List<Turn> turns = new ArrayList<>();
    store
        .turns("shop")
        .scan(new Window(Watermark.START, latest.watermark()), (turn, inWindow) -> turns.add(turn));
    return turns;
  }

  @ParameterizedTest
  @ValueSource(strings = {"2026-03-22T00:00:00Z", "2026-03-23T23:59:59.999999999Z"})
  @Tag("slow")
  void todaysQueueIsFullAndOpenAtAnyHour(Instant now) {
    Store store = filled(now, 2);

    Report report = report(store, now);

    assertThat(report.to()).isEqualTo(LocalDate.ofInstant(now, ZoneOffset.UTC));
    assertThat(report.days()).hasSize(29);
    assertThat(store.queues("shop").freeSeats(report.to(), now, 100)).hasSize(60);
    assertThat(store.turns("shop").lastArrival())
        .isEqualTo(store.queues("shop").latestDraw().orElseThrow().watermark().arrival());
  }

  @Test
  void theReportTellsOfABadDayABetterPromptAndUsefulScoring() {
    Report report = report(STORE, NOW);

    assertThat(report.byPromptVersion().get("v8").value())
        .isLessThan(report.byPromptVersion().get("v7").value());
    assertThat(report.byKnowledgeVersion().get("kb-12").value())
        .isGreaterThan(report.errorRate().orElseThrow().value());
    assertThat(report.targeting().finding()).isEqualTo(Targeting.Finding.PAYING);
    assertThat(report.causes()).containsOnlyKeys(Cause.builtIn());
    assertThat(report.slices().get(SliceName.MEASURE).reviewed()).isPositive();
    assertThat(report.gaps().passedOverInAllSlices()).isZero();
    assertThat(report.coverage().skipped()).isPositive();
    assertThat(report.coverage().expired()).isPositive();
  }

  @Test
  void reviewersFindEachOfTheMistakesThatTheScriptTags() {
    assertThat(report(STORE, NOW).tags()).containsOnlyKeys(Script.load().tags().keySet());
  }

  @Test
  void thereIsAGuidelineAndAnEvalCaseInEachStatus() {
    var loop = ReviewLoop.builder().store(ForwardingStore.borrowed(STORE)).build();
    try (loop) {
      assertThat(loop.tenant("shop").guidelines().current().version()).isEqualTo(1);
      assertThat(EvalCase.Status.values())
          .allMatch(status -> loop.tenant("shop").evals().list(status, Page.first(1)).total() > 0);
    }
  }

  @Test
  void whereAToolFailedTheExpectedAnswerSaysSo() {
    List<String> expected = new ArrayList<>();
    STORE
        .queues("shop")
        .seats(
            LocalDate.EPOCH,
            LocalDate.MAX,
            seat ->
                seat.verdict()
                    .filter(verdict -> verdict.tags().contains("hid a failure"))
                    .flatMap(Verdict::expected)
                    .ifPresent(expected::add));

    assertThat(expected).isNotEmpty().allMatch(text -> text.matches(".*I (can't|couldn't).*"));
  }

  @Test
  void theStoredSettingsAreThoseThatTheQueuesUsed() {
    try (var loop = ReviewLoop.builder().store(ForwardingStore.borrowed(STORE)).build()) {
      assertThat(loop.tenant("shop").queue().settings().measureShare()).isEqualTo(0.2);
    }
  }

  @Test
  void theLatestRunsHaveFixedAndBrokenCases() {
    try (var loop = ReviewLoop.builder().store(ForwardingStore.borrowed(STORE)).build()) {
      assertThat(loop.tenant("shop").evalRuns().compare("live-prompt", "ask-first-prompt").cases())
          .map(pair -> pair.change().key())
          .contains("broken", "fixed", "passing")
          .doesNotContain("error", "unpaired");
    }
  }

  @Test
  void theIntentQueueHasOpenGroupsThumbsAndPastLabels() {
    try (var loop =
        ReviewLoop.builder()
            .store(ForwardingStore.borrowed(STORE))
            .clock(InstantSource.fixed(NOW))
            .build()) {
      IntentQueue intents = loop.tenant("shop").intents();
      IntentOffer offer = intents.today();
      IntentStats stats = intents.stats();

      assertThat(offer.labelledToday()).isZero();
      assertThat(offer.groups()).hasSizeGreaterThan(20).anyMatch(group -> group.size() > 1);
      assertThat(stats.statuses().values()).allMatch(count -> count > 0);
      assertThat(stats.thumbsDown()).isPositive().isLessThan(stats.thumbsUp());
      assertThat(stats.unmatchedFeedback()).isZero();
      assertThat(stats.confusions()).hasSizeGreaterThan(5);
      assertThat(
              intents.list(IntentQuery.builder().labelled(true).build(), Page.first(200)).items())
          .allMatch(item -> item.label().orElseThrow().reviewer().startsWith("simulated-"));
    }
  }

  @Test
  void everyReviewerIsNamedAsSimulated() {
    Set<String> reviewers = new HashSet<>();
    STORE
        .queues("shop")
        .seats(
            LocalDate.EPOCH,
            LocalDate.MAX,
            seat -> seat.reviews().forEach(review -> reviewers.add(review.reviewer())));

    assertThat(reviewers).isNotEmpty().allMatch(name -> name.startsWith("simulated-"));
  }

  @Test
  void noTextShowsAnUnfilledSlot() {
    assertThat(turns(STORE))
        .isNotEmpty()
        .noneMatch(turn -> (turn.message() + turn.response()).contains("{"));
  }

  @Test
  @Tag("slow")
  void oneSeedGivesOneHistory() {
    Store again = filled(NOW, 1);

    assertThat(new HashSet<>(turns(again))).isEqualTo(new HashSet<>(turns(STORE)));
    assertThat(report(again, NOW)).isEqualTo(report(STORE, NOW));
  }
}
