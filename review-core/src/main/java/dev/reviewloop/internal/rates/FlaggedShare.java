package dev.reviewloop.internal.rates;

import dev.reviewloop.report.Estimate;
import dev.reviewloop.store.AssessmentStore;
import java.util.Optional;

/** Assessments, each standing for as many turns as its chance says, and the share that flag. */
public final class FlaggedShare {
  // A few calls fail in any real run, and a few turns are erased.
  private static final double ENOUGH = 0.9;

  // A sample of this effective size has no error to speak of.
  private static final double EXACT = 1e9;

  private long assessed;

  private long flagged;

  private double turns;

  private double flaggedTurns;

  private double variance;

  private double flaggedVariance;

  public void add(AssessmentStore.Total total) {
    double weight = 1 / total.chance().orElse(1.0);
    long count = total.assessments();
    assessed += count;
    turns += count * weight;
    variance += count * weight * (weight - 1);
    if (total.flagged()) {
      flagged += count;
      flaggedTurns += count * weight;
      flaggedVariance += count * weight * (weight - 1);
    }
  }

  public void add(FlaggedShare other) {
    assessed += other.assessed;
    flagged += other.flagged;
    turns += other.turns;
    flaggedTurns += other.flaggedTurns;
    variance += other.variance;
    flaggedVariance += other.flaggedVariance;
  }

  public long assessed() {
    return assessed;
  }

  public long flagged() {
    return flagged;
  }

  /** Whether they stand for nearly all of so many turns. */
  public boolean covers(long all) {
    return 1 - missing(all) >= ENOUGH;
  }

  /**
   * Estimates the share among so many turns. The interval has the sampling's error, if any, and
   * room for the turns that nothing stands for to have gone either way.
   */
  public Optional<Estimate> estimate(long all) {
    if (assessed == 0) {
      return Optional.empty();
    }
    double share = Math.min(1, flaggedTurns / turns);
    double spread =
        flaggedVariance * (1 - share) * (1 - share) + (variance - flaggedVariance) * share * share;
    double size =
        turns * turns / Math.max(variance, spread > 0 ? spread / (share * (1 - share)) : 0);
    double low = size > EXACT ? share : ClopperPearson.low(share, size);
    double high = size > EXACT ? share : ClopperPearson.high(share, size);
    double missing = missing(all);
    return Optional.of(
        EstimateValue.of(
            share, low * (1 - missing), Math.min(1, high + (1 - high) * missing), assessed));
  }

  /** The share of so many turns that they do not stand for, beyond the sampling's luck. */
  private double missing(long all) {
    return Math.max(0, all - turns - 3 * Math.sqrt(variance)) / Math.max(1, all);
  }
}
