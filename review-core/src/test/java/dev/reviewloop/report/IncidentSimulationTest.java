package dev.reviewloop.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reviewloop.ReviewLoop;
import dev.reviewloop.incident.IncidentRequest;
import dev.reviewloop.queue.BuildRequest;
import dev.reviewloop.queue.Claim;
import dev.reviewloop.queue.QueueSettings;
import dev.reviewloop.store.Store;
import dev.reviewloop.turn.Turn;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * The interval, where an incident's verdicts are reused, items are judged twice and the scorer
 * learns.
 */
@Tag("slow")
class IncidentSimulationTest {
  private final SplittableRandom random = new SplittableRandom(1);
  private Instant now = Instant.EPOCH;

  @Test
  void theIntervalHoldsTheTrueRate() {
    int weeks = 100;
    int held = 0;
    for (int week = 0; week < weeks; week++) {
      held += holdsInOneWeek() ? 1 : 0;
    }
    System.out.println(
        "With incidents and second opinions: rate held in " + held + " of " + weeks + " weeks");
    // A true 95% falls under this less than once in 80 seeds.
    assertThat(held).isGreaterThanOrEqualTo(90);
  }

  private boolean holdsInOneWeek() {
    Set<String> wrong = new HashSet<>();
    try (var loop =
        ReviewLoop.builder()
            .store(Store.inMemory())
            .clock(() -> now)
            .settings(QueueSettings.builder().secondOpinions(10).build())
            .build()) {
      for (int day = 0; day < Scenario.DAYS; day++) {
        now = History.START.plusDays(day).atTime(9, 0).toInstant(ZoneOffset.UTC);
        record(loop, "morning" + day, wrong);
        loop.queue().build(BuildRequest.builder().seed(random.nextLong()).build());
        if (day < Scenario.DAYS - 1) {
          // No queue has covered these, so tomorrow's random draw may take the incident's items.
          record(loop, "noon" + day, wrong);
          loop.incidents().close(day, "root");
          loop.incidents()
              .open(
                  IncidentRequest.titled("Fault").model("faulty noon" + day).extraSeats(10).build(),
                  "root");
        }
        for (String reviewer : List.of("ana", "ben")) {
          while (loop.queue().claim(reviewer) instanceof Claim.Granted granted) {
            loop.queue()
                .submit(
                    granted.lease(),
                    wrong.contains(granted.item().turn().id()) ? History.WRONG : History.RIGHT);
          }
        }
      }
      Report report = loop.reports().latest();
      Estimate rate = report.errorRate().orElseThrow();
      double truth = (double) wrong.size() / report.coverage().turns();
      return rate.low() <= truth && truth <= rate.high();
    }
  }

  private void record(ReviewLoop loop, String batch, Set<String> wrong) {
    List<Turn> turns = new ArrayList<>();
    for (int i = 0; i < 80; i++) {
      boolean faulty = i < 12;
      String id = batch + "-" + i;
      turns.add(
          Turn.builder()
              .id(id)
              .at(now)
              .model(faulty ? "faulty " + batch : "sound")
              .message(Long.toHexString(random.nextLong()))
              .build());
      if (random.nextDouble() < (faulty ? 0.8 : 0.05)) {
        wrong.add(id);
      }
    }
    loop.turns().recordAll(turns);
  }
}
