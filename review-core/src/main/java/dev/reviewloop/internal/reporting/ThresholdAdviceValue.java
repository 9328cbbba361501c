package dev.reviewloop.internal.reporting;

import com.google.auto.value.AutoValue;
import dev.reviewloop.internal.rates.Strata;
import dev.reviewloop.report.ThresholdAdvice;
import java.util.Optional;

/** Makes a {@link ThresholdAdvice}. */
@AutoValue
abstract class ThresholdAdviceValue extends ThresholdAdvice {
  static ThresholdAdvice of(Strata strata, double current) {
    var risks = new ReplyRisks(strata);
    Optional<Double> suggested = risks.bestCut();
    Finding without = risks.riskiestAreRight() ? Finding.MOSTLY_RIGHT : Finding.NOT_ENOUGH_DATA;
    return new AutoValue_ThresholdAdviceValue(
        suggested.isPresent() ? Finding.SUGGESTED : without,
        risks.bands(),
        current,
        risks.handedOff(current),
        suggested,
        suggested.flatMap(risks::handedOff),
        suggested.flatMap(risks::errorsCaught));
  }
}
