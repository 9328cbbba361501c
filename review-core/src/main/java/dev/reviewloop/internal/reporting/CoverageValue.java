package dev.reviewloop.internal.reporting;

import com.google.auto.value.AutoValue;
import dev.reviewloop.report.Coverage;
import java.util.Map;

/** Makes a {@link Coverage}. */
@AutoValue
abstract class CoverageValue extends Coverage {
  static Builder builder() {
    return new AutoValue_CoverageValue.Builder();
  }

  @AutoValue.Builder
  abstract static class Builder {
    abstract Builder turns(long turns);

    abstract Builder selected(long selected);

    abstract Builder reviewed(long reviewed);

    abstract Builder skipped(long skipped);

    abstract Builder expired(long expired);

    abstract Builder late(long late);

    abstract Builder dropped(long dropped);

    abstract Builder pluginFailures(Map<String, Long> failures);

    abstract CoverageValue build();
  }
}
