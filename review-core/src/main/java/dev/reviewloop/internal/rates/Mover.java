package dev.reviewloop.internal.rates;

import dev.reviewloop.report.Estimate;
import java.util.Optional;

/**
 * Intervals for the difference and the ratio of two independent rates, built from the rates' own
 * intervals by the method of variance estimates recovery (MOVER). It keeps their skew, which
 * matters when errors are few.
 */
final class Mover {
  private Mover() {}

  static Estimate difference(Estimate a, Estimate b) {
    double value = a.value() - b.value();
    return EstimateValue.of(
        value,
        value - Math.hypot(a.value() - a.low(), b.high() - b.value()),
        value + Math.hypot(a.high() - a.value(), b.value() - b.low()),
        a.sample() + b.sample());
  }

  /** Returns {@code a / b}, or nothing if {@code b} cannot be told from 0. */
  static Optional<Estimate> ratio(Estimate a, Estimate b) {
    double product = a.value() * b.value();
    double aLow = term(a, a.low());
    double bLow = term(b, b.low());
    // Each end is a root of a quadratic. The lower is written so that it never divides by b's upper
    // term, which passes through 0.
    double low = aLow == 0 ? 0 : aLow / (product + root(product, aLow * term(b, b.high())));
    double high = (product + root(product, term(a, a.high()) * bLow)) / bLow;
    return Double.isFinite(high)
        ? Optional.of(EstimateValue.of(a.value() / b.value(), low, high, a.sample() + b.sample()))
        : Optional.empty();
  }

  private static double term(Estimate rate, double end) {
    return end * (2 * rate.value() - end);
  }

  private static double root(double product, double terms) {
    return Math.sqrt(Math.max(0, product * product - terms));
  }
}
