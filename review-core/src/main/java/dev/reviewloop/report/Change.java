package dev.reviewloop.report;

import dev.reviewloop.compatibility.LibraryImplemented;

/** How the error rate moved from an earlier stretch of days to a later one. */
@LibraryImplemented
public abstract class Change {
  /** Only the library extends this class. */
  protected Change() {}

  /** The earlier rate. */
  public abstract Estimate earlier();

  /** The later rate minus the earlier one. */
  public abstract Estimate difference();

  /** Whether the difference's interval leaves out 0. */
  public boolean exceedsNoise() {
    return difference().low() > 0 || difference().high() < 0;
  }
}
