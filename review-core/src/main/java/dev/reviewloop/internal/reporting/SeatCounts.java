package dev.reviewloop.internal.reporting;

import dev.reviewloop.internal.rates.Ranking;
import dev.reviewloop.internal.rates.Strata;
import dev.reviewloop.internal.rates.TallyValue;
import dev.reviewloop.internal.tags.TagList;
import dev.reviewloop.queue.QueueItem;
import dev.reviewloop.queue.QueueSettings;
import dev.reviewloop.queue.Seat;
import dev.reviewloop.report.Capacity;
import dev.reviewloop.report.Coverage;
import dev.reviewloop.report.Tally;
import dev.reviewloop.verdict.Category;
import dev.reviewloop.verdict.Cause;
import dev.reviewloop.verdict.Verdict;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BinaryOperator;

/** The figures in which every seat counts the same, whatever its draw and slice. */
final class SeatCounts {
  /** The reading from which a signal counts as having pointed at an item. */
  private static final double FIRED = 0.5;

  private final Instant now;
  private final LocalDate latestDay;
  private final Map<String, Tally> signals = new TreeMap<>();
  private final Map<Cause, Long> causes = new TreeMap<>(Comparator.comparing(Cause::name));
  private final TagList tagList;
  private final Map<String, Long> tags = new TreeMap<>();
  private final Map<Category, Long> categories = new EnumMap<>(Category.class);
  private final Map<String, Tally> nodes = new TreeMap<>();
  private final Map<String, Fate> fates = new HashMap<>();
  private long timed;
  private Duration timeSpent = Duration.ZERO;

  /** What became of a turn. One that an incident seated again has the furthest of its seats'. */
  private enum Fate {
    EXPIRED,
    OPEN,
    SKIPPED,
    REVIEWED
  }

  SeatCounts(Instant now, LocalDate latestDay, TagList tagList) {
    this.tagList = tagList;
    this.now = now;
    this.latestDay = latestDay;
  }

  void add(Seat seat) {
    if (seat.isSecondOpinion()) {
      return;
    }
    String turnId = seat.item().turnId();
    if (fates.get(turnId) != Fate.REVIEWED) {
      seat.verdict().ifPresent(verdict -> add(seat.item(), verdict));
    }
    fates.merge(turnId, fateOf(seat), BinaryOperator.maxBy(Comparator.naturalOrder()));
  }

  private Fate fateOf(Seat seat) {
    if (seat.review().isPresent()) {
      return seat.verdict().isPresent() ? Fate.REVIEWED : Fate.SKIPPED;
    }
    return seat.isExpiredAt(now, latestDay) ? Fate.EXPIRED : Fate.OPEN;
  }

  private void add(QueueItem item, Verdict verdict) {

    Tally tally = TallyValue.of(verdict);
    item.score()
        .signals()
        .forEach(
            (name, reading) ->
                signals.merge(
                    name, reading.value() >= FIRED ? tally : TallyValue.NONE, TallyValue::sum));
    item.nodePath().stream().distinct().forEach(node -> nodes.merge(node, tally, TallyValue::sum));
    if (verdict.isError()) {
      categories.merge(verdict.category(), 1L, Long::sum);
      verdict.cause().ifPresent(cause -> causes.merge(cause, 1L, Long::sum));
      tagList.currentNames(verdict.tags()).forEach(tag -> tags.merge(tag, 1L, Long::sum));
    }
    if (verdict.timeSpent().isPresent()) {
      timed++;
      timeSpent = timeSpent.plus(verdict.timeSpent().get());
    }
  }

  Map<String, Tally> signals() {
    return Ranking.highestFirst(signals, Tally::errors);
  }

  Map<String, Tally> nodes() {
    return Ranking.highestFirst(nodes, Tally::errors);
  }

  Map<Cause, Long> causes() {
    return Ranking.highestFirst(causes, n -> n);
  }

  Map<String, Long> tags() {
    return Ranking.highestFirst(tags, n -> n);
  }

  Map<Category, Long> categories() {
    return Ranking.highestFirst(categories, n -> n);
  }

  Capacity capacity(QueueSettings settings) {
    return CapacityValue.of(settings, timed, timeSpent);
  }

  Coverage coverage(Strata strata, long dropped) {
    return CoverageValue.builder()
        .turns(strata.turns())
        .selected(fates.size())
        .reviewed(Collections.frequency(fates.values(), Fate.REVIEWED))
        .skipped(Collections.frequency(fates.values(), Fate.SKIPPED))
        .expired(Collections.frequency(fates.values(), Fate.EXPIRED))
        .late(strata.sum(stratum -> stratum.draw().late()))
        .dropped(dropped)
        .pluginFailures(strata.pluginFailures())
        .build();
  }
}
