package dev.reviewloop.internal.reviewing;

import dev.reviewloop.event.ReviewEvent;
import dev.reviewloop.internal.scope.TenantScope;
import dev.reviewloop.queue.Lease;
import dev.reviewloop.queue.Seat;
import dev.reviewloop.queue.Submission;
import dev.reviewloop.store.SeatChange;
import dev.reviewloop.verdict.Review;
import dev.reviewloop.verdict.Verdict;
import java.util.ArrayList;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.IntSupplier;
import java.util.function.Supplier;

/** Stores reviews. Every change is conditional, and one that loses a race decides again. */
final class Verdicts {
  private final TenantScope scope;
  private final Seats seats;
  private final VerdictWords words;
  private final IntSupplier guidelineVersion;

  Verdicts(TenantScope scope, IntSupplier guidelineVersion) {
    this.scope = scope;
    this.seats = new Seats(scope);
    this.words = new VerdictWords(scope);
    this.guidelineVersion = guidelineVersion;
  }

  /** Stores the lease holder's verdict, or with none, a skip. */
  Submission submit(Lease lease, Optional<Verdict> verdict) {
    return decide(
        () -> seats.of(lease),
        Submission.LEASE_LOST,
        seat -> first(seat, seat.hold().orElseThrow().reviewer(), verdict));
  }

  Submission submit(String turnId, String reviewer, Optional<Verdict> verdict) {
    Submission outcome =
        decide(
            () -> seats.of(turnId).toJudge(reviewer),
            Submission.NOT_IN_QUEUE,
            seat -> first(seat, reviewer, verdict));
    return outcome.isStored() && new LateSheets(scope).complete(turnId, reviewer)
        ? Submission.ACCEPTED
        : outcome;
  }

  /** Supersedes a review with a verdict, or with none, a skip. */
  Submission correct(
      String turnId, String reviewer, Optional<Verdict> given, IntPredicate sawRevision) {
    return decide(
        () -> seats.of(turnId).of(reviewer),
        Submission.NOT_IN_QUEUE,
        seat -> {
          Optional<Verdict> verdict = given.map(typed -> words.storable(seat, typed));
          if (seat.review().isEmpty()) {
            return Optional.of(Submission.NOT_REVIEWED);
          }
          if (words.isSame(seat.review().get(), reviewer, verdict)) {
            return repeated(seat);
          }
          if (!sawRevision.test(seat.reviews().size())) {
            throw new ConcurrentModificationException("The item was corrected since it was read");
          }
          return seats.of(turnId).pair().filter(TurnSeats.Pair::isSettled).isPresent()
              ? Optional.of(Submission.SETTLED)
              : store(seat, reviewer, verdict, Optional.empty());
        });
  }

  Submission settle(String turnId, String curator, Verdict given, IntPredicate sawRevision) {
    return decide(
        () -> seats.of(turnId).pair(),
        Submission.NO_DISAGREEMENT,
        pair -> {
          Seat seat = pair.first();
          Optional<Verdict> verdict = Optional.of(words.storable(seat, given));
          if (pair.isSettled() && words.isSame(seat.review().orElseThrow(), curator, verdict)) {
            return repeated(seat);
          }
          if (!sawRevision.test(pair.revision())) {
            throw new ConcurrentModificationException(
                "The item was corrected or settled since it was read");
          }
          return pair.awaitsCurator() || pair.isSettled()
              ? store(seat, curator, verdict, Optional.of(pair.second()))
              : Optional.of(Submission.NO_DISAGREEMENT);
        });
  }

  /** Repeats {@code attempt}, which gives nothing when it loses a race, on a fresh read. */
  private static <T> Submission decide(
      Supplier<Optional<T>> read,
      Submission withoutSeat,
      Function<T, Optional<Submission>> attempt) {
    while (true) {
      Optional<Submission> outcome = read.get().map(attempt).orElse(Optional.of(withoutSeat));
      if (outcome.isPresent()) {
        return outcome.get();
      }
    }
  }

  private Optional<Submission> first(Seat seat, String reviewer, Optional<Verdict> submitted) {
    Optional<Verdict> verdict = submitted.map(given -> words.storable(seat, given));
    if (!seat.reviews().isEmpty()) {
      return seat.reviews().stream().anyMatch(review -> words.isSame(review, reviewer, verdict))
          ? repeated(seat)
          : Optional.of(Submission.ALREADY_REVIEWED);
    }
    if (seat.isHeldAt(scope.now()) && !seat.hold().orElseThrow().reviewer().equals(reviewer)) {
      return Optional.of(Submission.HELD_BY_ANOTHER);
    }
    Optional<Review> elsewhere =
        seats.isExpired(seat)
            ? seats.of(seat.item().turnId()).reviewBeside(seat)
            : Optional.empty();
    if (elsewhere.isEmpty()) {
      return store(seat, reviewer, verdict, Optional.empty());
    }
    // A later queue seated the turn again, and it was judged there. A turn has one verdict.
    if (!words.isSame(elsewhere.get(), reviewer, verdict)) {
      return Optional.of(Submission.ALREADY_REVIEWED);
    }
    return scope.queues().change(SeatChange.of(seat).review(elsewhere.get()).build())
        ? Optional.of(Submission.ACCEPTED)
        : Optional.empty();
  }

  /** Stores a review, which is a settlement if it comes with the second opinion that it settles. */
  private Optional<Submission> store(
      Seat seat, String reviewer, Optional<Verdict> given, Optional<Seat> settled) {
    Review asGiven =
        Review.builder()
            .verdict(given.map(new TenantTags(scope)::adopt).orElse(null))
            .reviewer(reviewer)
            .at(scope.now())
            .guidelineVersion(guidelineVersion.getAsInt())
            .settlement(settled.isPresent())
            .build();
    // The item counts once, so a second opinion proposes no case and gives no label.
    Decision decision =
        seat.isSecondOpinion()
            ? Decision.alone(asGiven)
            : Decision.of(
                scope,
                seat.item().turnId(),
                seat.review(),
                asGiven,
                Optional.of(Proposals.nextId(seat)));
    Review review = decision.review();
    List<SeatChange> changes = new ArrayList<>();
    changes.add(
        SeatChange.of(seat)
            .review(review)
            .proposedCase(decision.proposedCase().orElse(null))
            .labelledItem(decision.labelledItem().orElse(null))
            .supersededCase(decision.supersededCase().orElse(null))
            .build());
    // It moves to its next revision, so that a correction of it and the settlement do not both win.
    settled.ifPresent(second -> changes.add(SeatChange.of(second).build()));
    for (Seat twin : seats.of(seat.item().turnId()).twinsOf(seat)) {
      if (twin.isHeldAt(scope.now())
          && !twin.hold().orElseThrow().reviewer().equals(reviewer)
          && !seat.isHeldAt(scope.now())) {
        return Optional.of(Submission.HELD_BY_ANOTHER);
      }
      // An expired twin only moves to its next revision, so that a late verdict on it sees this
      // one.
      SeatChange.Builder change = SeatChange.of(twin);
      changes.add((seats.isExpired(twin) ? change : change.review(review)).build());
    }
    if (!scope.queues().change(changes)) {
      return Optional.empty();
    }
    scope.events().publish(ReviewEvent.Kind.ITEM_REVIEWED, scope.tenant(), seat.item().turnId(), 1);
    if (!seat.reviews().isEmpty()) {
      Decision.followCorrection(scope, seat.item().turnId(), review);
    }
    return Optional.of(Submission.ACCEPTED);
  }

  private Optional<Submission> repeated(Seat seat) {
    if (seat.reviews().size() > 1) {
      Decision.followCorrection(scope, seat.item().turnId(), seat.review().orElseThrow());
    }
    return Optional.of(Submission.DUPLICATE);
  }
}
