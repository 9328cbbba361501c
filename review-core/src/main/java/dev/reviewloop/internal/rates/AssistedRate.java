package dev.reviewloop.internal.rates;

import dev.reviewloop.internal.rates.Residuals.Residual;
import dev.reviewloop.internal.sampling.Sampling;
import dev.reviewloop.internal.sampling.Total;
import dev.reviewloop.internal.sampling.Version;
import dev.reviewloop.internal.sampling.WeightedDraw;
import dev.reviewloop.internal.sampling.WeightedVerdict;
import dev.reviewloop.report.Estimate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * The difference estimator: the predictions of all turns, plus each verdict's residual times its
 * weight. The weights undo whatever the predictions got wrong, so those only decide the variance.
 */
public final class AssistedRate {
  /** A draw's turns, or those of one version. Without a total, its sample stands for them alone. */
  private record Part(Optional<Total> total, List<WeightedVerdict> verdicts, boolean balanced) {
    double turns() {
      return total.map(sum -> (double) sum.turns()).orElseGet(() -> weigh(verdicts, any -> true));
    }
  }

  private final List<WeightedDraw> draws;

  private final List<Part> parts;

  AssistedRate(List<WeightedDraw> draws) {
    this.draws = draws.stream().filter(draw -> !draw.verdicts().isEmpty()).toList();
    this.parts = this.draws.stream().map(AssistedRate::whole).toList();
  }

  /** The turns of the draws that have a random verdict. */
  public long turns() {
    return draws.stream().mapToLong(draw -> draw.draw().turns()).sum();
  }

  public Optional<Estimate> rate() {
    return rate(any -> true);
  }

  /** Returns the share of all turns that are errors of some kind. */
  public Optional<Estimate> rate(Predicate<WeightedVerdict> kind) {
    return estimate(parts, kind);
  }

  /** Returns the share of a version's turns that are errors. */
  public Optional<Estimate> of(Version version) {
    List<Part> own = new ArrayList<>();
    List<Part> mixed = new ArrayList<>();
    for (WeightedDraw draw : draws) {
      Optional<Total> total = draw.sampling().map(frozen -> frozen.versions().get(version));
      var verdicts = draw.verdicts().stream().filter(each -> each.isOf(version)).toList();
      boolean shared = total.filter(sum -> sum.turns() < draw.draw().turns()).isPresent();
      (shared ? mixed : own).add(new Part(total, verdicts, draw.balanced()));
    }
    own.addAll(scaled(mixed));
    return estimate(own, any -> true);
  }

  /**
   * Makes the weights of a version that shared its draws add up to its turns. Otherwise one verdict
   * could stand for more turns than a rare version has. With no such verdict, they are unmeasured.
   */
  private static List<Part> scaled(List<Part> mixed) {
    var verdicts = mixed.stream().flatMap(part -> part.verdicts().stream()).toList();
    double sampled = weigh(verdicts, each -> each.weight() > 1);
    double rest =
        mixed.stream().mapToDouble(Part::turns).sum() - weigh(verdicts, each -> each.weight() <= 1);
    if (sampled == 0) {
      return rest == 0 ? mixed : List.of();
    }
    return mixed.stream()
        .map(
            part ->
                new Part(
                    part.total(),
                    part.verdicts().stream().map(each -> scaled(each, rest / sampled)).toList(),
                    true))
        .toList();
  }

  private static WeightedVerdict scaled(WeightedVerdict each, double factor) {
    return each.weight() > 1
        ? new WeightedVerdict(each.item(), each.verdict(), each.weight() * factor, each.predicted())
        : each;
  }

  private static Optional<Estimate> estimate(List<Part> parts, Predicate<WeightedVerdict> kind) {
    Predicate<WeightedVerdict> wrong = each -> each.verdict().isError();
    Predicate<WeightedVerdict> counted = wrong.and(kind);
    var plain = new WeightedSample();
    double allWrong = 0;
    double allCounted = 0;
    for (Part part : parts) {
      allWrong += weigh(part.verdicts(), wrong);
      allCounted += weigh(part.verdicts(), counted);
      if (part.total().isEmpty()) {
        part.verdicts()
            .forEach(
                each -> plain.add(TallyValue.of(1, counted.test(each) ? 1 : 0), each.weight()));
      }
    }
    if (parts.stream().allMatch(part -> part.total().isEmpty())) {
      return plain.rate();
    }
    // Where weights add up to the turns, a constant prediction changes nothing but the variance.
    double constant = plain.rate().map(Estimate::value).orElse(0.0);
    var residuals = new Residuals();
    for (Part part : parts) {
      // The kind's share of the predicted errors comes from other draws, so as not to bias this
      // one.
      double others = allWrong - weigh(part.verdicts(), wrong);
      double share =
          others > 0.5
              ? (allCounted - weigh(part.verdicts(), counted)) / others
              : allWrong == 0 ? 1 : allCounted / allWrong;
      double turns = part.turns();
      residuals.predict(
          turns, part.total().map(sum -> share * sum.errors()).orElse(constant * turns));
      for (WeightedVerdict each : part.verdicts()) {
        double predicted = part.total().isPresent() ? share * each.predicted() : constant;
        residuals.add(new Residual(counted.test(each), predicted, each.weight(), part.balanced()));
      }
    }
    return residuals.rate();
  }

  private static Part whole(WeightedDraw draw) {
    return new Part(draw.sampling().map(Sampling::total), draw.verdicts(), draw.balanced());
  }

  private static double weigh(List<WeightedVerdict> verdicts, Predicate<WeightedVerdict> counted) {
    return verdicts.stream().filter(counted).mapToDouble(WeightedVerdict::weight).sum();
  }
}
