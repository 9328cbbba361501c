package dev.reviewloop.report;

import dev.reviewloop.compatibility.LibraryImplemented;
import java.util.Optional;

/** The answers whose reply-time risk lies in one tenth of the scale. */
@LibraryImplemented
public abstract class Band {
  /** Only the library extends this class. */
  protected Band() {}

  /** The lowest risk in the band. */
  public abstract double from();

  /** The risk at which the next band starts. The last band includes it. */
  public abstract double to();

  /** Its random items, and its boundary items whose risk was known at reply time. */
  public abstract Tally verdicts();

  /** The share of traffic that a threshold at {@link #from} would hand off. */
  public abstract Optional<Estimate> handedOff();
}
