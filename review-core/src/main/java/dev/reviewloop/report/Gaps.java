package dev.reviewloop.report;

import dev.reviewloop.compatibility.LibraryImplemented;
import java.util.Optional;

/** What the error rate could not see. Its interval allows for chance, but not for these. */
@LibraryImplemented
public abstract class Gaps {
  /** Only the library extends this class. */
  protected Gaps() {}

  /** How many random items were marked as impossible to judge. */
  public abstract long skipped();

  /** The error rate if all of those were right; absent if there are none. */
  public abstract Optional<Estimate> ifSkippedWereRight();

  /** The error rate if all of those were wrong; absent if there are none. */
  public abstract Optional<Estimate> ifSkippedWereWrong();

  /**
   * How many random items were left blank though a later item of their draw was reviewed, as
   * happens in a sheet. The items after the last reviewed one are only unread, and bias nothing.
   */
  public abstract long passedOver();

  /** How many items of any slice were passed over. */
  public abstract long passedOverInAllSlices();

  /**
   * The error rate if the skipped and the passed-over random items were all wrong; absent if there
   * are none.
   */
  public abstract Optional<Estimate> ifUnjudgedWereWrong();

  /** The turns of draws that have no verdict on a random item. The rate says nothing of them. */
  public abstract long unmeasuredTurns();
}
