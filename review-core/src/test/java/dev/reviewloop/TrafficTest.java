package dev.reviewloop;

import static dev.reviewloop.Bot.MONDAY;
import static dev.reviewloop.Bot.MORNING;
import static dev.reviewloop.Bot.turn;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.reviewloop.incident.Incident;
import dev.reviewloop.queue.QueueSettings;
import dev.reviewloop.report.Rise;
import dev.reviewloop.report.Traffic;
import dev.reviewloop.turn.Thumb;
import dev.reviewloop.turn.Turn;
import dev.reviewloop.turn.TurnFacts;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import org.junit.jupiter.api.Test;

class TrafficTest {
  private static Traffic traffic(Bot bot) {
    return bot.loop.insights().traffic(null, null);
  }

  private static Turn.Builder onDay(int day, int i) {
    return turn(day + "-" + i).at(MORNING.plus(Duration.ofDays(day)));
  }

  @Test
  void theCountsAreTheSameBeforeAQueueAfterItAndAfterAPurge() {
    try (var bot = new Bot()) {
      bot.record(
          100,
          i ->
              onDay(0, i)
                  .promptVersion(i < 30 ? "v1" : "v2")
                  .feedback(i < 5 ? Thumb.DOWN : i < 12 ? Thumb.UP : null)
                  .handoff(i % 10 == 0)
                  .error(i % 25 == 0)
                  .inputTokens(i < 50 ? 100 : null)
                  .outputTokens(i < 50 ? 20 : null)
                  .latencyMs(100L * (i + 1)));
      assertCounts(traffic(bot));
      assertThat(traffic(bot).total().signals()).isEmpty();

      bot.build(1);
      assertCounts(traffic(bot));
      assertThat(traffic(bot).total().signals()).containsEntry("error", 0.04);

      bot.pass(Duration.ofDays(300));
      assertThat(bot.loop.privacy().purge(Duration.ofDays(1))).isPositive();
      assertCounts(traffic(bot));
    }
  }

  @Test
  void thumbsAndHandoffsThatComeAfterTheQueueAreCountedOnce() {
    try (var bot = new Bot()) {
      bot.record(10, i -> onDay(0, i).feedback(i < 2 ? Thumb.UP : null)).build(1);
      var down = TurnFacts.builder().feedback(Thumb.DOWN).handoff(true).build();
      bot.loop.turns().attachNow("0-1", down);
      bot.loop.turns().attachNow("0-2", down);
      bot.record(onDay(0, 10).feedback(Thumb.DOWN));

      assertThat(traffic(bot).total())
          .extracting(
              Traffic.Counts::turns,
              Traffic.Counts::thumbsUp,
              Traffic.Counts::thumbsDown,
              Traffic.Counts::handoffs)
          .containsExactly(11L, 1L, 3L, 2L);
    }
  }

  private static void assertCounts(Traffic traffic) {
    Traffic.Counts all = traffic.total();
    assertThat(all.to()).isEqualTo(MONDAY);
    assertThat(
            new long[] {
              all.turns(),
              all.thumbsDown(),
              all.thumbsUp(),
              all.handoffs(),
              all.failures(),
              all.inputTokens()
            })
        .containsExactly(100, 5, 7, 10, 4, 5000);
    assertThat(all.tokensPerTurn()).hasValue(120.0);
    assertThat(all.medianLatencyMs().orElseThrow()).isCloseTo(5000, withinPercentage(2));
    assertThat(all.p95LatencyMs().orElseThrow()).isCloseTo(9500, withinPercentage(2));
    assertThat(traffic.daysByVersion())
        .extracting(row -> row.promptVersion().orElseThrow(), Traffic.Counts::turns)
        .containsExactly(tuple("v1", 30L), tuple("v2", 70L));
  }

  @Test
  void aTurnCountsOnceOnItsOwnDayInTheTenantsZoneHoweverLateItArrives() {
    var tokyo = QueueSettings.builder().zone(ZoneId.of("Asia/Tokyo")).build();
    try (var bot = new Bot(builder -> builder.settings(tokyo))) {
      bot.record(turn("a"), turn("b").at(Instant.parse("2026-03-02T15:00:00Z"))).build(1);
      bot.pass(Duration.ofDays(100));
      bot.record(turn("late"));

      for (int look = 0; look < 2; look++) {
        assertThat(traffic(bot).days())
            .extracting(Traffic.Counts::from, Traffic.Counts::turns)
            .containsExactly(tuple(MONDAY, 2L), tuple(MONDAY.plusDays(1), 1L));
        bot.build(2);
      }
    }
  }

  @Test
  void aRangeMayBeOpenEndedButNotBackwards() {
    try (var bot = new Bot()) {
      assertThat(traffic(bot).total().turns()).isZero();
      bot.record(turn("a"));

      assertThat(bot.loop.insights().traffic(LocalDate.MIN, LocalDate.MAX).days()).hasSize(1);
      assertThatIllegalArgumentException()
          .isThrownBy(() -> bot.loop.insights().traffic(MONDAY, MONDAY.minusDays(1)));
    }
  }

  @Test
  void aLastingRiseStopsBeingNewsAndHidesNoLaterOne() {
    try (var bot = new Bot()) {
      bot.pass(Duration.ofDays(20));
      for (int day = 0; day <= 20; day++) {
        int d = day;
        bot.record(100, i -> onDay(d, i).handoff(i < (d < 4 ? 0 : d < 20 ? 30 : 90)));
      }

      assertThat(traffic(bot).rises())
          .extracting(Rise::from, Rise::recent)
          .containsExactly(tuple(MONDAY.plusDays(20), true), tuple(MONDAY.plusDays(4), false));
      assertThat(bot.loop.insights().findings(null, null))
          .filteredOn(text -> text.startsWith("Handoffs rose"))
          .containsExactly("Handoffs rose on 2026-03-22 from 30% to 90% of turns.");
    }
  }

  @Test
  void aBadVersionIsOneRiseWhoseIncidentHasItsTurns() {
    try (var bot = new Bot()) {
      for (int day = 0; day < 6; day++) {
        int d = day;
        bot.record(
            200,
            i -> {
              boolean broken = d >= 4 && i < 100;
              return onDay(d, i)
                  .promptVersion(broken ? "v8" : "v7")
                  .error(broken && i < 40)
                  .feedback(i % 50 == 0 || (broken && i < 60) ? Thumb.DOWN : null);
            });
        assertThat(traffic(bot).rises()).hasSize(day < 4 ? 0 : 1);
        bot.pass(Duration.ofDays(1));
      }

      Rise rise = traffic(bot).rises().get(0);

      assertThat(rise.text())
          .isEqualTo(
              "Failures rose on 2026-03-06 from 0% to 20% of turns, mostly with prompt v8. Also up: thumbs down.");
      Incident incident = bot.loop.incidents().open(rise.incident(), "ana");
      assertThat(incident.turns()).isEqualTo(200);
      assertThat(bot.loop.insights().findings(null, null).get(0)).isEqualTo(rise.text());

      bot.record(200, i -> onDay(6, i).promptVersion("v7"));
      assertThat(traffic(bot).rises().get(0).to()).hasValue(MONDAY.plusDays(5));
    }
  }
}
