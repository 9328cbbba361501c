package dev.reviewloop.internal.rates;

import com.google.auto.value.AutoValue;
import dev.reviewloop.report.Estimate;
import dev.reviewloop.report.Tally;
import dev.reviewloop.verdict.Verdict;
import java.util.Optional;

/** Makes a {@link Tally}. */
@AutoValue
public abstract class TallyValue extends Tally {
  public static final Tally NONE = of(0, 0);

  public static Tally of(long reviewed, long errors) {
    return new AutoValue_TallyValue(reviewed, errors);
  }

  public static Tally of(Verdict verdict) {
    return of(1, verdict.isError() ? 1 : 0);
  }

  @Override
  public Optional<Estimate> density() {
    return new WeightedSample().add(this, 1).rate();
  }

  public static Tally sum(Tally a, Tally b) {
    return of(a.reviewed() + b.reviewed(), a.errors() + b.errors());
  }
}
