package dev.reviewloop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.reviewloop.incident.IncidentRequest;
import dev.reviewloop.internal.rates.Strata;
import dev.reviewloop.internal.sampling.Calibration;
import dev.reviewloop.internal.sampling.Sampling;
import dev.reviewloop.internal.sampling.WeightedVerdict;
import dev.reviewloop.queue.BuildRequest;
import dev.reviewloop.queue.DailyQueue;
import dev.reviewloop.queue.QueueItem;
import dev.reviewloop.queue.QueueSettings;
import dev.reviewloop.queue.ReviewQueue;
import dev.reviewloop.queue.Slice;
import dev.reviewloop.queue.SliceName;
import dev.reviewloop.report.Estimate;
import dev.reviewloop.report.Release;
import dev.reviewloop.report.Report;
import dev.reviewloop.signal.Signal;
import dev.reviewloop.store.Store;
import dev.reviewloop.turn.Turn;
import dev.reviewloop.verdict.Category;
import dev.reviewloop.verdict.Verdict;
import java.time.Duration;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The assisted error rate, through the whole loop. A turn's id is its number. */
class AssistedRateTest {
  private static final Verdict RIGHT = Verdict.of(Category.CORRECT);
  private static final Verdict WRONG = Verdict.of(Category.WRONG_INFORMATION);

  private final Store store = Store.inMemory();

  @ParameterizedTest(name = "{0} turns, measureShare {1}, {2} seats read, incident {3}")
  @CsvSource({
    "24, 0, 12, false",
    "14, 0, 12, false",
    "24, 0.25, 12, false",
    "24, 0.25, 8, false",
    "24, 0.25, 12, true"
  })
  void eachKindOfTurnWeighsOneOnAverage(int count, double measure, int read, boolean incident) {
    int runs = 500;
    var settings =
        QueueSettings.builder()
            .capacity(12)
            .randomShare(1 / 3.0)
            .highRiskShare(0.5)
            .boundaryShare(1 / 6.0)
            .noveltyShare(0)
            .measureShare(measure)
            .build();
    List<Turn> turns =
        IntStream.range(0, count)
            .mapToObj(i -> Bot.turn("" + i, 1 - (double) i / count).model("m" + i % 5).build())
            .toList();
    int kinds = count % 4 == 0 ? 4 : 7;
    double[] sums = new double[kinds];
    double[] squares = new double[kinds];
    try (Bot bot = bot(settings)) {
      for (int run = 0; run < runs; run++) {
        Tenant tenant = bot.loop.tenant("run" + run);
        tenant.turns().recordAll(turns);
        if (incident) {
          tenant.incidents().open(IncidentRequest.titled("One model").model("m0").build(), "ana");
        }
        var queue = tenant.queue().build(BuildRequest.builder().seed((long) run).build());
        review(tenant.queue(), queue.items().subList(0, read), i -> RIGHT);
        double[] weights = new double[kinds];
        verdicts(tenant.name())
            .forEach(each -> weights[number(each.item()) * kinds / count] += each.weight());
        for (int kind = 0; kind < kinds; kind++) {
          double miss = weights[kind] * kinds / count - 1;
          sums[kind] += miss;
          squares[kind] += miss * miss;
        }
      }
    }
    for (int kind = 0; kind < kinds; kind++) {
      assertThat(sums[kind]).isCloseTo(0, within(3.5 * Math.sqrt(squares[kind]) + 1e-6));
    }
  }

  @Test
  void aDayThatIsReadWholeGivesItsExactRate() {
    try (Bot bot = bot(QueueSettings.defaults())) {
      bot.record(50, i -> Bot.turn("" + i, i / 50.0));
      review(bot.queue, bot.build(1).items(), wrongIf(i -> i % 10 == 0));

      Estimate rate = bot.loop.reports().latest().assistedErrorRate().orElseThrow();

      assertThat(rate.value()).isCloseTo(0.1, within(1e-9));
      assertThat(rate.sample()).isEqualTo(50);
      // Clopper and Pearson's for 5 of 50.
      assertThat(rate.low()).isCloseTo(0.0333, within(1e-4));
      assertThat(rate.high()).isCloseTo(0.2181, within(1e-4));
    }
  }

  @Test
  void aRandomItemIsNotCertainForWhatTheSecondStageSawInItAlone() {
    var settings = QueueSettings.builder().secondStageCalls(20).build();
    Signal alarm = Signal.of("alarm", turn -> 1);
    try (var bot = new Bot(b -> b.store(store).settings(settings).secondStage(alarm, 0.9))) {
      bot.record(3000, i -> Bot.turn("" + i));
      DailyQueue queue = bot.build(1);
      review(bot.queue, queue.items(), i -> RIGHT);

      assertThat(verdicts(bot.loop.name()))
          .filteredOn(each -> each.item().slice().equals(SliceName.RANDOM))
          .hasSize(12)
          .allMatch(each -> each.item().score().signals().containsKey("alarm"))
          // The targeted slices reach one turn in sixty by chance.
          .filteredOn(each -> each.weight() == 1)
          .hasSizeLessThan(3);
    }
  }

  @Test
  void aReleaseIsFoundAndErasureChangesNothing() {
    try (Bot bot = bot(QueueSettings.builder().measureShare(0.2).build())) {
      bot.loop.tags().add("odd", "");
      double truth = twoWeeks(bot);
      Report report = bot.loop.reports().latest();

      Estimate rate = report.assistedErrorRate().orElseThrow();
      Estimate random = report.errorRate().orElseThrow();
      assertThat(truth).isBetween(rate.low(), rate.high());
      assertThat(rate.high() - rate.low()).isLessThan(0.6 * (random.high() - random.low()));
      assertThat(rate.sample()).isEqualTo(840);
      assertThat(report.slices().get(SliceName.MEASURE).reviewed()).isEqualTo(14 * 12);
      Release release = report.effect().releases().get(0);
      assertThat(release.assistedChange().exceedsNoise()).isTrue();
      assertThat(report.weeks().get(1).assistedErrorRate()).contains(release.assistedErrorRate());
      assertThat(report.assistedByTag().get("odd").value()).isCloseTo(truth / 2, within(0.02));
      assertThat(report.assistedByModel().get("small").value()).isCloseTo(truth, within(0.04));
      assertThat(report.findings().get(0)).contains("840 verdicts; the random ones alone say");
      assertThat(report.findings())
          .anyMatch(text -> text.startsWith("With prompt new"))
          .noneMatch(text -> text.contains("measureShare"));

      bot.loop.privacy().eraseUser("ana");

      assertThat(bot.loop.reports().latest().assistedErrorRate()).contains(rate);
    }
  }

  @Test
  void aFindingRecommendsTheMeasureSlice() {
    try (Bot bot = bot(QueueSettings.defaults())) {
      bot.loop.tags().add("odd", "");
      twoWeeks(bot);

      assertThat(bot.loop.reports().between(Bot.MONDAY, Bot.MONDAY.plusDays(6)).findings())
          .anyMatch(text -> text.contains("set measureShare to 0.2"));
    }
  }

  @Test
  void aDrawIsCalibratedByEarlierDaysAlone() {
    try (Bot bot = bot(QueueSettings.defaults())) {
      IntFunction<Verdict> reversed = wrongIf(i -> i % 20 < 5);
      for (int draw = 0; draw < 3; draw++) {
        int first = 100 * draw;
        bot.pass(draw == 2 ? Duration.ofDays(1) : Duration.ofMinutes(1));
        bot.record(20, i -> Bot.turn("" + (first + i), i / 20.0));
        review(bot.queue, bot.build(draw).items(), reversed);
      }

      List<Calibration> frozen =
          store.queues(bot.loop.name()).draws(Bot.MONDAY, Bot.MONDAY.plusDays(1)).stream()
              .map(draw -> Sampling.of(draw).orElseThrow().calibration())
              .toList();

      assertThat(frozen).hasSize(3).startsWith(Calibration.FLAT, Calibration.FLAT);
      assertThat(frozen.get(2).predict(0.1)).isGreaterThan(3 * frozen.get(2).predict(0.9));
    }
  }

  @Test
  void aHostMayKeepItsOwnSliceNamedMeasureUntilTheSettingIsUsed() {
    Slice own = Slice.of("measure", turn -> turn.id().endsWith("7"));
    try (var bot = new Bot(builder -> builder.slice(own, 0.1))) {
      bot.record(300, i -> Bot.turn("" + i));

      assertThat(Bot.ids(Bot.slice(bot.build(1), SliceName.MEASURE)))
          .hasSize(6)
          .allMatch(id -> id.endsWith("7"));
    }
    var settings = QueueSettings.builder().measureShare(0.2).build();
    assertThatThrownBy(() -> new Bot(builder -> builder.slice(own, 0.1).settings(settings)))
        .hasMessage("Two slices are named measure");
    assertThatThrownBy(() -> QueueSettings.builder().measureShare(0.81).build())
        .hasMessageContaining("at most 1 - randomShare");
  }

  /** Halves the error rate after a week, and returns that of both weeks. */
  private static double twoWeeks(Bot bot) {
    var random = new SplittableRandom(1);
    double[] risks = random.doubles(14 * 125).map(each -> Math.pow(each, 6)).toArray();
    IntPredicate wrong = i -> risks[i] > (i < 7 * 125 ? 0.42 : 0.66);
    for (int day = 0; day < 14; day++) {
      int first = 125 * day;
      String version = day < 7 ? "old" : "new";
      bot.record(
          125,
          i ->
              Bot.turn("" + (first + i), risks[first + i])
                  .promptVersion(version)
                  .model(i % 3 == 0 ? "small" : "large")
                  .userId(i % 2 == 0 ? "ana" : "bo"));
      review(
          bot.queue,
          bot.build(day).items(),
          i -> wrong.test(i) ? WRONG.tags(i % 2 == 1 ? List.of("odd") : List.of()) : RIGHT);
      bot.pass(Duration.ofDays(1));
    }
    return (double) IntStream.range(0, risks.length).filter(wrong).count() / risks.length;
  }

  private Bot bot(QueueSettings settings) {
    return new Bot(builder -> builder.store(store).settings(settings).scorer(Bot.givenRisk()));
  }

  private List<WeightedVerdict> verdicts(String tenant) {
    return Strata.read(store.queues(tenant), Bot.MONDAY, Bot.MONDAY, seat -> {}).weighted();
  }

  private static IntFunction<Verdict> wrongIf(IntPredicate wrong) {
    return i -> wrong.test(i) ? WRONG : RIGHT;
  }

  private static void review(ReviewQueue queue, List<QueueItem> items, IntFunction<Verdict> of) {
    items.forEach(item -> queue.submit(item.turnId(), "cy", of.apply(number(item))));
  }

  private static int number(QueueItem item) {
    return Integer.parseInt(item.turnId());
  }
}
