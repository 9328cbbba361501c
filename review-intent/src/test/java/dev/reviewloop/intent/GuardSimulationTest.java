package dev.reviewloop.intent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Locale;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Reseeds 400 made-up seeds with a batch of 200 labels, of which some are wrong. */
class GuardSimulationTest {
  private static final int RUNS = 20;

  @ParameterizedTest
  @CsvSource({"100, 0, 2", "0, 16, 20"})
  @Tag("slow")
  void theGuardStopsWrongLabelsAndLetsGoodOnesThrough(int wrong, int least, int most) {
    int activated = 0;
    for (int run = 0; run < RUNS; run++) {
      try (var host = new Host()) {
        var topics = new Topics(run);
        host.classifiers.train(topics.examples(400));
        host.label(topics.mislabelled(wrong));
        host.label(topics.examples(200 - wrong));
        host.force();
        activated += host.classifiers.active().orElseThrow().number() - 1;
      }
    }
    System.out.printf(
        Locale.ROOT, "%d of 200 labels wrong: %d of %d activated%n", wrong, activated, RUNS);
    assertThat(activated).isBetween(least, most);
  }

  @ParameterizedTest
  @CsvSource({"100, 0", "150, 0", "150, 0.02", "500, 0.01", "500, 0.05", "2000, 0.03"})
  void aRecipeThatIsTwoPointsWorsePassesAboutOneTimeInTwentyAtMost(int examples, double wins) {
    var random = new SplittableRandom(examples);
    int passed = 0;
    for (int run = 0; run < 4000; run++) {
      double[] draws = random.doubles(examples).toArray();
      int won = (int) Arrays.stream(draws).filter(draw -> draw < wins).count();
      int lost = (int) Arrays.stream(draws).filter(draw -> 1 - draw < wins + 0.02).count();
      passed += new PairedGain(examples, won, lost).lowerBound() > -0.02 ? 1 : 0;
    }
    System.out.printf(
        Locale.ROOT, "%d held out, %.2f won: %d of 4000 passed%n", examples, wins, passed);
    assertThat(passed / 4000.0).isLessThan(0.06);
  }

  @Test
  void whenTheRecipesAgreeTheBoundIsWilsonsForNoLosses() {
    assertThat(new PairedGain(100, 0, 0).lowerBound()).isCloseTo(-2.7055 / 102.7055, within(1e-5));
  }
}
