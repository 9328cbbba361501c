package dev.reviewloop.internal.reporting;

import com.google.auto.value.AutoValue;
import dev.reviewloop.report.Estimate;
import dev.reviewloop.report.JudgeAccuracy;
import java.util.Optional;

/** Makes a {@link JudgeAccuracy}. */
@AutoValue
abstract class JudgeAccuracyValue implements JudgeAccuracy {
  static Builder builder() {
    return new AutoValue_JudgeAccuracyValue.Builder();
  }

  @AutoValue.Builder
  abstract static class Builder {
    abstract Builder name(String name);

    abstract Builder version(Optional<String> version);

    abstract Builder assessed(long assessed);

    abstract Builder flagged(long flagged);

    abstract Builder verdicts(long verdicts);

    abstract Builder sensitivity(Optional<Estimate> sensitivity);

    abstract Builder specificity(Optional<Estimate> specificity);

    abstract Builder errorRate(Optional<Estimate> errorRate);

    abstract Builder assistedErrorRate(Optional<Estimate> assistedErrorRate);

    abstract Builder tokens(long tokens);

    abstract JudgeAccuracyValue build();
  }
}
