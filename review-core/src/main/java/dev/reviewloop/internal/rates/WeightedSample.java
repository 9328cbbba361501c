package dev.reviewloop.internal.rates;

import dev.reviewloop.report.Estimate;
import dev.reviewloop.report.Tally;
import java.util.Optional;

/** Verdicts that stand for unequal amounts of traffic, and the error rate that they give. */
public final class WeightedSample {
  private long verdicts;

  private double wrong;

  private double right;

  private double wrongSquares;

  private double rightSquares;

  /** Adds verdicts that each have this weight. */
  public WeightedSample add(Tally tally, double weight) {
    long correct = tally.reviewed() - tally.errors();
    verdicts += tally.reviewed();
    wrong += weight * tally.errors();
    right += weight * correct;
    wrongSquares += weight * weight * tally.errors();
    rightSquares += weight * weight * correct;
    return this;
  }

  /** The sum of the errors' weights. */
  double weightedErrors() {
    return wrong;
  }

  public Optional<Estimate> rate() {
    if (wrong + right == 0) {
      return Optional.empty();
    }
    double rate = wrong / (wrong + right);
    double size = effectiveSize();
    return Optional.of(
        EstimateValue.of(
            rate, ClopperPearson.low(rate, size), ClopperPearson.high(rate, size), verdicts));
  }

  /**
   * The smaller of Kish's effective size and the one that the variance implies. Kish's alone is too
   * large when the errors sit on the heavy days, and the variance's alone when they miss them.
   */
  public double effectiveSize() {
    double total = wrong + right;
    if (total == 0) {
      return 0;
    }
    double kish = total * total / (wrongSquares + rightSquares);
    if (wrong == 0 || right == 0) {
      return kish;
    }
    // Deviations are from the overall rate, not each draw's own: a draw with one verdict, or with
    // twelve alike, would otherwise claim to have no variance.
    double rate = wrong / total;
    double variance =
        (wrongSquares * (1 - rate) * (1 - rate) + rightSquares * rate * rate) / (total * total);
    return Math.min(kish, rate * (1 - rate) / variance);
  }
}
