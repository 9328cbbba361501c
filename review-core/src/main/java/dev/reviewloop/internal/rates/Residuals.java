package dev.reviewloop.internal.rates;

import dev.reviewloop.report.Estimate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Predicted errors, the verdicts that correct them, and the interval of the rate that they give.
 */
final class Residuals {
  /**
   * How far one verdict is from its prediction.
   *
   * @param balanced whether its draw's weights always add up to the draw's turns
   */
  record Residual(boolean error, double predicted, double weight, boolean balanced) {
    double value() {
      return (error ? 1 : 0) - predicted;
    }
  }

  /** How far an interval reaches each way. */
  private record Reach(double down, double up) {
    static Reach of(double rate, double size) {
      return new Reach(
          rate - ClopperPearson.low(rate, size), ClopperPearson.high(rate, size) - rate);
    }
  }

  // A weight of 1, whatever floating point says.
  private static final double CERTAIN = 1 + 1e-9;

  private final List<Residual> sampled = new ArrayList<>();
  private double turns;
  private double errors;
  private long verdicts;

  void predict(double moreTurns, double moreErrors) {
    turns += moreTurns;
    errors += moreErrors;
  }

  void add(Residual residual) {
    verdicts++;
    errors += residual.weight() * residual.value();
    if (residual.weight() > CERTAIN) {
      sampled.add(residual);
    }
  }

  /**
   * The interval joins two chances: which turns were read, and which questions were asked on those
   * days. Without the second, two fully read weeks of the same bot would always seem to differ.
   */
  Optional<Estimate> rate() {
    if (verdicts == 0) {
      return Optional.empty();
    }
    double rate = Math.max(0, Math.min(1, errors / turns));
    Reach traffic = Reach.of(rate, turns);
    Reach sampling = sampled.isEmpty() ? new Reach(0, 0) : ofSampling();
    return Optional.of(
        EstimateValue.of(
            rate,
            Math.max(0, rate - Math.hypot(traffic.down(), sampling.down())),
            Math.min(1, rate + Math.hypot(traffic.up(), sampling.up())),
            verdicts));
  }

  /**
   * Borrows the interval of a proportion that has the same variance, and in which one error weighs
   * as much. So it leaves room for errors among low-risk turns when the sample met none.
   */
  private Reach ofSampling() {
    double stoodFor = 0;
    double missed = 0;
    double wrong = 0;
    for (Residual each : sampled) {
      stoodFor += each.weight();
      missed += each.weight() * each.value();
      wrong += each.error() ? each.weight() : 0;
    }
    double offset = missed / stoodFor;
    double squares = 0;
    double seen = 0;
    double expected = 0;
    for (Residual each : sampled) {
      double square = each.weight() * (each.weight() - 1);
      double deviation = each.value() - (each.balanced() ? offset : 0);
      double chance = Math.max(0, Math.min(1, each.predicted() + offset));
      squares += square;
      seen += square * deviation * deviation;
      expected += square * chance * (1 - chance);
    }
    // A sample that is short of errors is short of variance too, which the predictions make up.
    double spread = Math.max(seen, expected) / squares;
    double size = stoodFor * stoodFor / squares / Math.max(1, 4 * spread);
    double fromHalf = Math.sqrt(Math.max(0, 0.25 - spread));
    Reach reach = Reach.of(2 * wrong > stoodFor ? 0.5 + fromHalf : 0.5 - fromHalf, size);
    return new Reach(reach.down() * stoodFor / turns, reach.up() * stoodFor / turns);
  }
}
