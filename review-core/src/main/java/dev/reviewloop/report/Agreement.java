package dev.reviewloop.report;

import dev.reviewloop.compatibility.LibraryImplemented;
import java.util.List;
import java.util.Optional;

/** How far reviewers agree on the items that two of them judged. Settling changes none of it. */
@LibraryImplemented
public abstract class Agreement {
  /** Only the library extends this class. */
  protected Agreement() {}

  /** The items with a verdict from each of two reviewers. */
  public abstract long pairs();

  /** Agreement on the category; absent without a pair. */
  public abstract Optional<Concordance> onCategory();

  /** Agreement on whether the answer is an error; absent without a pair. */
  public abstract Optional<Concordance> onError();

  /** The pairs whose categories differ, oldest first. */
  public abstract List<Disagreement> disagreements();
}
