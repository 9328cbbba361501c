package dev.reviewloop.queue;

import dev.reviewloop.compatibility.LibraryImplemented;
import dev.reviewloop.limit.Listing;
import dev.reviewloop.limit.Page;
import dev.reviewloop.verdict.Verdict;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;

/**
 * One tenant's daily queue. Thread-safe, and safe to use from many processes on one database. Each
 * change is durable when it returns; if the store fails, it throws {@code StoreException}.
 *
 * <p>Only the library implements this interface, so it may gain methods.
 */
@LibraryImplemented
public interface ReviewQueue {
  /** Builds today's queue from the turns so far, or returns it if it is already built and full. */
  DailyQueue build();

  /**
   * Builds a day's queue from every turn that no earlier queue covered, up to the end of that day
   * or now, whichever is sooner. If the day has a queue, returns that; if it is also the latest and
   * has seats to spare, fills them from newer turns first, unless those are too many for the seats
   * and wait for the next queue. A queue with no turns is returned, and not stored.
   *
   * @throws IllegalArgumentException if the day has no queue and is in the future or before the
   *     latest queue's, or if the capacity is over the limit
   */
  DailyQueue build(BuildRequest request);

  /** Returns a day's queue as it stands, without drawing. */
  Optional<DailyQueue> find(LocalDate day);

  /** Returns the day of the latest queue. */
  Optional<LocalDate> latestDay();

  /** Returns the settings that this tenant's queues are built with. */
  QueueSettings settings();

  /**
   * Lends the next item to a reviewer, and builds today's queue first if nobody has. A reviewer who
   * already holds an item gets the same one again.
   */
  Claim claim(String reviewer);

  /** Returns the item that a reviewer holds, without drawing, claiming or renewing. */
  Optional<Claim.Granted> held(String reviewer);

  /** Returns what a reviewer would be shown of an item, without claiming it. */
  Assignment preview(QueueItem item);

  /** Returns how far the latest queue's review has come. */
  Progress progress();

  /**
   * Counts the turns that no queue has covered yet. It reads a summary of each, and draws nothing.
   */
  Waiting waiting();

  /** Extends a lease, or returns nothing if it was lost or its item is judged. */
  Optional<Lease> renew(Lease lease);

  /** Gives an item back unjudged, and returns whether the lease still held it. */
  boolean release(Lease lease);

  /**
   * Stores a verdict, and the eval case that it proposes. A lease that has run out still serves
   * while nobody else has claimed or judged its item, also after later queues were built.
   */
  Submission submit(Lease lease, Verdict verdict);

  /**
   * Stores a verdict on an item without claiming it, as when verdicts come from a file. It counts
   * for the queue that drew the item, however late it comes. If another reviewer has judged the
   * item and it waits for a second opinion, this is that opinion.
   */
  Submission submit(String turnId, String reviewer, Verdict verdict);

  /**
   * Marks an item as impossible to judge. The report counts it, and gives the bounds that it
   * leaves.
   */
  Submission skip(Lease lease);

  /** Marks an item as impossible to judge without claiming it, as a sheet's row does. */
  Submission skip(String turnId, String reviewer);

  /**
   * Supersedes the standing review of {@link #seatFor}, which is kept. Its eval case is superseded
   * too, unless the new verdict is an error with the same expected response. An intent label that
   * it gave is withdrawn, unless the new verdict names the same, and the label before it returns.
   */
  Submission correct(String turnId, String reviewer, Verdict verdict);

  /**
   * Corrects the review that the reviewer saw. The same correction again is a duplicate.
   *
   * @param revision how many {@linkplain Seat#reviews reviews} the seat had
   * @throws java.util.ConcurrentModificationException if it has had another since
   */
  Submission correct(String turnId, String reviewer, Verdict verdict, int revision);

  /** Supersedes a review as {@link #correct} does, and marks the item as impossible to judge. */
  Submission correctToSkip(String turnId, String reviewer);

  /** Like {@link #correct(String, String, Verdict, int)}, but to a skip. */
  Submission correctToSkip(String turnId, String reviewer, int revision);

  /**
   * Returns what a reviewer may want to undo: the seats whose standing review is theirs, in the
   * seven days up to the latest queue. The last judged comes first, and a correction moves none.
   *
   * @throws IllegalArgumentException if the limit is under 1 or over {@code pageRows}
   */
  List<Seat> recent(String reviewer, int limit);

  /**
   * Returns this queue as one that files reviews under the version of the guideline that a reviewer
   * was shown, and not under the one in force when they arrive.
   *
   * @throws IllegalArgumentException if there is no such version
   */
  ReviewQueue underGuideline(int version);

  /** Returns the disagreements that wait for a curator, oldest first. */
  Listing<OpenDisagreement> disagreements(Page page);

  /**
   * Settles a disagreement, or settles it anew. The verdict supersedes the first seat's, as a
   * correction would, and both opinions are kept.
   */
  Submission settle(String turnId, String curator, Verdict verdict);

  /**
   * Settles a disagreement as the curator saw it. The same settlement again is a duplicate.
   *
   * @param revision the {@link OpenDisagreement#revision} that the curator saw
   * @throws java.util.ConcurrentModificationException if it was corrected or settled since
   */
  Submission settle(String turnId, String curator, Verdict verdict, int revision);

  /** Returns the seat of a reviewer's second opinion on a turn, or else the seat that counts. */
  Optional<Seat> seatFor(String turnId, String reviewer);

  /** Returns a turn's seats, with their reviews; none if it was never selected. */
  List<Seat> seatsOf(String turnId);

  /**
   * The turns that no queue has covered yet.
   *
   * @param total how many there are
   * @param drawable how many of them {@link ReviewQueue#build()} would draw from now. The others
   *     are dated ahead of the clock, or are too many for today's spare seats and wait for the next
   *     queue
   */
  record Waiting(long total, long drawable) {}
}
