package dev.reviewloop.cli;

import java.time.LocalDate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The days whose queues a command reads. */
final class DayOptions {
  @Option(
      names = "--from",
      paramLabel = "DAY",
      description = "The first day (default: 30 days in all).")
  @Nullable LocalDate from;

  @Option(
      names = "--to",
      paramLabel = "DAY",
      description = "The last day (default: the latest queue's).")
  @Nullable LocalDate to;
}
