package dev.reviewloop.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reviewloop.ReviewLoop;
import dev.reviewloop.incident.IncidentRequest;
import dev.reviewloop.limit.Page;
import dev.reviewloop.queue.Assignment;
import dev.reviewloop.queue.BuildRequest;
import dev.reviewloop.queue.Claim;
import dev.reviewloop.queue.OpenDisagreement;
import dev.reviewloop.queue.QueueSettings;
import dev.reviewloop.queue.ReviewQueue;
import dev.reviewloop.queue.SliceName;
import dev.reviewloop.scoring.RiskModel;
import dev.reviewloop.store.Store;
import dev.reviewloop.turn.Turn;
import dev.reviewloop.verdict.Verdict;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Weeks through the whole loop with everything that bends the queue toward errors: the learning
 * scorer, an incident opened in the middle of Wednesday, and second opinions that a curator
 * settles.
 */
@Tag("slow")
class BusyLoopSimulationTest {
  private static final int WEEKS = 100;
  private static final int WEDNESDAY = 2;

  private final SplittableRandom random = new SplittableRandom(1);
  private final Set<String> wrong = new HashSet<>();
  private Instant now = Instant.EPOCH;
  private int turns;

  @ParameterizedTest
  @EnumSource
  void theIntervalStillHoldsTheTrueRate(Scenario scenario) {
    int held = 0;
    int learned = 0;
    int disagreements = 0;
    for (int week = 0; week < WEEKS; week++) {
      try (var loop =
          ReviewLoop.builder()
              .store(Store.inMemory())
              .clock(() -> now)
              .settings(QueueSettings.builder().secondOpinions(10).build())
              .build()) {
        runWeek(loop, scenario);
        Report report = loop.reports().latest();
        Estimate rate = report.errorRate().orElseThrow();
        double truth = (double) wrong.size() / turns;
        held += rate.low() <= truth && truth <= rate.high() ? 1 : 0;
        learned += loop.risks().latest(Scenario.DAYS).stream().anyMatch(RiskModel::learned) ? 1 : 0;
        disagreements += report.agreement().disagreements().size();
        assertThat(report.coverage().turns()).isEqualTo(turns);
        assertThat(report.coverage().open()).isZero();
        assertThat(report.agreement().pairs()).isPositive();
        assertThat(report.slices().get(SliceName.INCIDENT).reviewed()).isPositive();
      }
    }
    System.out.printf(
        Locale.ROOT,
        "Busy loop, %s, %d weeks: rate held in %d, a refit used in %d, %d disagreements%n",
        scenario,
        WEEKS,
        held,
        learned,
        disagreements);
    assertThat((double) held / WEEKS).isGreaterThanOrEqualTo(0.93);
    assertThat(learned).isGreaterThan(WEEKS / 2);
    assertThat(disagreements).isGreaterThan(WEEKS);
  }

  private void runWeek(ReviewLoop loop, Scenario scenario) {
    wrong.clear();
    turns = 0;
    for (int day = 0; day < Scenario.DAYS; day++) {
      now = History.START.plusDays(day).atTime(12, 0).toInstant(ZoneOffset.UTC);
      int count = scenario.turns(day, 100);
      int afternoon = day == WEDNESDAY ? count / 2 : 0;
      record(loop, count - afternoon, scenario.errorRate(day));
      loop.queue().build(BuildRequest.builder().seed(random.nextLong()).build());
      if (day == WEDNESDAY) {
        // The incident reaches past the cutoff, into turns that Thursday's random slice draws from.
        now = now.plusSeconds(3600);
        record(loop, afternoon, scenario.errorRate(day));
        loop.incidents()
            .open(IncidentRequest.titled("The weak model").model("weak").build(), "admin");
      }
      review(loop.queue(), "careful", 0);
      review(loop.queue(), "careless", 0.3);
      for (OpenDisagreement open : loop.queue().disagreements(Page.first(100)).items()) {
        String turnId = open.item().turn().id();
        loop.queue().settle(turnId, "curator", verdict(wrong.contains(turnId)));
      }
    }
  }

  /** Most errors come from one model, which no signal sees. */
  private void record(ReviewLoop loop, int count, double errorRate) {
    List<Turn> batch = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      String id = "t" + turns++;
      boolean error = random.nextDouble() < errorRate;
      if (error) {
        wrong.add(id);
      }
      boolean weak = random.nextDouble() < (error ? 0.85 : 0.15);
      batch.add(
          Turn.builder()
              .id(id)
              .at(now.minusSeconds(1))
              .model(weak ? "weak" : "strong")
              .message(Long.toHexString(random.nextLong()))
              .build());
    }
    loop.turns().recordAll(batch);
  }

  private void review(ReviewQueue queue, String reviewer, double slips) {
    while (queue.claim(reviewer) instanceof Claim.Granted granted) {
      Assignment item = granted.item();
      boolean slipped = random.nextDouble() < slips;
      queue.submit(granted.lease(), verdict(wrong.contains(item.turn().id()) != slipped));
    }
  }

  private static Verdict verdict(boolean error) {
    return error ? History.WRONG : History.RIGHT;
  }
}
