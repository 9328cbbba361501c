package dev.reviewloop.report;

import dev.reviewloop.compatibility.LibraryImplemented;
import java.util.Optional;

/**
 * One reviewer's work on some queues. An item counts once, for whoever reviewed it first and by
 * their own last word, whatever a curator has made of it since.
 */
@LibraryImplemented
public interface ReviewerWork {
  /** The reviewer's name. */
  String name();

  /** The items that they judged, second opinions included. */
  long verdicts();

  /** How many of those they found wrong. It depends on the items that they were given. */
  long errors();

  /** The items that they marked as impossible to judge. */
  long skipped();

  /** The days on which they reviewed. */
  long days();

  /** The median time of their timed verdicts, in seconds. */
  Optional<Double> medianSeconds();

  /**
   * Among items that another reviewer judged too, the share on which both agreed whether the answer
   * is an error; absent if there are none.
   */
  Optional<Estimate> agreementOnError();

  /** Likewise, the share on which both gave the same category. */
  Optional<Estimate> agreementOnCategory();
}
