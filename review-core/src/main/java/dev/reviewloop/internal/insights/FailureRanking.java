package dev.reviewloop.internal.insights;

import dev.reviewloop.internal.insights.ErrorGroups.Confirmed;
import dev.reviewloop.internal.insights.ErrorGroups.Group;
import dev.reviewloop.internal.rates.AssistedRate;
import dev.reviewloop.internal.rates.ChangeValue;
import dev.reviewloop.internal.rates.EstimateValue;
import dev.reviewloop.internal.rates.Strata;
import dev.reviewloop.report.Estimate;
import dev.reviewloop.report.FailureMode;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Estimates what each group of errors costs, by the weights of the assisted error rate. */
final class FailureRanking {
  private static final int MOST_OF_A_KIND = 200;

  private final AssistedRate whole;
  private final AssistedRate firstHalf;
  private final AssistedRate secondHalf;
  private final Map<String, Double> weights = new HashMap<>();
  private final double turnsPerWeek;
  private final Set<String> undisclosed;

  /**
   * @param days how many days of traffic the draws cover
   * @param undisclosed the turns that must not be named as errors
   */
  FailureRanking(Strata strata, long days, Set<String> undisclosed) {
    List<LocalDate> queueDays =
        strata.all().stream()
            .filter(stratum -> stratum.random().reviewed() > 0)
            .map(stratum -> stratum.draw().day())
            .distinct()
            .sorted()
            .toList();
    Set<LocalDate> early = Set.copyOf(queueDays.subList(0, queueDays.size() / 2));
    this.whole = strata.assisted();
    this.firstHalf = half(strata, early, true);
    this.secondHalf = half(strata, early, false);
    this.turnsPerWeek = 7.0 * strata.turns() / Math.max(1, days);
    this.undisclosed = undisclosed;
    strata.weighted().forEach(each -> weights.put(each.item().turnId(), each.weight()));
  }

  private static AssistedRate half(Strata strata, Set<LocalDate> early, boolean first) {
    return new Strata(
            strata.all().stream()
                .filter(stratum -> early.contains(stratum.draw().day()) == first)
                .toList())
        .assisted();
  }

  /** The answers that an error stands for: none if it was found by an incident. */
  double weightOf(Confirmed error) {
    return weights.getOrDefault(error.item().turnId(), 0.0);
  }

  List<FailureMode> rank(List<Group> groups) {
    Map<FailureMode.Kind, Integer> taken = new EnumMap<>(FailureMode.Kind.class);
    return groups.stream()
        .map(group -> Map.entry(group, group.errors().stream().mapToDouble(this::weightOf).sum()))
        .sorted(Map.Entry.<Group, Double>comparingByValue().reversed())
        .map(Map.Entry::getKey)
        .filter(group -> taken.merge(group.label().kind(), 1, Integer::sum) <= MOST_OF_A_KIND)
        .map(this::estimate)
        .sorted(
            Comparator.<FailureMode>comparingDouble(
                    mode -> -mode.share().map(Estimate::value).orElse(0.0))
                .thenComparingLong(mode -> -mode.errors())
                .thenComparing(FailureMode::kind)
                .thenComparing(FailureMode::name))
        .toList();
  }

  private FailureMode estimate(Group group) {
    Set<String> ids =
        group.errors().stream().map(error -> error.item().turnId()).collect(Collectors.toSet());
    Optional<Estimate> share = shareOf(ids, whole);
    return FailureModeValue.builder()
        .kind(group.label().kind())
        .name(group.label().name())
        .attribute(group.label().attribute())
        .errors(ids.size())
        .share(share)
        .answersPerWeek(share.map(this::perWeek))
        .trend(ChangeValue.between(shareOf(ids, firstHalf), shareOf(ids, secondHalf)))
        .turnIds(
            group.errors().stream()
                .flatMap(error -> error.turn().stream())
                .map(turn -> turn.id())
                .filter(id -> !undisclosed.contains(id))
                .toList())
        .build();
  }

  private static Optional<Estimate> shareOf(Set<String> ids, AssistedRate among) {
    return among.rate(error -> ids.contains(error.item().turnId()));
  }

  private Estimate perWeek(Estimate share) {
    return EstimateValue.of(
        share.value() * turnsPerWeek,
        share.low() * turnsPerWeek,
        share.high() * turnsPerWeek,
        share.sample());
  }
}
