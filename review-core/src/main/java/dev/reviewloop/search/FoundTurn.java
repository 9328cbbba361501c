package dev.reviewloop.search;

import dev.reviewloop.assessment.Assessment;
import dev.reviewloop.compatibility.LibraryImplemented;
import dev.reviewloop.queue.QueueItem;
import dev.reviewloop.turn.Turn;
import java.util.List;
import java.util.Optional;

/** A turn, with what is known of its quality. */
@LibraryImplemented
public interface FoundTurn {
  /** The turn. */
  Turn turn();

  /** Whether its score and what others think of it are {@linkplain Search#seenBy left out}. */
  boolean hidden();

  /** Its slice and score, if a queue selected it. */
  Optional<QueueItem> item();

  /** Its verdicts and skips, oldest first, replaced ones too. */
  List<GivenVerdict> verdicts();

  /** What judges and other tools have made of it, by name. */
  List<Assessment> assessments();

  /** Whether its conversation was judged to be resolved. */
  Optional<Boolean> resolved();

  /** How like the example it is, from 0 to 1, in the results of {@link Search#similar}. */
  Optional<Double> similarity();
}
