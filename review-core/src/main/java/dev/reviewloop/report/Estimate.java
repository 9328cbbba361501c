package dev.reviewloop.report;

import dev.reviewloop.compatibility.LibraryImplemented;

/** A figure with its 95% interval. All of its numbers are finite. */
@LibraryImplemented
public abstract class Estimate {
  /** Only the library extends this class. */
  protected Estimate() {}

  /** The best estimate. */
  public abstract double value();

  /** The interval's lower end. */
  public abstract double low();

  /** The interval's upper end. */
  public abstract double high();

  /** The number of verdicts behind it. */
  public abstract long sample();
}
