package dev.reviewloop.internal.rates;

import org.apache.commons.statistics.distribution.BetaDistribution;

/**
 * The exact 95% interval of a proportion. Through the beta distribution, sizes need not be whole.
 */
public final class ClopperPearson {
  private static final double TAIL = 0.025;

  private ClopperPearson() {}

  public static double low(double rate, double size) {
    return rate == 0
        ? 0
        : BetaDistribution.of(rate * size, (1 - rate) * size + 1)
            .inverseCumulativeProbability(TAIL);
  }

  public static double high(double rate, double size) {
    return rate == 1
        ? 1
        : BetaDistribution.of(rate * size + 1, (1 - rate) * size).inverseSurvivalProbability(TAIL);
  }

  /** Returns the smallest sample whose interval at {@code rate} is at most two margins wide. */
  public static int sizeFor(double rate, double margin) {
    int tooFew = 0;
    int enough = 1;
    while (isTooWide(rate, enough, margin)) {
      tooFew = enough;
      enough *= 2;
    }
    while (enough - tooFew > 1) {
      int middle = (tooFew + enough) / 2;
      if (isTooWide(rate, middle, margin)) {
        tooFew = middle;
      } else {
        enough = middle;
      }
    }
    return enough;
  }

  private static boolean isTooWide(double rate, double size, double margin) {
    return high(rate, size) - low(rate, size) > 2 * margin;
  }
}
