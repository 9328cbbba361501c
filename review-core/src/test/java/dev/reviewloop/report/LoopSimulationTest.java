package dev.reviewloop.report;

import dev.reviewloop.ReviewLoop;
import dev.reviewloop.queue.BuildRequest;
import dev.reviewloop.queue.QueueItem;
import dev.reviewloop.queue.ReviewQueue;
import dev.reviewloop.scoring.Scorer;
import dev.reviewloop.scoring.ScoringContext;
import dev.reviewloop.store.Store;
import dev.reviewloop.turn.Turn;
import java.time.InstantSource;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Weeks of turns recorded, drawn and reviewed through the whole loop, with the default queue. */
@Tag("slow")
class LoopSimulationTest {
  private final SplittableRandom random = new SplittableRandom(1);
  private final Set<String> wrong = new HashSet<>();

  /** Its risk comes from the message, which has nothing to do with whether the answer is wrong. */
  private static final class RandomScorer implements Scorer {
    @Override
    public String version() {
      return "random";
    }

    @Override
    public double risk(ScoringContext context) {
      return new SplittableRandom(context.turn().message().hashCode()).nextDouble();
    }
  }

  @ParameterizedTest
  @EnumSource
  void theIntervalHoldsTheTrueRateAndARandomScorersLiftIsNearOne(Scenario scenario) {
    var trials = new Trials();
    for (int week = 0; week < 100; week++) {
      wrong.clear();
      try (var loop =
          ReviewLoop.builder()
              .store(Store.inMemory())
              .clock(InstantSource.fixed(History.NOW))
              .scorer(new RandomScorer())
              .build()) {
        int turns = 0;
        for (int day = 0; day < Scenario.DAYS; day++) {
          LocalDate date = History.START.plusDays(day);
          turns += record(loop, date, scenario.turns(day, 100), scenario.errorRate(day));
          review(loop.queue(), date);
        }
        trials.add(loop.reports().latest(), (double) wrong.size() / turns);
      }
    }
    trials.assertHonest("Whole loop, " + scenario);
  }

  private int record(ReviewLoop loop, LocalDate day, int count, double errorRate) {
    List<Turn> turns = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      String id = day + "-" + i;
      turns.add(
          Turn.builder()
              .id(id)
              .at(day.atStartOfDay(ZoneOffset.UTC).toInstant().plusSeconds(i))
              .message(Long.toHexString(random.nextLong()))
              .build());
      if (random.nextDouble() < errorRate) {
        wrong.add(id);
      }
    }
    return loop.turns().recordAll(turns).stored();
  }

  private void review(ReviewQueue queue, LocalDate day) {
    var request = BuildRequest.builder().day(day).seed(random.nextLong()).build();
    for (QueueItem item : queue.build(request).items()) {
      queue.submit(
          item.turnId(),
          "simulated",
          wrong.contains(item.turnId()) ? History.WRONG : History.RIGHT);
    }
  }
}
