package dev.reviewloop.internal.reporting;

import dev.reviewloop.internal.rates.ReplyVerdict;
import dev.reviewloop.internal.rates.Strata;
import dev.reviewloop.internal.rates.Stratum;
import dev.reviewloop.internal.rates.TallyValue;
import dev.reviewloop.internal.rates.WeightedSample;
import dev.reviewloop.internal.sampling.ReplyBands;
import dev.reviewloop.report.Band;
import dev.reviewloop.report.Estimate;
import dev.reviewloop.report.Tally;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The verdicts of a range by reply-time risk, and what each threshold would have done. */
final class ReplyRisks {
  private static final int BANDS = ReplyBands.COUNT;
  private static final int FEWEST_VERDICTS = 20;

  private final Strata strata;
  private final Tally[] bands = new Tally[BANDS];

  ReplyRisks(Strata strata) {
    this.strata = strata;
    Arrays.fill(bands, TallyValue.NONE);
    for (Stratum stratum : strata.all()) {
      for (ReplyVerdict verdict : stratum.atReply()) {
        int band = ReplyBands.of(verdict.risk());
        bands[band] = TallyValue.sum(bands[band], verdict.tally());
      }
    }
  }

  List<Band> bands() {
    return occupied()
        .mapToObj(i -> BandValue.of(edge(i), edge(i + 1), bands[i], handedOff(edge(i))))
        .toList();
  }

  /**
   * Returns the edge that makes the fewest mistakes, where a wrong answer sent and a right one
   * handed off count the same, if the verdicts on its two sides clearly differ.
   */
  Optional<Double> bestCut() {
    return occupied()
        .boxed()
        .max(Comparator.comparingLong(this::gain).thenComparing(Comparator.naturalOrder()))
        .filter(cut -> gain(cut) > 0 && separates(sum(0, cut), sum(cut, BANDS)))
        .map(ReplyRisks::edge);
  }

  /** Whether the fewest top bands that hold enough verdicts are clearly under half errors. */
  boolean riskiestAreRight() {
    return occupied().filter(cut -> sum(cut, BANDS).reviewed() >= FEWEST_VERDICTS).max().stream()
            .anyMatch(cut -> sum(cut, BANDS).density().orElseThrow().high() < 0.5)
        && occupied().allMatch(cut -> gain(cut) <= 0);
  }

  Optional<Estimate> handedOff(double threshold) {
    return shareFrom(threshold, verdict -> true);
  }

  Optional<Estimate> errorsCaught(double threshold) {
    return shareFrom(threshold, ReplyVerdict::error);
  }

  private Optional<Estimate> shareFrom(double threshold, Predicate<ReplyVerdict> among) {
    var sample = new WeightedSample();
    for (Stratum stratum : strata.all()) {
      var all = stratum.atReply().stream().filter(ReplyVerdict::random).filter(among).toList();
      long over = all.stream().filter(verdict -> verdict.risk() >= threshold).count();
      sample.add(TallyValue.of(all.size(), over), stratum.weightIn(stratum.random()));
    }
    return sample.rate();
  }

  private static boolean separates(Tally below, Tally above) {
    return Math.min(below.reviewed(), above.reviewed()) >= FEWEST_VERDICTS
        && above.density().orElseThrow().low() > below.density().orElseThrow().high();
  }

  /** Errors less right answers, from a band up. */
  private long gain(int cut) {
    Tally above = sum(cut, BANDS);
    return 2 * above.errors() - above.reviewed();
  }

  private Tally sum(int from, int to) {
    return Arrays.stream(bands, from, to).reduce(TallyValue.NONE, TallyValue::sum);
  }

  private IntStream occupied() {
    return IntStream.range(0, BANDS).filter(i -> bands[i].reviewed() > 0);
  }

  private static double edge(int band) {
    return (double) band / BANDS;
  }
}
