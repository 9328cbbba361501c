package dev.reviewloop.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.reviewloop.ReviewLoop;
import dev.reviewloop.eval.EvalCase;
import dev.reviewloop.internal.reporting.EffectValue;
import dev.reviewloop.limit.Page;
import dev.reviewloop.queue.QueueItem;
import dev.reviewloop.queue.SliceName;
import dev.reviewloop.store.Store;
import dev.reviewloop.turn.Turn;
import java.time.InstantSource;
import java.util.List;
import org.junit.jupiter.api.Test;

class EffectTest {
  private final History history = new History();

  @Test
  void eachNewVersionIsComparedWithTheOneBefore() {
    history.draw(0, 1000).judged(prompt("9"), 100, 30).done();
    history.draw(1, 1000).judged(prompt("10"), 100, 5).done();
    history.draw(2, 1000).judged(prompt("11"), 100, 7).done();

    Report report = history.report();

    assertThat(report.effect().releases())
        .extracting(
            Release::previous,
            Release::version,
            release -> release.change().earlier().value(),
            release -> release.errorRate().value(),
            release -> release.change().exceedsNoise())
        .containsExactly(tuple("9", "10", 0.3, 0.05, true), tuple("10", "11", 0.05, 0.07, false));
    assertThat(report.findings())
        .element(0)
        .asString()
        .startsWith("About 14% of these days' answers were wrong");
    assertThat(report.findings())
        .element(1)
        .isEqualTo(
            "With prompt 10, first seen on 2026-03-03, the error rate fell from 30% to 5%, by more than chance. Other versions changed too, and may be the cause.");
  }

  @Test
  void versionsThatRanSideBySideFromTheStartAreNoRelease() {
    history.draw(0, 1000).judged(prompt("a"), 50, 30).judged(prompt("b"), 50, 1).done();
    history.draw(1, 1000).judged(prompt("b"), 50, 1).judged(prompt("a"), 50, 30).done();

    assertThat(history.report().effect().releases()).isEmpty();
  }

  @Test
  void aWeekIsNewsOnlyIfItsChangeExceedsNoise() {
    history.draw(0, 1000).random(100, 5).done();
    history.draw(7, 1000).random(100, 8).done();
    assertThat(history.report().findings()).noneMatch(text -> text.contains("week"));

    history.draw(14, 1000).random(100, 40).done();
    assertThat(history.report().findings())
        .contains(
            "In the week from 2026-03-16 the error rate rose from 8% to 40%, by more than chance.");
  }

  @Test
  void oneRiseIsToldOnce() {
    history.draw(-7, 1000).judged(prompt("7"), 100, 2).done();
    history.draw(0, 1000).judged(prompt("7"), 100, 5).done();
    history.draw(7, 1000).judged(prompt("8"), 100, 50).done();

    assertThat(history.reports().between(History.START, History.START.plusDays(13)).findings())
        .filteredOn(text -> text.contains("rose"))
        .singleElement()
        .asString()
        .startsWith("With prompt 8");
  }

  @Test
  void casesAndExamplesAreCountedInTheirRange() {
    try (var loop =
        ReviewLoop.builder()
            .store(Store.inMemory())
            .clock(InstantSource.fixed(History.NOW))
            .build()) {
      var turn = Turn.builder().at(History.NOW.minusSeconds(60)).response("No").intent("greet");
      loop.turns()
          .recordAll(
              List.of(
                  turn.id("a").message("Refund?").build(),
                  turn.id("b").message("refund").build(),
                  turn.id("c").message("Open today?").build()));
      loop.queue().build();
      loop.queue().submit("a", "ana", History.WRONG.expected("Yes").trueIntent("refund"));
      loop.queue().submit("b", "ana", History.WRONG.expected("Yes").trueIntent("refund"));
      loop.queue().submit("c", "ana", History.WRONG);
      EvalCase first =
          loop.evals().list(EvalCase.Status.AWAITING_CURATION, Page.first(1)).items().get(0);
      loop.evals().approve(first.id(), "curator");

      assertThat(loop.reports().latest().effect()).isEqualTo(EffectValue.of(2, 1, 1, List.of()));
      assertThat(loop.reports().between(History.START, History.START).effect())
          .isEqualTo(EffectValue.of(0, 0, 0, List.of()));
    }
  }

  private static QueueItem.Builder prompt(String version) {
    return History.item(SliceName.RANDOM).promptVersion(version);
  }
}
