package dev.reviewloop.search;

import dev.reviewloop.compatibility.LibraryImplemented;
import dev.reviewloop.queue.Assignment;
import java.util.List;

/** One turn in its conversation: up to 100 turns after it, and what a reviewer sees before it. */
@LibraryImplemented
public interface FoundConversation {
  /** The turns as a reviewer is shown them. */
  Assignment transcript();

  /** The same turns, oldest first, each with its verdicts. */
  List<FoundTurn> turns();

  /** The turn that was asked for. */
  default FoundTurn turn() {
    return turns().get(transcript().earlierTurns().size());
  }

  /** The verdicts on the conversation as a whole, oldest first. */
  List<GivenVerdict> outcomes();

  /** Whether the conversation has turns before these. */
  boolean moreEarlier();

  /** Whether it has turns after these. */
  boolean moreLater();
}
