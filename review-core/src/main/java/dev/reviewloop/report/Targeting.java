package dev.reviewloop.report;

import dev.reviewloop.compatibility.LibraryImplemented;
import java.util.Locale;
import java.util.Optional;

/** What lies behind {@link Report#lift}, and whether the scoring is worth its seats. */
@LibraryImplemented
public abstract class Targeting {
  /** Only the library extends this class. */
  protected Targeting() {}

  /** What the lift says of the scoring. More findings may be added. */
  public enum Finding {
    /** There is no lift yet, or its interval is too wide to tell. */
    NOT_ENOUGH_DATA,
    /** The lift is under 1.5, and its interval ends under 3. */
    NOT_PAYING,
    /** The lift is at least 1.5, and its interval starts over 1. */
    PAYING;

    /** The name in files and on the wire, such as {@code not_paying}. */
    public String key() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** Whether the scoring pays for itself. */
  public abstract Finding finding();

  /** The errors found in {@code high_risk}, in draws that have a random rate to compare with. */
  public abstract long errorsFound();

  /** The errors that the same seats would have held at their own draw's random rate. */
  public abstract double errorsExpected();

  /** The part of {@code high_risk} that took seats which a slice could not fill. */
  public abstract Tally backfill();

  /** The lift of the backfill alone. */
  public abstract Optional<Estimate> backfillLift();

  /** The lift of the rest of {@code high_risk}. */
  public abstract Optional<Estimate> liftWithoutBackfill();
}
