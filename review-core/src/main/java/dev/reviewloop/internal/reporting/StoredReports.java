package dev.reviewloop.internal.reporting;

import dev.reviewloop.assessment.Assessment;
import dev.reviewloop.internal.check.Require;
import dev.reviewloop.internal.rates.ChangeValue;
import dev.reviewloop.internal.rates.Ranking;
import dev.reviewloop.internal.rates.Strata;
import dev.reviewloop.internal.rates.Stratum;
import dev.reviewloop.internal.rates.WeightedSample;
import dev.reviewloop.internal.tags.TagDocument;
import dev.reviewloop.internal.tags.TagList;
import dev.reviewloop.limit.Listing;
import dev.reviewloop.limit.Page;
import dev.reviewloop.queue.QueueSettings;
import dev.reviewloop.report.Estimate;
import dev.reviewloop.report.JudgeDifference;
import dev.reviewloop.report.Release;
import dev.reviewloop.report.Report;
import dev.reviewloop.report.Reports;
import dev.reviewloop.store.Draw;
import dev.reviewloop.store.EvalStore;
import dev.reviewloop.store.IntentStore;
import dev.reviewloop.store.QueueStore;
import dev.reviewloop.store.Store;
import dev.reviewloop.store.TurnStore;
import dev.reviewloop.turn.NodeTraffic;
import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalDate;
import java.time.Period;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Computes reports from one pass over a store's seats. */
public record StoredReports(
    QueueStore queues,
    TurnStore turns,
    EvalStore evals,
    IntentStore intents,
    TagDocument tags,
    AssessmentFigures judges,
    QueueSettings settings,
    InstantSource clock)
    implements Reports {
  public StoredReports(Store store, String tenant, QueueSettings settings, InstantSource clock) {
    this(
        store.queues(tenant),
        store.turns(tenant),
        store.evals(tenant),
        store.intents(tenant),
        new TagDocument(store.documents(tenant)),
        new AssessmentFigures(store, tenant),
        settings,
        clock);
  }

  @Override
  public Report last(Period period) {
    LocalDate to = today();
    LocalDate from = to.minus(period).plusDays(1);
    Require.that(!from.isAfter(to), "period must be at least a day, but is " + period);
    return between(from, to);
  }

  @Override
  public Map<String, NodeTraffic> nodeTraffic(Period period) {
    return turns.nodeTraffic(
        LocalDate.ofInstant(clock.instant(), ZoneOffset.UTC).minus(period).plusDays(1));
  }

  @Override
  public Report latest() {
    return between(null, null);
  }

  @Override
  public Report between(@Nullable LocalDate from, @Nullable LocalDate to) {
    DayRange range = DayRange.of(from, to, this::latestDay);
    return compute(range.from(), range.to());
  }

  @Override
  public Listing<JudgeDifference> judgeDifferences(
      String name, @Nullable LocalDate from, @Nullable LocalDate to, Page page) {
    DayRange range = DayRange.of(from, to, this::latestDay);
    return judges.differences(Assessment.nameOf(name), range.from(), range.to(), page);
  }

  private Report compute(LocalDate from, LocalDate to) {
    TagList tagList = tags.read();
    var counts = new SeatCounts(clock.instant(), latestDay(), tagList);
    var opinions = new Opinions();
    var lessons = new Lessons(evals, intents, queues);
    Strata strata =
        Strata.read(
            queues,
            from,
            to,
            seat -> {
              counts.add(seat);
              opinions.add(seat);
              lessons.add(seat);
            });
    WeightedSample traffic = strata.traffic(Stratum::random);
    Optional<Estimate> errorRate = traffic.rate();
    Optional<Estimate> assisted = strata.assisted().rate();
    Strata before = before(from, to);
    var spans = new Spans(strata, from, to);
    return ReportValue.builder()
        .from(from)
        .to(to)
        .errorRate(errorRate)
        .effectiveSample(traffic.effectiveSize())
        .change(ChangeValue.between(before.errorRate(), errorRate))
        .assistedErrorRate(assisted)
        .assistedChange(ChangeValue.between(before.assisted().rate(), assisted))
        .assistedByPromptVersion(strata.assistedBy(Release.Kind.PROMPT))
        .assistedByModel(strata.assistedBy(Release.Kind.MODEL))
        .assistedByKnowledgeVersion(strata.assistedBy(Release.Kind.KNOWLEDGE))
        .assistedByTag(strata.assistedByTag(tagList))
        .gaps(GapsValue.of(strata, clock.instant()))
        .lift(strata.lift(Stratum::highRisk).estimate())
        .targeting(TargetingValue.of(strata))
        .slices(strata.slices())
        .signals(counts.signals())
        .byNode(counts.nodes())
        .byPromptVersion(strata.errorRateBy(Stratum.Traits::promptVersion))
        .byModel(strata.errorRateBy(Stratum.Traits::model))
        .byKnowledgeVersion(strata.errorRateBy(Stratum.Traits::knowledgeVersion))
        .bySkills(
            Ranking.highestFirst(strata.errorRateBy(Stratum.Traits::skills), Estimate::sample))
        .causes(counts.causes())
        .tags(counts.tags())
        .categories(counts.categories())
        .judges(judges.of(strata))
        .threshold(ThresholdAdviceValue.of(strata, settings.escalationThreshold()))
        .agreement(opinions.agreement())
        .effect(lessons.effect(strata, at -> !dayOf(at).isBefore(from) && !dayOf(at).isAfter(to)))
        .capacity(counts.capacity(settings))
        .coverage(counts.coverage(strata, turns.dropped(from, to)))
        .weeks(spans.weeks())
        .days(spans.days())
        .build();
  }

  /** Returns the draws of the equally long range that ends the day before {@code from}. */
  private Strata before(LocalDate from, LocalDate to) {
    // No turn is older than 1970, and stopping there keeps an open-ended range from overflowing.
    long days = Math.min(ChronoUnit.DAYS.between(from, to) + 1, from.toEpochDay());
    return days <= 0
        ? new Strata(List.of())
        : Strata.read(queues, from.minusDays(days), from.minusDays(1), seat -> {});
  }

  private LocalDate latestDay() {
    return queues.latestDraw().map(Draw::day).orElseGet(this::today);
  }

  private LocalDate today() {
    return dayOf(clock.instant());
  }

  private LocalDate dayOf(Instant at) {
    return LocalDate.ofInstant(at, settings.zone());
  }
}
