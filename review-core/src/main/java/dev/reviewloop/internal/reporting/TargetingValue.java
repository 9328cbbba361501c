package dev.reviewloop.internal.reporting;

import com.google.auto.value.AutoValue;
import dev.reviewloop.internal.rates.Lift;
import dev.reviewloop.internal.rates.Strata;
import dev.reviewloop.internal.rates.Stratum;
import dev.reviewloop.report.Estimate;
import dev.reviewloop.report.Targeting;

/** Makes a {@link Targeting}. */
@AutoValue
abstract class TargetingValue extends Targeting {
  private static final double NEAR_ONE = 1.5;

  private static final double CLEARLY_USEFUL = 3;

  static Targeting of(Strata strata) {
    Lift lift = strata.lift(Stratum::highRisk);
    return new AutoValue_TargetingValue(
        lift.estimate().map(TargetingValue::findingOf).orElse(Finding.NOT_ENOUGH_DATA),
        lift.found().errors(),
        lift.expectedErrors(),
        strata.total(Stratum::backfill),
        strata.lift(Stratum::backfill).estimate(),
        strata.lift(Stratum::highRiskWithoutBackfill).estimate());
  }

  private static Finding findingOf(Estimate lift) {
    if (lift.value() < NEAR_ONE) {
      return lift.high() < CLEARLY_USEFUL ? Finding.NOT_PAYING : Finding.NOT_ENOUGH_DATA;
    }
    return lift.low() > 1 ? Finding.PAYING : Finding.NOT_ENOUGH_DATA;
  }
}
