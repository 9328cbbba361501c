package dev.reviewloop.report;

import static dev.reviewloop.queue.SliceName.NOVELTY;
import static dev.reviewloop.queue.SliceName.RANDOM;
import static dev.reviewloop.report.History.NOW;
import static dev.reviewloop.report.History.RIGHT;
import static dev.reviewloop.report.History.START;
import static dev.reviewloop.report.History.WRONG;
import static dev.reviewloop.report.History.item;
import static dev.reviewloop.report.History.score;
import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reviewloop.internal.rates.TallyValue;
import dev.reviewloop.queue.QueueSettings;
import dev.reviewloop.queue.SliceName;
import dev.reviewloop.signal.Reading;
import dev.reviewloop.verdict.Category;
import dev.reviewloop.verdict.Cause;
import dev.reviewloop.verdict.Review;
import dev.reviewloop.verdict.Verdict;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class CountsTest {
  private final History history = new History();

  @Test
  void everyTurnIsAccountedFor() {
    history
        .draw(0, 100)
        .random(3, 1)
        .skipped(NOVELTY)
        .seat(item(NOVELTY))
        .heldUntil(NOW)
        .heldUntil(NOW.plusSeconds(1))
        .with(draw -> draw.pluginFailures(Map.of("a", 2L, "b", 1L)))
        .done()
        .draw(1, 50)
        .seat(item(RANDOM))
        .with(draw -> draw.late(7).pluginFailures(Map.of("b", 4L)))
        .done();
    history.store.turns("shop").addDropped(START, 9);
    history.store.turns("shop").addDropped(START.plusDays(2), 1000);

    Coverage coverage = history.report().coverage();

    assertThat(List.of(coverage.turns(), coverage.selected(), coverage.discarded()))
        .containsExactly(150L, 8L, 142L);
    assertThat(
            List.of(coverage.reviewed(), coverage.skipped(), coverage.expired(), coverage.open()))
        .containsExactly(3L, 1L, 2L, 2L);
    assertThat(List.of(coverage.late(), coverage.dropped())).containsExactly(7L, 9L);
    assertThat(coverage.pluginFailures()).containsExactly(entry("b", 5L), entry("a", 2L));
  }

  @Test
  void itemsOfAnOldRangeExpireByTheLatestQueueOfAll() {
    history.draw(0, 10).seat(item(RANDOM)).done().draw(5, 10).done();

    assertThat(history.reports().between(START, START).coverage().expired()).isEqualTo(1);
  }

  @Test
  void aHostsSliceFollowsTheBuiltInOnes() {
    var vip = new SliceName("vip");
    history.draw(0, 100).judged(item(vip), 4, 1).skipped(vip).done();

    var slices = history.report().slices();

    assertThat(slices.keySet())
        .extracting(SliceName::name)
        .containsExactly("random", "high_risk", "boundary", "novelty", "vip");
    assertThat(slices.get(vip).density().orElseThrow().value()).isEqualTo(0.25);
    assertThat(slices.get(RANDOM).density()).isEmpty();
  }

  @Test
  void aSignalsYieldIsOverTheItemsWhereItReadAtLeastAHalf() {
    history
        .draw(0, 100)
        .judged(item(RANDOM).score(score(Map.of("a", Reading.of(0.49), "b", Reading.of(1)))), 4, 3)
        .judged(item(NOVELTY).score(score(Map.of("a", Reading.of(0.5)))), 5, 1)
        .done();

    assertThat(history.report().signals())
        .containsExactly(entry("b", TallyValue.of(4, 3)), entry("a", TallyValue.of(5, 1)));
  }

  @Test
  void causesAndCategoriesOfErrorsAreRanked() {
    Verdict refusal = Verdict.of(Category.IMPROPER_REFUSAL);
    history
        .draw(0, 100)
        .seat(item(RANDOM), WRONG.cause(Cause.CONTEXT_IGNORED))
        .seat(item(RANDOM), RIGHT.cause(Cause.CONTEXT_IGNORED))
        .seat(item(NOVELTY), refusal.cause(Cause.WRONG_INTENT))
        .seat(item(NOVELTY), refusal.cause(Cause.WRONG_INTENT))
        .seat(item(NOVELTY), refusal)
        .done();

    assertThat(history.report().causes())
        .containsExactly(entry(Cause.WRONG_INTENT, 2L), entry(Cause.CONTEXT_IGNORED, 1L));
    assertThat(history.report().categories())
        .containsExactly(
            entry(Category.IMPROPER_REFUSAL, 3L), entry(Category.WRONG_INFORMATION, 1L));
  }

  @Test
  void twoHoursAtNinetySecondsAnItemAllowSixtyFourSeats() {
    history
        .draw(0, 100)
        .seat(item(RANDOM), RIGHT.timeSpent(Duration.ofSeconds(30)))
        .seat(item(NOVELTY), WRONG.timeSpent(Duration.ofSeconds(150)))
        .random(5, 0)
        .done();
    var settings = QueueSettings.builder().reviewTime(Duration.ofHours(2)).build();

    Capacity capacity = history.reports(settings, NOW).latest().capacity();

    assertThat(capacity.secondsPerItem()).contains(90.0);
    assertThat(capacity.affordable()).contains(64L);
    assertThat(history.report().capacity().affordable()).isEmpty();
  }

  @Test
  void timesOfZeroMeasureNothing() {
    history.draw(0, 100).seat(item(RANDOM), RIGHT.timeSpent(Duration.ZERO)).done();

    assertThat(history.report().capacity().secondsPerItem()).isEmpty();
  }

  @Test
  void aTurnThatAnIncidentSeatedAgainCountsOnce() {
    var incident = SliceName.INCIDENT;
    Review wrong = Review.builder().verdict(History.WRONG).reviewer("ana").at(History.NOW).build();
    var twice = new History();
    twice
        .draw(0, 100)
        .reviewed("left", SliceName.HIGH_RISK)
        .reviewed("drawn", incident, wrong)
        .done();
    twice
        .draw(1, 100)
        .reviewed("left", incident, wrong)
        .reviewed("drawn", SliceName.RANDOM, wrong)
        .done();

    Report report = twice.report();

    assertThat(report.coverage())
        .extracting(Coverage::selected, Coverage::reviewed, Coverage::expired)
        .containsExactly(2L, 2L, 0L);
    assertThat(report.categories()).containsEntry(Category.WRONG_INFORMATION, 2L);
    assertThat(report.errorRate().orElseThrow().sample()).isEqualTo(1);
  }
}
