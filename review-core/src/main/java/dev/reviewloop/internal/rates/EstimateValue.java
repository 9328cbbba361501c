package dev.reviewloop.internal.rates;

import com.google.auto.value.AutoValue;
import dev.reviewloop.report.Estimate;

/** Makes an {@link Estimate}. */
@AutoValue
public abstract class EstimateValue extends Estimate {
  public static Estimate of(double value, double low, double high, long sample) {
    return new AutoValue_EstimateValue(value, low, high, sample);
  }
}
