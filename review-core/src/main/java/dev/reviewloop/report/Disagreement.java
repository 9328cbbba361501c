package dev.reviewloop.report;

import dev.reviewloop.compatibility.LibraryImplemented;
import dev.reviewloop.verdict.Category;
import java.time.LocalDate;

/** An item to which two reviewers gave different categories. It holds no text and no names. */
@LibraryImplemented
public abstract class Disagreement {
  /** Only the library extends this class. */
  protected Disagreement() {}

  /** The turn. */
  public abstract String turnId();

  /** The day of its queue. */
  public abstract LocalDate day();

  /** What the reviewer of its first seat said. */
  public abstract Category first();

  /** The second opinion. */
  public abstract Category second();
}
