package dev.reviewloop.report;

import dev.reviewloop.compatibility.LibraryImplemented;
import java.util.Optional;

/** The verdicts on some items, each counted once. Skipped items are left out. */
@LibraryImplemented
public abstract class Tally {
  /** Only the library extends this class. */
  protected Tally() {}

  /** How many items have a verdict. */
  public abstract long reviewed();

  /** How many of those are errors. */
  public abstract long errors();

  /**
   * The share of errors among these items; absent if there are none. It describes the items that
   * were picked, and is not the bot's error rate.
   */
  public abstract Optional<Estimate> density();
}
