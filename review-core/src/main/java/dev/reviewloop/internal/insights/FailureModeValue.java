package dev.reviewloop.internal.insights;

import com.google.auto.value.AutoValue;
import dev.reviewloop.report.Change;
import dev.reviewloop.report.Estimate;
import dev.reviewloop.report.FailureMode;
import java.util.List;
import java.util.Optional;

/** Makes a {@link FailureMode}. */
@AutoValue
abstract class FailureModeValue implements FailureMode {
  static Builder builder() {
    return new AutoValue_FailureModeValue.Builder();
  }

  /** Leaves out the name, so that it is safe to log. */
  @Override
  public final String toString() {
    return "FailureMode{" + kind().key() + ", errors=" + errors() + "}";
  }

  @AutoValue.Builder
  abstract static class Builder {
    abstract Builder kind(Kind kind);

    abstract Builder name(String name);

    abstract Builder attribute(Optional<String> attribute);

    abstract Builder errors(long errors);

    abstract Builder share(Optional<Estimate> share);

    abstract Builder answersPerWeek(Optional<Estimate> answers);

    abstract Builder trend(Optional<Change> trend);

    abstract Builder turnIds(List<String> turnIds);

    abstract FailureModeValue build();
  }
}
