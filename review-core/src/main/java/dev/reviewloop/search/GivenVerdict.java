package dev.reviewloop.search;

import dev.reviewloop.compatibility.LibraryImplemented;
import dev.reviewloop.verdict.Review;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** One entry in the history of a turn's or a conversation's verdicts, with today's tag names. */
@LibraryImplemented
public interface GivenVerdict {
  /** How it was given. More may be added. */
  enum Kind {
    /** On an item of the queue. Only these and settlements enter a report's figures. */
    QUEUE,
    /** On the second seat of an item. */
    SECOND_OPINION,
    /** By a curator, where two opinions differed. */
    SETTLEMENT,
    /** On a turn, outside the queue. */
    ANY_TURN,
    /** On a whole conversation. */
    CONVERSATION
  }

  /** How it was given. */
  Kind kind();

  /** The turn; absent for a conversation's outcome. */
  Optional<String> turnId();

  /** The conversation. */
  Optional<String> conversationId();

  /** Whether it still stands, and has not been corrected, settled or withdrawn. */
  boolean standing();

  /** Who gave it. */
  String reviewer();

  /** When. */
  Instant at();

  /** The review, if it is of a turn. One with no verdict is a skip or a withdrawal. */
  Optional<Review> review();

  /** Whether the conversation was resolved, if it is of a conversation. */
  Optional<Boolean> resolved();

  /** The tags of either kind. */
  List<String> tags();

  /** The note of either kind. */
  Optional<String> note();
}
