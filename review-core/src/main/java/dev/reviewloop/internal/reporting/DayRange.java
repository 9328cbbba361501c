package dev.reviewloop.internal.reporting;

import dev.reviewloop.internal.check.Require;
import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** From one day to another, both included. */
public record DayRange(LocalDate from, LocalDate to) {
  private static final int USUAL_DAYS = 30;

  public DayRange {
    Require.that(!from.isAfter(to), "from must not be after to, but " + from + " is after " + to);
  }

  /** Without {@code to}, it ends with the latest day; without {@code from}, it has 30 days. */
  public static DayRange of(
      @Nullable LocalDate from, @Nullable LocalDate to, Supplier<LocalDate> latest) {
    if (from == null) {
      LocalDate last = to != null ? to : latest.get();
      return new DayRange(last.minusDays(USUAL_DAYS - 1), last);
    }
    return new DayRange(from, to != null ? to : Collections.max(List.of(from, latest.get())));
  }
}
