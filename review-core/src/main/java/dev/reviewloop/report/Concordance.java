package dev.reviewloop.report;

import dev.reviewloop.compatibility.LibraryImplemented;
import java.util.Optional;

/** How alike two reviewers' answers to one question were. For each figure, 1 is full agreement. */
@LibraryImplemented
public abstract class Concordance {
  /** Only the library extends this class. */
  protected Concordance() {}

  /** Percent agreement, as a share from 0 to 1. */
  public abstract Estimate share();

  /** Krippendorff's alpha for nominal data; absent if all answers were the same. */
  public abstract Optional<Double> alpha();

  /** Gwet's AC1, which unlike alpha stays high when one answer is far commoner than the rest. */
  public abstract double ac1();
}
