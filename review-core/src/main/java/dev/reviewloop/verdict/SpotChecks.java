package dev.reviewloop.verdict;

import dev.reviewloop.compatibility.LibraryImplemented;
import java.util.List;

/**
 * Verdicts on turns and conversations that someone found, and that no queue chose for them. They
 * enter no error rate or lift, fill no seat, and leave a turn eligible for every draw.
 *
 * <p>Each turn and conversation has one history, in which the last entry stands. Its size is the
 * revision. A change returns false if that reviewer's same change is already stored, so it is safe
 * to repeat. It throws {@code StoreException} on a store that lacks {@code SpotCheckStore}, where
 * every history is empty.
 *
 * <p>Only the library implements this interface, so it may gain methods.
 */
@LibraryImplemented
public interface SpotChecks {
  /**
   * Gives a turn a verdict, which supersedes any earlier spot check. It proposes an eval case and
   * labels the intent as one in the queue does, and keeps the turn from a purge.
   *
   * @throws IllegalArgumentException if there is no such turn
   */
  boolean judge(String turnId, String reviewer, Verdict verdict);

  /**
   * Gives a turn a verdict, on top of the history that the reviewer saw.
   *
   * @throws java.util.ConcurrentModificationException if the history is not at that revision
   */
  boolean judge(String turnId, String reviewer, Verdict verdict, int revision);

  /**
   * Takes back the verdict that stands, with its eval case and label, by adding a review with none.
   *
   * @return false if none stands
   * @throws java.util.ConcurrentModificationException if the history is not at that revision
   */
  boolean withdraw(String turnId, String reviewer, int revision);

  /**
   * Says whether a conversation was resolved, and supersedes what was said before.
   *
   * @throws IllegalArgumentException if the conversation has no turn
   */
  boolean resolve(String conversationId, Resolution resolution);

  /**
   * Says whether a conversation was resolved, on top of the history that the reviewer saw.
   *
   * @throws java.util.ConcurrentModificationException if the history is not at that revision
   */
  boolean resolve(String conversationId, Resolution resolution, int revision);

  /** Returns a turn's spot checks, oldest first, with today's names for their tags. */
  List<Review> ofTurn(String turnId);

  /** Returns a conversation's resolutions, oldest first, with today's names for their tags. */
  List<Resolution> ofConversation(String conversationId);
}
