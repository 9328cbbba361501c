package dev.reviewloop.internal.reporting;

import dev.reviewloop.queue.Seat;
import dev.reviewloop.report.Agreement;
import dev.reviewloop.report.Disagreement;
import dev.reviewloop.verdict.Category;
import dev.reviewloop.verdict.Review;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Pairs each second opinion with the verdict on the same turn's first seat. */
public final class Opinions {
  private final Map<String, Opinion> firsts = new LinkedHashMap<>();

  private final Map<String, Opinion> seconds = new HashMap<>();

  private record Opinion(LocalDate day, Category category) {}

  public void add(Seat seat) {
    ownReview(seat)
        .flatMap(Review::verdict)
        .map(verdict -> new Opinion(seat.day(), verdict.category()))
        .ifPresent(
            opinion ->
                (seat.isSecondOpinion() ? seconds : firsts)
                    .putIfAbsent(seat.item().turnId(), opinion));
  }

  /** The last word of the seat's own reviewer, whatever others have made of it since. */
  public static Optional<Review> ownReview(Seat seat) {
    List<Review> reviews = seat.reviews();
    return reviews.stream()
        .filter(review -> !review.settlement())
        .filter(review -> review.reviewer().equals(reviews.get(0).reviewer()))
        .reduce((earlier, later) -> later);
  }

  public Agreement agreement() {
    List<Category> ofFirst = new ArrayList<>();
    List<Category> ofSecond = new ArrayList<>();
    List<Disagreement> disagreements = new ArrayList<>();
    firsts.forEach(
        (turnId, first) -> {
          Opinion second = seconds.get(turnId);
          if (second != null) {
            ofFirst.add(first.category());
            ofSecond.add(second.category());
            if (first.category() != second.category()) {
              disagreements.add(
                  DisagreementValue.of(turnId, first.day(), first.category(), second.category()));
            }
          }
        });
    return AgreementValue.of(ofFirst, ofSecond, disagreements);
  }
}
