package dev.reviewloop.internal.reporting;

import dev.reviewloop.eval.EvalCase;
import dev.reviewloop.internal.rates.Strata;
import dev.reviewloop.label.IntentLabel;
import dev.reviewloop.label.IntentQuery;
import dev.reviewloop.limit.Page;
import dev.reviewloop.queue.Seat;
import dev.reviewloop.report.Effect;
import dev.reviewloop.store.EvalStore;
import dev.reviewloop.store.IntentStore;
import dev.reviewloop.store.QueueStore;
import dev.reviewloop.verdict.Review;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/** Counts the eval cases and intent examples that reviews left behind. */
final class Lessons {
  private static final int PAGE_ROWS = 1000;
  private static final Set<EvalCase.Status> STANDING =
      Set.of(EvalCase.Status.AWAITING_CURATION, EvalCase.Status.APPROVED, EvalCase.Status.REJECTED);

  private final EvalStore evals;
  private final IntentStore intents;
  private final QueueStore queues;
  private final Set<String> proposedFor = new HashSet<>();
  private final Set<String> seated = new HashSet<>();

  Lessons(EvalStore evals, IntentStore intents, QueueStore queues) {
    this.queues = queues;
    this.evals = evals;
    this.intents = intents;
  }

  void add(Seat seat) {
    if (!seat.isSecondOpinion()) {
      seated.add(seat.item().turnId());
    }
    if (seat.review().flatMap(Review::evalCaseId).isPresent()) {
      proposedFor.add(seat.item().turnId());
    }
  }

  Effect effect(Strata strata, Predicate<Instant> inRange) {
    Set<String> proposed = new HashSet<>(proposedFor);
    Set<String> approved = new HashSet<>();
    forEach(
        page -> evals.list(STANDING, page).items(),
        evalCase -> {
          String turnId = evalCase.turnId();
          if (proposed.contains(turnId) || belongs(evalCase, inRange)) {
            proposed.add(turnId);
            if (evalCase.status() == EvalCase.Status.APPROVED) {
              approved.add(turnId);
            }
          }
        });
    return EffectValue.of(
        proposed.size(), approved.size(), examples(inRange), ReleaseValue.allOf(strata));
  }

  /**
   * Whether a curator or a spot check made a case of the range's item, or of no item in its time.
   */
  private boolean belongs(EvalCase evalCase, Predicate<Instant> inRange) {
    if (seated.contains(evalCase.turnId())) {
      return queues.seatsOf(evalCase.turnId()).stream()
          .flatMap(seat -> seat.reviews().stream())
          .noneMatch(review -> review.evalCaseId().filter(evalCase.id()::equals).isPresent());
    }
    return inRange.test(evalCase.proposedAt()) && queues.seatsOf(evalCase.turnId()).isEmpty();
  }

  private long examples(Predicate<Instant> inRange) {
    IntentQuery labelled = IntentQuery.builder().labelled(true).build();
    Set<String> messages = new HashSet<>();
    forEach(
        page -> intents.list(labelled, page),
        item ->
            item.label()
                .map(IntentLabel::at)
                .filter(inRange)
                .flatMap(at -> item.group())
                .ifPresent(messages::add));
    return messages.size();
  }

  private static <T> void forEach(Function<Page, List<T>> read, Consumer<T> visitor) {
    for (Page page = Page.first(PAGE_ROWS); ; page = page.next()) {
      List<T> rows = read.apply(page);
      rows.forEach(visitor);
      if (rows.size() < PAGE_ROWS) {
        return;
      }
    }
  }
}
