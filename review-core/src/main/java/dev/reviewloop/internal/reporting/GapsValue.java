package dev.reviewloop.internal.reporting;

import com.google.auto.value.AutoValue;
import dev.reviewloop.internal.rates.Strata;
import dev.reviewloop.internal.rates.Stratum;
import dev.reviewloop.internal.rates.TallyValue;
import dev.reviewloop.queue.SliceName;
import dev.reviewloop.report.Estimate;
import dev.reviewloop.report.Gaps;
import java.time.Instant;
import java.util.Optional;
import java.util.function.ToLongFunction;

/** Makes a {@link Gaps}. */
@AutoValue
abstract class GapsValue extends Gaps {
  static Gaps of(Strata strata, Instant now) {
    ToLongFunction<Stratum> passedOver =
        stratum ->
            stratum.passedOver(now).stream()
                .filter(seat -> seat.item().slice().equals(SliceName.RANDOM))
                .count();
    ToLongFunction<Stratum> unjudged =
        stratum -> stratum.skippedRandom() + passedOver.applyAsLong(stratum);
    return new AutoValue_GapsValue(
        strata.sum(Stratum::skippedRandom),
        rateWith(strata, Stratum::skippedRandom, false),
        rateWith(strata, Stratum::skippedRandom, true),
        strata.sum(passedOver),
        strata.sum(stratum -> stratum.passedOver(now).size()),
        rateWith(strata, unjudged, true),
        strata.sum(stratum -> stratum.random().reviewed() == 0 ? stratum.draw().turns() : 0));
  }

  private static Optional<Estimate> rateWith(
      Strata strata, ToLongFunction<Stratum> missing, boolean wrong) {
    if (strata.sum(missing) == 0) {
      return Optional.empty();
    }
    return strata
        .traffic(
            stratum -> {
              long count = missing.applyAsLong(stratum);
              return TallyValue.sum(stratum.random(), TallyValue.of(count, wrong ? count : 0));
            })
        .rate();
  }
}
