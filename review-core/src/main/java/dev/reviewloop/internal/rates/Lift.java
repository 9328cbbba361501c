package dev.reviewloop.internal.rates;

import dev.reviewloop.report.Estimate;
import dev.reviewloop.report.Tally;
import java.util.Optional;

/**
 * Errors found in targeted seats, against those that random picks would have found. Each seat is
 * compared with its own draw: one rate for the whole range would credit the scorer with a bad day.
 */
public final class Lift {
  private final WeightedSample baseline = new WeightedSample();

  private Tally found = TallyValue.NONE;

  /** Adds one draw, unless it lacks either side of the comparison. */
  public void add(Tally targeted, Tally random) {
    if (targeted.reviewed() > 0 && random.reviewed() > 0) {
      found = TallyValue.sum(found, targeted);
      baseline.add(random, (double) targeted.reviewed() / random.reviewed());
    }
  }

  public Tally found() {
    return found;
  }

  public double expectedErrors() {
    return baseline.weightedErrors();
  }

  public Optional<Estimate> estimate() {
    return found
        .density()
        .flatMap(density -> baseline.rate().flatMap(rate -> Mover.ratio(density, rate)));
  }
}
