package dev.reviewloop.report;

import dev.reviewloop.compatibility.LibraryImplemented;
import dev.reviewloop.queue.SliceName;
import java.time.LocalDate;
import java.util.Map;
import java.util.Optional;

/** The figures of one day or one calendar week: a point on a chart. */
@LibraryImplemented
public abstract class Span {
  /** Only the library extends this class. */
  protected Span() {}

  /** The first day. */
  public abstract LocalDate from();

  /** The last day. */
  public abstract LocalDate to();

  /** The turns that its queues covered. */
  public abstract long turns();

  /** See {@link Report#errorRate}. */
  public abstract Optional<Estimate> errorRate();

  /** The change since the day or week just before; absent unless both have a rate in the report. */
  public abstract Optional<Change> change();

  /** See {@link Report#assistedErrorRate}. */
  public abstract Optional<Estimate> assistedErrorRate();

  /** Like {@link #change}, for the assisted error rate. */
  public abstract Optional<Change> assistedChange();

  /** See {@link Report#lift}. */
  public abstract Optional<Estimate> lift();

  /** See {@link Report#slices}. */
  public abstract Map<SliceName, Tally> slices();

  /** The verdicts of all slices together. */
  public abstract Tally total();
}
