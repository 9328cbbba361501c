package dev.reviewloop.internal.rates;

import dev.reviewloop.report.Estimate;
import java.util.Optional;
import org.apache.commons.statistics.distribution.BetaDistribution;

/**
 * The share of hits among verdicts of very unequal weight.
 *
 * <p>A judge's misses are among the turns that only the random slice reaches, so a sample may well
 * hold none, and then shows no variance. Each end of the interval therefore supposes one further
 * verdict of the largest weight on the other side, as Fay and Feuer's interval for weighted counts
 * does. With equal weights that is Clopper and Pearson's interval.
 */
public final class WeightedShare {
  private static final double TAIL = 0.025;

  /** Some weights, whose sum is taken to have a gamma distribution. */
  private record Sum(double total, double squares) {
    Sum plus(double weight) {
      return new Sum(total + weight, squares + weight * weight);
    }

    double shape() {
      return total * total / squares;
    }

    double scale() {
      return squares / total;
    }
  }

  private Sum hits = new Sum(0, 0);

  private Sum misses = new Sum(0, 0);

  private long verdicts;

  public void add(boolean hit, double weight) {
    verdicts++;
    if (hit) {
      hits = hits.plus(weight);
    } else {
      misses = misses.plus(weight);
    }
  }

  /** Takes the largest weight that a verdict could have had. */
  public Optional<Estimate> estimate(double largest) {
    if (verdicts == 0) {
      return Optional.empty();
    }
    double share = hits.total() / (hits.total() + misses.total());
    double low = Math.min(share, low(hits, misses.plus(largest)));
    double high = Math.max(share, 1 - low(misses, hits.plus(largest)));
    return Optional.of(EstimateValue.of(share, low, high, verdicts));
  }

  private static double low(Sum part, Sum rest) {
    if (part.total() == 0) {
      return 0;
    }
    double beta =
        BetaDistribution.of(part.shape(), rest.shape()).inverseCumulativeProbability(TAIL);
    return part.scale() * beta / (part.scale() * beta + rest.scale() * (1 - beta));
  }
}
