package dev.reviewloop.report;

import dev.reviewloop.compatibility.LibraryImplemented;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What to fix first, and how all of one tenant's traffic is doing. Thread-safe. Each call computes
 * its result afresh and writes nothing; if the store fails, it throws {@code StoreException}.
 *
 * <p>A range includes both of its days, which are in the tenant's zone. Without {@code from}, it is
 * 30 days long. Each method throws {@link IllegalArgumentException} if {@code from} is after {@code
 * to}.
 *
 * <p>Only the library implements this interface, so it may gain methods.
 */
@LibraryImplemented
public interface Insights {
  /**
   * Returns the failure modes of a range's queues, the one that spoils most answers first, and up
   * to 200 of each kind. Without {@code to}, the range ends with the latest queue.
   */
  List<FailureMode> failureModes(@Nullable LocalDate from, @Nullable LocalDate to);

  /**
   * Returns the counts of a range's turns, reviewed or not. Without {@code to}, the range ends with
   * the latest turn.
   */
  Traffic traffic(@Nullable LocalDate from, @Nullable LocalDate to);

  /**
   * Returns each reviewer's work on a range's queues, by name. Without {@code to}, the range ends
   * with the latest queue.
   */
  List<ReviewerWork> reviewers(@Nullable LocalDate from, @Nullable LocalDate to);

  /**
   * Returns all that a range has to tell, in plain English whose wording may change: recent rises,
   * the {@linkplain Report#findings report's findings}, and what to fix first. They hold no users'
   * text, topic words or attribute values, so they suit viewers and chat channels. They may name a
   * version, signal, tag, cause, tool, source or intent, so escape them where they are shown.
   */
  List<String> findings(@Nullable LocalDate from, @Nullable LocalDate to);
}
