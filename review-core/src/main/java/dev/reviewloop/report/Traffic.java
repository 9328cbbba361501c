package dev.reviewloop.report;

import dev.reviewloop.compatibility.LibraryImplemented;
import java.time.LocalDate;
import java.util.List;

/**
 * The counts of all turns of a range, with no review. A turn belongs to the day of its own time. It
 * holds no user's text.
 */
@LibraryImplemented
public interface Traffic {
  /** The day on which it was counted, in the tenant's zone. */
  LocalDate today();

  /** The whole range, with its first and last day. */
  TrafficCounts total();

  /** Each day that has turns, oldest first. */
  List<TrafficCounts> days();

  /** Each combination of prompt version, model and knowledge version, by name. */
  List<TrafficCounts> versions();

  /** Each such combination on each day, by day and then by name. */
  List<TrafficCounts> daysByVersion();

  /** The sudden rises that began in the range, or are recent and reach into it, latest first. */
  List<Rise> rises();
}
