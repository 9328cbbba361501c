package dev.reviewloop.internal.insights;

import static dev.reviewloop.internal.reporting.Findings.count;
import static dev.reviewloop.internal.reporting.Findings.say;
import static dev.reviewloop.internal.reporting.Findings.words;
import static java.util.Collections.max;
import static java.util.Collections.min;

import dev.reviewloop.internal.capability.Capabilities;
import dev.reviewloop.internal.rates.Strata;
import dev.reviewloop.internal.rates.Stratum;
import dev.reviewloop.internal.reporting.DayRange;
import dev.reviewloop.internal.reporting.StoredReports;
import dev.reviewloop.internal.tags.TagDocument;
import dev.reviewloop.internal.topics.Topics;
import dev.reviewloop.internal.traffic.LateFacts;
import dev.reviewloop.internal.traffic.RiseDetector;
import dev.reviewloop.internal.traffic.TrafficDays;
import dev.reviewloop.internal.traffic.TrafficLog;
import dev.reviewloop.internal.traffic.TrafficReader;
import dev.reviewloop.internal.traffic.TrafficTally;
import dev.reviewloop.meaning.Embedder;
import dev.reviewloop.queue.QueueSettings;
import dev.reviewloop.queue.Seat;
import dev.reviewloop.queue.SliceName;
import dev.reviewloop.report.FailureMode;
import dev.reviewloop.report.Insights;
import dev.reviewloop.report.ReviewerWork;
import dev.reviewloop.report.Rise;
import dev.reviewloop.report.Traffic;
import dev.reviewloop.store.Draw;
import dev.reviewloop.store.Store;
import dev.reviewloop.store.TurnSearch;
import java.time.InstantSource;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Computes insights from a store's seats and the draws' tallies. */
public final class StoredInsights implements Insights {
  private static final LocalDate LAST_DAY = LocalDate.of(9999, 12, 29);

  private final Store store;

  private final String tenant;

  private final Supplier<QueueSettings> settings;

  private final InstantSource clock;

  private final Topics topics;

  public StoredInsights(
      Store store,
      String tenant,
      Supplier<QueueSettings> settings,
      InstantSource clock,
      @Nullable Embedder embedder) {
    this.store = store;
    this.tenant = tenant;
    this.settings = settings;
    this.clock = clock;
    this.topics = new Topics(embedder, clock);
  }

  @Override
  public List<FailureMode> failureModes(@Nullable LocalDate from, @Nullable LocalDate to) {
    DayRange range = DayRange.of(from, to, this::latestQueueDay);
    var errors = new ErrorGroups();
    Strata strata = Strata.read(store.queues(tenant), range.from(), range.to(), errors::add);
    // To name such a turn as an error would tell the second reviewer the first one's verdict.
    LocalDate latest = latestQueueDay();
    Set<String> awaitingOpinion =
        store.queues(tenant).seatsIn(SliceName.SECOND_OPINION, range.from()).stream()
            .filter(seat -> seat.reviews().isEmpty() && !seat.isExpiredAt(clock.instant(), latest))
            .map(seat -> seat.item().turnId())
            .collect(Collectors.toSet());
    long days = TrafficDays.of(strata.all().stream().map(Stratum::draw).toList(), log(), zone());
    var ranking = new FailureRanking(strata, days, awaitingOpinion);
    return ranking.rank(
        errors.groups(
            store.turns(tenant),
            new TagDocument(store.documents(tenant)).read(),
            topics,
            ranking::weightOf));
  }

  @Override
  public Traffic traffic(@Nullable LocalDate from, @Nullable LocalDate to) {
    ZoneId zone = zone();
    LocalDate today = today();
    var reader = new TrafficReader(log(), store.turns(tenant), zone, TrafficReader.MOST_TURNS);
    DayRange range = DayRange.of(from, to, () -> reader.latestDay(today).orElse(today));
    LocalDate last = storable(range.to());
    LocalDate first = storable(range.from());
    // So that a rise which began before the range is still told by its first day.
    LocalDate watchedFrom = first.minusDays(2L * RiseDetector.USUAL_DAYS);
    TrafficTally tally = reader.read(watchedFrom, last);
    // A day that lacks some of its turns must not get all of its thumbs.
    if (!reader.leftOut(watchedFrom, last)) {
      Capabilities.find(store, TurnSearch.class)
          .ifPresent(
              search -> new LateFacts(search, tenant, zone).update(tally, watchedFrom, last));
    }
    List<RiseDetector.Run> runs =
        RiseDetector.find(tally, watchedFrom, last).stream()
            .filter(run -> !run.to().isBefore(first))
            .toList();
    List<Rise> rises =
        Rises.of(runs, min(List.of(last, today)), zone).stream()
            .filter(rise -> rise.recent() || !rise.from().isBefore(first))
            .toList();
    return TrafficValue.of(first, last, today, tally, reader, rises);
  }

  /** Keeps an open-ended range from overflowing. No turn is outside these years. */
  private static LocalDate storable(LocalDate day) {
    return max(List.of(LocalDate.EPOCH, min(List.of(day, LAST_DAY))));
  }

  @Override
  public List<ReviewerWork> reviewers(@Nullable LocalDate from, @Nullable LocalDate to) {
    DayRange range = DayRange.of(from, to, this::latestQueueDay);
    List<Seat> seats = new ArrayList<>();
    store.queues(tenant).seats(range.from(), range.to(), seats::add);
    return ReviewerWorkValue.allOf(seats, zone());
  }

  @Override
  public List<String> findings(@Nullable LocalDate from, @Nullable LocalDate to) {
    List<String> findings = new ArrayList<>();
    traffic(from, to).rises().stream()
        .filter(Rise::recent)
        .forEach(rise -> findings.add(rise.text()));
    findings.addAll(
        new StoredReports(store, tenant, settings.get(), clock).between(from, to).findings());
    // A large group of users has many errors, which makes an attribute no diagnosis.
    failureModes(from, to).stream()
        .filter(mode -> mode.kind() != FailureMode.Kind.ATTRIBUTE)
        .findFirst()
        .ifPresent(mode -> findings.add(fixFirst(mode)));
    return List.copyOf(findings);
  }

  private static String fixFirst(FailureMode mode) {
    String confirmed = count(mode.errors(), "confirmed error");
    String name = mode.kind() == FailureMode.Kind.CAUSE ? words(mode.name()) : mode.name();
    return say(
        "Fix first %s: %s.",
        mode.kind().isPersonal()
            ? "the top topic on the dashboard"
            : say("the %s “%s”", mode.kind().key(), name),
        mode.answersPerWeek()
            .map(
                each ->
                    say(
                        "about %,.0f wrong answers a week (likely %,.0f to %,.0f), from %s",
                        each.value(), each.low(), each.high(), confirmed))
            .orElse(confirmed));
  }

  private TrafficLog log() {
    return new TrafficLog(store.documents(tenant));
  }

  private LocalDate latestQueueDay() {
    return store.queues(tenant).latestDraw().map(Draw::day).orElseGet(this::today);
  }

  private LocalDate today() {
    return LocalDate.ofInstant(clock.instant(), zone());
  }

  private ZoneId zone() {
    return settings.get().zone();
  }
}
