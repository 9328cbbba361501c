package dev.reviewloop.internal.insights;

import com.google.auto.value.AutoValue;
import dev.reviewloop.internal.rates.TallyValue;
import dev.reviewloop.internal.reporting.Opinions;
import dev.reviewloop.queue.Seat;
import dev.reviewloop.report.Estimate;
import dev.reviewloop.report.ReviewerWork;
import dev.reviewloop.verdict.Review;
import dev.reviewloop.verdict.Verdict;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiPredicate;

/** Makes a {@link ReviewerWork}. */
@AutoValue
abstract class ReviewerWorkValue implements ReviewerWork {
  static List<ReviewerWork> allOf(List<Seat> seats, ZoneId zone) {
    Map<String, Map<String, Review>> byReviewer = new TreeMap<>();
    Map<String, Map<String, Verdict>> byTurn = new HashMap<>();
    for (Seat seat : seats) {
      String turnId = seat.item().turnId();
      Opinions.ownReview(seat)
          .ifPresent(
              review -> {
                byReviewer
                    .computeIfAbsent(review.reviewer(), name -> new LinkedHashMap<>())
                    .putIfAbsent(turnId, review);
                Map<String, Verdict> verdicts =
                    byTurn.computeIfAbsent(turnId, id -> new HashMap<>());
                review.verdict().ifPresent(own -> verdicts.putIfAbsent(review.reviewer(), own));
              });
    }
    return byReviewer.entrySet().stream()
        .map(each -> of(each.getKey(), each.getValue(), byTurn, zone))
        .toList();
  }

  private static ReviewerWork of(
      String name,
      Map<String, Review> reviews,
      Map<String, Map<String, Verdict>> byTurn,
      ZoneId zone) {
    List<Verdict> verdicts =
        reviews.values().stream().flatMap(review -> review.verdict().stream()).toList();
    List<Map.Entry<Verdict, Verdict>> pairs = new ArrayList<>();
    for (String turnId : reviews.keySet()) {
      Map<String, Verdict> others = new HashMap<>(byTurn.getOrDefault(turnId, Map.of()));
      Verdict own = others.remove(name);
      if (own != null) {
        others.values().forEach(other -> pairs.add(Map.entry(own, other)));
      }
    }
    return new AutoValue_ReviewerWorkValue(
        name,
        verdicts.size(),
        verdicts.stream().filter(Verdict::isError).count(),
        reviews.size() - verdicts.size(),
        reviews.values().stream()
            .map(review -> LocalDate.ofInstant(review.at(), zone))
            .distinct()
            .count(),
        median(verdicts.stream().flatMap(each -> each.timeSpent().stream()).sorted().toList()),
        alike(pairs, (own, other) -> own.isError() == other.isError()),
        alike(pairs, (own, other) -> own.category() == other.category()));
  }

  private static Optional<Double> median(List<Duration> sorted) {
    int size = sorted.size();
    return size == 0
        ? Optional.empty()
        : Optional.of(sorted.get((size - 1) / 2).plus(sorted.get(size / 2)).toMillis() / 2000.0);
  }

  private static Optional<Estimate> alike(
      List<Map.Entry<Verdict, Verdict>> pairs, BiPredicate<Verdict, Verdict> test) {
    long alike = pairs.stream().filter(pair -> test.test(pair.getKey(), pair.getValue())).count();
    return TallyValue.of(pairs.size(), alike).density();
  }
}
