package dev.reviewloop.internal.reviewing;

import dev.reviewloop.internal.scope.TenantScope;
import dev.reviewloop.queue.QueueItem;
import dev.reviewloop.queue.Seat;
import dev.reviewloop.search.GivenVerdict;
import dev.reviewloop.search.GivenVerdict.Kind;
import dev.reviewloop.turn.Turn;
import dev.reviewloop.verdict.Review;
import dev.reviewloop.verdict.Verdict;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * A turn's seats and verdicts, as far as one person may know them.
 *
 * @param seats with today's tag names
 * @param viewer absent for someone from whom nothing is hidden
 * @param hidden whether the viewer may still judge the turn in the queue
 */
public record TurnReviews(
    Turn turn,
    List<Seat> seats,
    List<Review> outsideQueue,
    Optional<String> viewer,
    boolean hidden) {

  public static TurnReviews of(TenantScope scope, Turn turn, Optional<String> viewer) {
    List<Seat> seats = new VerdictWords(scope).current(scope.queues().seatsOf(turn.id()));
    return new TurnReviews(
        turn,
        seats,
        new TenantSpotChecks(scope).ofTurn(turn.id()),
        viewer,
        viewer.filter(name -> mayJudge(scope, new TurnSeats(seats), name)).isPresent());
  }

  /** Whether a viewer may still judge a turn in the queue. */
  public static boolean isHidden(TenantScope scope, String turnId, Optional<String> viewer) {
    return viewer.filter(name -> mayJudge(scope, new Seats(scope).of(turnId), name)).isPresent();
  }

  /**
   * An item that was left behind still takes a late verdict, and so stays hidden. A second opinion
   * that nobody gave in its week does not hide the first for ever.
   */
  private static boolean mayJudge(TenantScope scope, TurnSeats seats, String viewer) {
    return seats
        .toJudge(viewer)
        .filter(seat -> seat.reviews().isEmpty())
        .filter(seat -> !seat.isSecondOpinion() || !new Seats(scope).isExpired(seat))
        .isPresent();
  }

  /** The item whose verdict counts. */
  public Optional<QueueItem> item() {
    return hidden ? Optional.empty() : new TurnSeats(seats).main().map(Seat::item);
  }

  /** Whether the viewer may know what this reviewer said. */
  public boolean shows(String reviewer) {
    return !hidden || viewer.equals(Optional.of(reviewer));
  }

  /** Every review, oldest first. Seats that share their reviews give them once. */
  public List<GivenVerdict> history() {
    var all = new TurnSeats(seats);
    List<GivenVerdict> history = new ArrayList<>();
    all.main().ifPresent(seat -> add(history, Kind.QUEUE, seat.reviews(), true));
    for (Seat seat : seats) {
      if (seat.isSecondOpinion()) {
        add(history, Kind.SECOND_OPINION, seat.reviews(), !all.pairOf(seat).isSettled());
      }
    }
    add(history, Kind.ANY_TURN, outsideQueue, true);
    history.sort(Comparator.comparing(GivenVerdict::at));
    return List.copyOf(history);
  }

  /** The reviews that stand. A withdrawal leaves none. */
  public List<Review> standing() {
    return history().stream()
        .filter(GivenVerdict::standing)
        .flatMap(given -> given.review().stream())
        .toList();
  }

  private void add(
      List<GivenVerdict> history, Kind kind, List<Review> reviews, boolean lastStands) {
    for (int i = 0; i < reviews.size(); i++) {
      Review review = reviews.get(i);
      boolean withdrawal = kind == Kind.ANY_TURN && review.verdict().isEmpty();
      if (shows(review.reviewer())) {
        history.add(
            GivenVerdictValue.builder()
                .kind(review.settlement() ? Kind.SETTLEMENT : kind)
                .turnId(turn.id())
                .conversationId(turn.conversationId().orElse(null))
                .standing(lastStands && i == reviews.size() - 1 && !withdrawal)
                .reviewer(review.reviewer())
                .at(review.at())
                .review(review)
                .tags(review.verdict().map(Verdict::tags).orElse(List.of()))
                .note(review.verdict().flatMap(Verdict::note).orElse(null))
                .build());
      }
    }
  }
}
