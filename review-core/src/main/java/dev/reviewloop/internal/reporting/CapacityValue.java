package dev.reviewloop.internal.reporting;

import com.google.auto.value.AutoValue;
import dev.reviewloop.queue.QueueSettings;
import dev.reviewloop.report.Capacity;
import java.time.Duration;
import java.util.Optional;

/** Makes a {@link Capacity}. */
@AutoValue
abstract class CapacityValue extends Capacity {
  /** The share of the team's time that is kept free for hard items. */
  private static final double SLACK = 0.2;

  static Capacity of(QueueSettings settings, long timedVerdicts, Duration timeSpent) {
    Optional<Double> seconds =
        timeSpent.isZero()
            ? Optional.empty()
            : Optional.of(timeSpent.toMillis() / 1000.0 / timedVerdicts);
    Optional<Long> affordable =
        seconds.flatMap(
            each ->
                settings.reviewTime().map(time -> (long) (time.toSeconds() * (1 - SLACK) / each)));
    return new AutoValue_CapacityValue(
        settings.capacity(), timedVerdicts, seconds, settings.reviewTime(), affordable);
  }
}
