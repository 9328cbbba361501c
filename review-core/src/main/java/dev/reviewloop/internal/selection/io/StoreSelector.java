package dev.reviewloop.internal.selection.io;

import dev.reviewloop.internal.guard.Failures;
import dev.reviewloop.internal.sampling.Calibrator;
import dev.reviewloop.internal.scope.RunningBuilds;
import dev.reviewloop.internal.scope.TenantScope;
import dev.reviewloop.internal.scoring.Lesson;
import dev.reviewloop.internal.scoring.TenantRisks;
import dev.reviewloop.internal.selection.selector.ConversationReader;
import dev.reviewloop.internal.selection.selector.DrawPlan;
import dev.reviewloop.internal.selection.selector.Rankings;
import dev.reviewloop.internal.selection.selector.ReservedSeats;
import dev.reviewloop.internal.selection.selector.Rules;
import dev.reviewloop.internal.selection.selector.Selection;
import dev.reviewloop.internal.selection.selector.Selector;
import dev.reviewloop.internal.selection.selector.Slices;
import dev.reviewloop.internal.selection.selector.Survey;
import dev.reviewloop.queue.QueueItem;
import dev.reviewloop.queue.SliceName;
import dev.reviewloop.store.Window;
import dev.reviewloop.turn.Turn;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ThreadFactory;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Feeds a {@link Selector} from a tenant's store, in memory that does not grow with the turns. */
public record StoreSelector(
    TenantScope scope,
    TenantRisks risks,
    Slices slices,
    SecondStagePlugins secondStage,
    ThreadFactory threads,
    RunningBuilds builds)
    implements Passes {
  @Override
  public boolean mayDraw() {
    return !new LakeMark(scope).isSet();
  }

  @Override
  public Survey survey(DrawPlan plan) {
    var survey = new Survey(plan.seed(), plan.window().after().cutoff());
    builds.run(() -> scope.turns().summarize(plan.window(), survey::add));
    return survey;
  }

  @Override
  public Selection select(DrawPlan plan, Survey survey, ReservedSeats reserved, Failures failures) {
    var window = AssessedWindow.of(scope, plan.window());
    Selector selector =
        new Selector(plan, rules(plan, window.names()), survey, scope.turns()::find);
    Rankings rankings =
        rank(
            plan, window, survey, () -> selector.reader(turn -> true, reserved.seated()), failures);
    return seat(plan, selector, rankings, reserved, scope, failures);
  }

  @Override
  public Optional<Window> keep(DrawPlan plan, Selection selection) {
    return Optional.of(plan.window());
  }

  /**
   * Runs the second stage, and fills the seats.
   *
   * @param conversations holds the turns that the second stage and a host's scorer read
   */
  public Selection seat(
      DrawPlan plan,
      Selector selector,
      Rankings rankings,
      ReservedSeats reserved,
      TenantScope conversations,
      Failures failures) {
    Map<SliceName, Integer> allocation = selector.allocate(rankings, reserved, failures);
    Rankings revised =
        new SecondStage(scope, conversations, secondStage, selector, plan, failures)
            .revise(rankings, allocation.getOrDefault(SliceName.RANDOM, 0), threads);
    return selector.seat(revised, allocation, reserved, conversations.turns()::find);
  }

  /** Returns the best of the window's turns that match, as incident items. */
  public List<QueueItem> selectForIncident(
      DrawPlan plan, Predicate<Turn> matches, Failures failures) {
    Survey survey = survey(plan);
    if (survey.turns() == 0) {
      return List.of();
    }
    var window = AssessedWindow.of(scope, plan.window());
    Selector selector =
        new Selector(plan, rules(plan, window.names(), 0), survey, scope.turns()::find);
    Rankings rankings =
        rank(plan, window, survey, () -> selector.reader(matches, Set.of()), failures);
    return selector.seatIncident(rankings, scope.turns()::find);
  }

  /** Learns from earlier days what a draw's turns are judged by, given their assessments' names. */
  public Rules rules(DrawPlan plan, List<String> assessed) {
    return rules(plan, assessed, secondStage.shortlistSize(scope.settings()));
  }

  private Rules rules(DrawPlan plan, List<String> assessed, int shortlisted) {
    TenantRisks.Learned learned = risks.learn(plan.day());
    var calibrator = new Calibrator();
    for (Lesson lesson : learned.lessons()) {
      calibrator.add(
          lesson.item().slice(), learned.scoring().riskToday(lesson.item()), lesson.error());
    }
    return new Rules(
        scope.tenant(),
        scope.settings(),
        slices,
        learned.scoring().withAssessments(assessed),
        calibrator.fit(),
        learned.errors(),
        scope.evals().approvedIntents(),
        shortlisted);
  }

  private Rankings rank(
      DrawPlan plan,
      AssessedWindow window,
      Survey survey,
      Supplier<ConversationReader> newReader,
      Failures failures) {
    List<ConversationReader> readers;
    if (survey.turns() < ScoringThreads.WORTHWHILE) {
      readers = List.of(newReader.get());
      window.scan(window.restoring(readers.get(0)));
    } else {
      Runtime machine = Runtime.getRuntime();
      int count =
          ScoringThreads.count(machine.availableProcessors(), machine.maxMemory(), plan.seats());
      readers = Stream.generate(newReader).limit(count).toList();
      try (var scoring =
          new ScoringThreads(readers.stream().map(window::restoring).toList(), threads)) {
        builds.run(
            () -> {
              window.scan(scoring);
              scoring.finish();
            });
      }
    }
    Rankings rankings =
        readers.stream().map(ConversationReader::finish).reduce(Rankings::merge).orElseThrow();
    failures.addAll(rankings.failures());
    return rankings;
  }
}
