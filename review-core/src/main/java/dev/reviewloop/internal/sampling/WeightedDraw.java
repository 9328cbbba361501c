package dev.reviewloop.internal.sampling;

import dev.reviewloop.queue.Seat;
import dev.reviewloop.store.Draw;
import java.util.List;
import java.util.Optional;

/**
 * One draw's verdicts, weighted so that they stand for all of its turns. Whatever the scorer said,
 * each turn's expected weight is 1.
 *
 * @param verdicts none until a random item has one
 * @param balanced whether the weights add up to the draw's turns always, and not only on average
 */
public record WeightedDraw(
    Draw draw, Optional<Sampling> sampling, List<WeightedVerdict> verdicts, boolean balanced) {
  /** Weights the seats that this draw filled. */
  public static WeightedDraw of(Draw draw, List<Seat> seats) {
    return new Weights(draw, seats).weighted();
  }
}
