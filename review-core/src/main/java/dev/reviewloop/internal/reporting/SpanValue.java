package dev.reviewloop.internal.reporting;

import com.google.auto.value.AutoValue;
import dev.reviewloop.internal.rates.TallyValue;
import dev.reviewloop.queue.SliceName;
import dev.reviewloop.report.Change;
import dev.reviewloop.report.Estimate;
import dev.reviewloop.report.Span;
import dev.reviewloop.report.Tally;
import java.time.LocalDate;
import java.util.Map;
import java.util.Optional;

/** Makes a {@link Span}. */
@AutoValue
abstract class SpanValue extends Span {
  static Builder builder() {
    return new AutoValue_SpanValue.Builder();
  }

  @Override
  public Tally total() {
    return slices().values().stream().reduce(TallyValue.NONE, TallyValue::sum);
  }

  @AutoValue.Builder
  abstract static class Builder {
    abstract Builder from(LocalDate from);

    abstract Builder to(LocalDate to);

    abstract Builder turns(long turns);

    abstract Builder errorRate(Optional<Estimate> errorRate);

    abstract Builder change(Optional<Change> change);

    abstract Builder assistedErrorRate(Optional<Estimate> errorRate);

    abstract Builder assistedChange(Optional<Change> change);

    abstract Builder lift(Optional<Estimate> lift);

    abstract Builder slices(Map<SliceName, Tally> slices);

    abstract SpanValue build();
  }
}
