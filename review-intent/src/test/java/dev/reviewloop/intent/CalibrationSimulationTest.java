package dev.reviewloop.intent;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reviewloop.intent.ThresholdSearch.Trial;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Calibrates on made-up classifiers whose true precision at every threshold is known. */
@Tag("slow")
class CalibrationSimulationTest {
  private static final double TARGET = 0.9;
  private static final int RUNS = 1000;

  /** {@code confidence} maps a uniform number to a confidence, and that gives the accuracy. */
  record Shape(
      String name,
      DoubleUnaryOperator confidence,
      DoubleUnaryOperator accuracy,
      double leastPower) {
    double precisionAt(double threshold) {
      return IntStream.range(0, 20_000)
          .mapToDouble(i -> confidence.applyAsDouble((i + 0.5) / 20_000))
          .filter(value -> value >= threshold)
          .map(accuracy)
          .average()
          .orElse(0);
    }

    @Override
    public String toString() {
      return name;
    }
  }

  static List<Shape> shapes() {
    return List.of(
        new Shape("just short everywhere", u -> u, c -> 0.899, 0),
        new Shape("just short, crowded at the top", u -> 1 - Math.pow(u, 6), c -> 0.899, 0),
        new Shape("worst when surest", u -> u, c -> 0.95 - 0.11 * c, 0),
        new Shape("slowly rising", u -> u, c -> 0.79 + 0.2 * c, 0.2),
        new Shape("calibrated, crowded at the top", u -> 1 - Math.pow(u, 6), c -> c, 0.95),
        new Shape(
            "spread, with an empty top",
            u -> 0.8 * Math.sqrt(u),
            c -> Math.min(0.99, 0.3 + 1.4 * c),
            0.95),
        new Shape("good everywhere", u -> u, c -> 0.97, 0.95));
  }

  @ParameterizedTest
  @MethodSource("shapes")
  void wrongThresholdsAreCertifiedAtMostOneTimeInTwentyAndGoodOnesAreFound(Shape shape) {
    simulate(shape, 150, 1);
    assertThat(simulate(shape, 600, 1)).isGreaterThanOrEqualTo(shape.leastPower());
    simulate(shape, 600, 5);
  }

  /** Every other label weighs {@code heavy}. Returns how often a good threshold was certified. */
  private static double simulate(Shape shape, int labels, double heavy) {
    var random = new SplittableRandom(labels);
    Map<Double, Boolean> isGood = new HashMap<>();
    int good = 0;
    int wrong = 0;
    for (int run = 0; run < RUNS; run++) {
      List<Trial> trials = new ArrayList<>();
      for (int i = 0; i < labels; i++) {
        double confidence = shape.confidence().applyAsDouble(random.nextDouble());
        trials.add(
            new Trial(
                confidence,
                random.nextDouble() < shape.accuracy().applyAsDouble(confidence),
                i % 2 == 0 ? 1 : heavy));
      }
      Double threshold = ThresholdSearch.of(trials, TARGET).value();
      if (threshold != null
          && isGood.computeIfAbsent(threshold, found -> shape.precisionAt(found) >= TARGET)) {
        good++;
      } else if (threshold != null) {
        wrong++;
      }
    }
    System.out.printf(
        Locale.ROOT,
        "%s, %d labels, weights 1:%.0f: %d wrong and %d good of %d%n",
        shape,
        labels,
        heavy,
        wrong,
        good,
        RUNS);
    assertThat(wrong).isLessThanOrEqualTo(RUNS / 20);
    return (double) good / RUNS;
  }
}
