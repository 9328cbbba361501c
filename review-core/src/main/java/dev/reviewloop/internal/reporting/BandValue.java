package dev.reviewloop.internal.reporting;

import com.google.auto.value.AutoValue;
import dev.reviewloop.report.Band;
import dev.reviewloop.report.Estimate;
import dev.reviewloop.report.Tally;
import java.util.Optional;

/** Makes a {@link Band}. */
@AutoValue
abstract class BandValue extends Band {
  static Band of(double from, double to, Tally verdicts, Optional<Estimate> handedOff) {
    return new AutoValue_BandValue(from, to, verdicts, handedOff);
  }
}
