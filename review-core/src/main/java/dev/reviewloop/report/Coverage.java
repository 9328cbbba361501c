package dev.reviewloop.report;

import dev.reviewloop.compatibility.LibraryImplemented;
import java.util.Map;

/**
 * What became of the turns. Turns are selected or discarded, and what is selected is reviewed,
 * skipped, expired or open.
 */
@LibraryImplemented
public abstract class Coverage {
  /** Only the library extends this class. */
  protected Coverage() {}

  /** The turns that the queues were drawn from. */
  public abstract long turns();

  /** The turns that got a seat, each counted once. An incident's may be from outside the range. */
  public abstract long selected();

  /** The items with a verdict. */
  public abstract long reviewed();

  /** The items marked as impossible to judge. */
  public abstract long skipped();

  /** The items that were left when a later day's queue was built. */
  public abstract long expired();

  /** The turns that arrived after their own day's queue was built, and joined a later one. */
  public abstract long late();

  /** The turns that were lost before they were stored. They are not among {@link #turns}. */
  public abstract long dropped();

  /** How often each plugin failed while the queues were drawn, most failures first. */
  public abstract Map<String, Long> pluginFailures();

  /** The turns that got no seat. */
  public long discarded() {
    return Math.max(0, turns() - selected());
  }

  /** The items that can still be reviewed. */
  public long open() {
    return selected() - reviewed() - skipped() - expired();
  }

  /** The share of turns that was selected; 1 if there were none. */
  public double share() {
    return turns() <= selected() ? 1 : (double) selected() / turns();
  }
}
