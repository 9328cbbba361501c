package dev.reviewloop.report;

import dev.reviewloop.compatibility.LibraryImplemented;
import dev.reviewloop.queue.QueueSettings;
import java.time.Duration;
import java.util.Optional;

/** How long a review takes, and how many the team has time for. */
@LibraryImplemented
public abstract class Capacity {
  /** Only the library extends this class. */
  protected Capacity() {}

  /** The seats a day that the settings give. */
  public abstract int configured();

  /** How many verdicts came with a time. */
  public abstract long timedVerdicts();

  /** Their mean time in seconds; absent if no time was measured. */
  public abstract Optional<Double> secondsPerItem();

  /** See {@link QueueSettings#reviewTime}. */
  public abstract Optional<Duration> reviewTime();

  /**
   * The seats a day that fit in four fifths of the review time; the rest is slack for hard items.
   * Absent without a review time or a measured time.
   */
  public abstract Optional<Long> affordable();
}
