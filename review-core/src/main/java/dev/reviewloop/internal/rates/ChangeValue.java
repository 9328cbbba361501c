package dev.reviewloop.internal.rates;

import com.google.auto.value.AutoValue;
import dev.reviewloop.report.Change;
import dev.reviewloop.report.Estimate;
import java.util.Optional;

/** Makes a {@link Change}. */
@AutoValue
public abstract class ChangeValue extends Change {
  public static Optional<Change> between(Optional<Estimate> earlier, Optional<Estimate> later) {
    return earlier.flatMap(before -> later.map(after -> of(before, after)));
  }

  public static Change of(Estimate before, Estimate after) {
    return new AutoValue_ChangeValue(before, Mover.difference(after, before));
  }
}
