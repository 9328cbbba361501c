package dev.reviewloop.internal.insights;

import com.google.auto.value.AutoValue;
import dev.reviewloop.internal.rates.Ranking;
import dev.reviewloop.internal.traffic.Counts;
import dev.reviewloop.internal.traffic.Counts.Sum;
import dev.reviewloop.internal.traffic.Version;
import dev.reviewloop.report.Traffic;
import java.time.LocalDate;
import java.util.Map;
import java.util.TreeMap;

/** Makes a {@link Traffic.Counts}. */
@AutoValue
abstract class TrafficCountsValue implements Traffic.Counts {
  static Traffic.Counts of(
      LocalDate from, LocalDate to, Version version, Counts counts, boolean partial) {
    Map<String, Double> signals = new TreeMap<>();
    counts.signals().stream()
        .filter(signal -> counts.fired(signal) > 0)
        .forEach(
            signal -> signals.put(signal, (double) counts.fired(signal) / counts.scored(signal)));
    return new AutoValue_TrafficCountsValue(
        from,
        to,
        version.promptVersion(),
        version.model(),
        version.knowledgeVersion(),
        partial,
        counts.get(Sum.TURNS),
        counts.get(Sum.THUMBS_UP),
        counts.get(Sum.THUMBS_DOWN),
        counts.get(Sum.HANDOFFS),
        counts.get(Sum.FAILURES),
        counts.get(Sum.SCORED_TURNS),
        Ranking.highestFirst(signals, rate -> Math.round(rate * 1e15)),
        counts.get(Sum.INPUT_TOKENS),
        counts.get(Sum.OUTPUT_TOKENS),
        counts.tokensPerTurn(),
        counts.latency(0.5),
        counts.latency(0.95));
  }
}
