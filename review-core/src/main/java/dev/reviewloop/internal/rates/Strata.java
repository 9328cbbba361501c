package dev.reviewloop.internal.rates;

import dev.reviewloop.internal.sampling.Version;
import dev.reviewloop.internal.sampling.WeightedVerdict;
import dev.reviewloop.internal.tags.TagList;
import dev.reviewloop.queue.Seat;
import dev.reviewloop.queue.SliceName;
import dev.reviewloop.report.Estimate;
import dev.reviewloop.report.Release;
import dev.reviewloop.report.Tally;
import dev.reviewloop.store.QueueStore;
import java.time.LocalDate;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToLongFunction;

/** The draws of a range of days, oldest first, and the figures that come from weighting them. */
public record Strata(List<Stratum> all) {
  private static final List<SliceName> BUILT_IN =
      List.of(SliceName.RANDOM, SliceName.HIGH_RISK, SliceName.BOUNDARY, SliceName.NOVELTY);

  /** Reads the draws, and streams their seats through them and then through {@code visitor}. */
  public static Strata read(
      QueueStore queues, LocalDate from, LocalDate to, Consumer<Seat> visitor) {
    Map<Integer, Stratum> byNumber = new LinkedHashMap<>();
    queues.draws(from, to).forEach(draw -> byNumber.put(draw.number(), new Stratum(draw)));
    queues.seats(
        from,
        to,
        seat -> {
          // A draw that was published between the two reads is left out whole.
          Stratum stratum = byNumber.get(seat.draw());
          if (stratum != null) {
            stratum.add(seat);
            visitor.accept(seat);
          }
        });
    return new Strata(List.copyOf(byNumber.values()));
  }

  /** Weights each draw's sample so that it stands for the draw's turns. */
  public WeightedSample traffic(Function<Stratum, Tally> sampleOf) {
    var traffic = new WeightedSample();
    for (Stratum stratum : all) {
      Tally sample = sampleOf.apply(stratum);
      traffic.add(sample, stratum.weightIn(sample));
    }
    return traffic;
  }

  public Optional<Estimate> errorRate() {
    return traffic(Stratum::random).rate();
  }

  public AssistedRate assisted() {
    return new AssistedRate(all.stream().map(Stratum::weighted).toList());
  }

  /** Returns every verdict whose chance of selection is known. */
  public List<WeightedVerdict> weighted() {
    return all.stream().flatMap(stratum -> stratum.weighted().verdicts().stream()).toList();
  }

  /** Returns the assisted rate of each version that has a plain one, in the same order. */
  public Map<String, Estimate> assistedBy(Release.Kind kind) {
    AssistedRate assisted = assisted();
    Map<String, Estimate> rates = new LinkedHashMap<>();
    errorRateBy(traits -> traits.version(kind))
        .forEach(
            (name, plain) ->
                rates.put(name, assisted.of(new Version(kind.key(), name)).orElse(plain)));
    return Collections.unmodifiableMap(rates);
  }

  /** Returns the share of all turns that are errors with each tag, highest first. */
  public Map<String, Estimate> assistedByTag(TagList tags) {
    AssistedRate assisted = assisted();
    Map<String, Estimate> rates = new TreeMap<>();
    weighted().stream()
        .filter(each -> each.verdict().isError())
        .flatMap(each -> tags.currentNames(each.verdict().tags()).stream())
        .distinct()
        .forEach(
            tag ->
                assisted
                    .rate(each -> tags.currentNames(each.verdict().tags()).contains(tag))
                    .ifPresent(rate -> rates.put(tag, rate)));
    return Ranking.highestFirst(rates, rate -> Math.round(rate.value() * 1e9));
  }

  /** Returns the error rate of each value of a trait, in the order in which they first appear. */
  public <K> Map<K, Estimate> errorRateBy(Function<Stratum.Traits, Optional<K>> trait) {
    Map<K, WeightedSample> samples = new LinkedHashMap<>();
    for (Stratum stratum : all) {
      double weight = stratum.weightIn(stratum.random());
      for (var group : stratum.randomByTraits().entrySet()) {
        trait
            .apply(group.getKey())
            .map(key -> samples.computeIfAbsent(key, unused -> new WeightedSample()))
            .ifPresent(sample -> sample.add(group.getValue(), weight));
      }
    }
    Map<K, Estimate> rates = new LinkedHashMap<>();
    samples.forEach((key, sample) -> sample.rate().ifPresent(rate -> rates.put(key, rate)));
    return Collections.unmodifiableMap(rates);
  }

  public Lift lift(Function<Stratum, Tally> targeted) {
    var lift = new Lift();
    all.forEach(stratum -> lift.add(targeted.apply(stratum), stratum.random()));
    return lift;
  }

  public Map<SliceName, Tally> slices() {
    Map<SliceName, Tally> slices = new LinkedHashMap<>();
    BUILT_IN.forEach(name -> slices.put(name, TallyValue.NONE));
    for (Stratum stratum : all) {
      stratum.slices().forEach((name, tally) -> slices.merge(name, tally, TallyValue::sum));
    }
    return Collections.unmodifiableMap(slices);
  }

  public Map<String, Long> pluginFailures() {
    Map<String, Long> failures = new TreeMap<>();
    for (Stratum stratum : all) {
      stratum.draw().pluginFailures().forEach((name, n) -> failures.merge(name, n, Long::sum));
    }
    return Ranking.highestFirst(failures, n -> n);
  }

  public Tally total(Function<Stratum, Tally> part) {
    return all.stream().map(part).reduce(TallyValue.NONE, TallyValue::sum);
  }

  public long sum(ToLongFunction<Stratum> count) {
    return all.stream().mapToLong(count).sum();
  }

  public long turns() {
    return sum(stratum -> stratum.draw().turns());
  }
}
