package dev.reviewloop.internal.insights;

import com.google.auto.value.AutoValue;
import dev.reviewloop.incident.IncidentRequest;
import dev.reviewloop.report.Rise;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;

/** Makes a {@link Rise}. */
@AutoValue
abstract class RiseValue implements Rise {
  static Builder builder() {
    return new AutoValue_RiseValue.Builder();
  }

  @AutoValue.Builder
  abstract static class Builder {
    abstract Builder measure(String measure);

    abstract Builder alongWith(List<String> measures);

    abstract Builder from(LocalDate from);

    abstract Builder to(Optional<LocalDate> to);

    abstract Builder recent(boolean recent);

    abstract Builder usual(double usual);

    abstract Builder value(double value);

    abstract Builder text(String text);

    abstract Builder incident(IncidentRequest incident);

    abstract RiseValue build();
  }
}
