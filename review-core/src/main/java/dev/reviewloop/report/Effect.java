package dev.reviewloop.report;

import dev.reviewloop.compatibility.LibraryImplemented;
import java.util.List;

/** What the reviews led to, and what new versions did to the error rate. */
@LibraryImplemented
public abstract class Effect {
  /** Only the library extends this class. */
  protected Effect() {}

  /**
   * The range's items for which a verdict that stands, or a curator, proposed an eval case. A turn
   * that no queue selected counts on the day of its case.
   */
  public abstract long evalCasesProposed();

  /** How many of those have an approved case now. */
  public abstract long evalCasesApproved();

  /** The different messages that reviewers gave an intent on the range's days. */
  public abstract long intentExamples();

  /** The prompt, model and knowledge versions that appeared during the range, oldest first. */
  public abstract List<Release> releases();
}
