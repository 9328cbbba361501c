package dev.reviewloop.internal.searching;

import dev.reviewloop.assessment.Assessment;
import dev.reviewloop.assessment.Assessments;
import dev.reviewloop.internal.assessing.TenantAssessments;
import dev.reviewloop.internal.reviewing.GivenVerdictValue;
import dev.reviewloop.internal.reviewing.TenantSpotChecks;
import dev.reviewloop.internal.reviewing.TurnReviews;
import dev.reviewloop.internal.scope.TenantScope;
import dev.reviewloop.search.GivenVerdict;
import dev.reviewloop.search.TurnFilter;
import dev.reviewloop.store.TurnSearch;
import dev.reviewloop.turn.Turn;
import dev.reviewloop.verdict.Resolution;
import dev.reviewloop.verdict.Review;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * Reads what people and judges have said of turns, as far as one person may know it.
 *
 * @param viewer absent for someone from whom nothing is hidden
 */
record Judgements(TenantScope scope, Optional<String> viewer) {
  TurnReviews of(Turn turn) {
    return TurnReviews.of(scope, turn, viewer);
  }

  /** Describes turns in a few calls of the store, and a few more for each that was judged. */
  List<FoundTurnValue> describe(List<Turn> turns, TurnSearch store) {
    if (turns.isEmpty()) {
      return List.of();
    }
    List<String> ids = turns.stream().map(Turn::id).toList();
    Set<String> judged = store.findJudged(scope.tenant(), ids);
    Map<String, List<Assessment>> assessed =
        assessments().ofTurns(ids).stream().collect(Collectors.groupingBy(Assessment::turnId));
    List<FoundTurnValue> found = new ArrayList<>();
    for (Turn turn : turns) {
      List<Assessment> assessments = assessed.getOrDefault(turn.id(), List.of());
      found.add(
          judged.contains(turn.id())
              ? describe(of(turn), outcomes(turn), assessments)
              : describe(
                  new TurnReviews(turn, List.of(), List.of(), viewer, false),
                  List.of(),
                  assessments));
    }
    return List.copyOf(found);
  }

  private static FoundTurnValue describe(
      TurnReviews reviews, List<GivenVerdict> outcomes, List<Assessment> assessments) {
    return FoundTurnValue.builder()
        .turn(reviews.turn())
        .hidden(reviews.hidden())
        .item(reviews.item().orElse(null))
        .verdicts(reviews.history())
        .assessments(reviews.hidden() ? List.of() : assessments)
        .resolved(
            standing(outcomes)
                .filter(each -> reviews.shows(each.reviewer()))
                .flatMap(GivenVerdict::resolved)
                .orElse(null))
        .build();
  }

  /** The outcome that stands on a turn's conversation. */
  Optional<GivenVerdict> outcome(Turn turn) {
    return standing(outcomes(turn));
  }

  private static Optional<GivenVerdict> standing(List<GivenVerdict> outcomes) {
    return outcomes.stream().filter(GivenVerdict::standing).findFirst();
  }

  /** Returns the ids of the turns that have a review, or whose conversation has an outcome. */
  Set<String> judgedTurns(TurnSearch store) {
    Set<String> ids = new HashSet<>();
    scope
        .queues()
        .seats(
            LocalDate.MIN,
            LocalDate.MAX,
            seat -> seat.review().ifPresent(any -> ids.add(seat.item().turnId())));
    forEachOutsideQueue((turnId, review) -> ids.add(turnId));
    forEachOutcome(outcome -> ids.addAll(turnsOf(outcome.conversationId().orElseThrow(), store)));
    return ids;
  }

  List<String> turnsOf(String conversationId, TurnSearch store) {
    var filter = TurnFilter.builder().conversationId(conversationId).build();
    return store.findKeys(scope.tenant(), filter, null, Integer.MAX_VALUE).stream()
        .map(TurnSearch.SortKey::turnId)
        .toList();
  }

  /** The outcomes of a turn's conversation, oldest first. */
  List<GivenVerdict> outcomes(Turn turn) {
    List<GivenVerdict> all =
        turn.conversationId()
            .map(id -> outcomes(id, new TenantSpotChecks(scope).ofConversation(id)))
            .orElse(List.of());
    return all.isEmpty() || !TurnReviews.isHidden(scope, turn.id(), viewer)
        ? all
        : all.stream().filter(each -> viewer.equals(Optional.of(each.reviewer()))).toList();
  }

  private static List<GivenVerdict> outcomes(String conversationId, List<Resolution> history) {
    List<GivenVerdict> outcomes = new ArrayList<>();
    for (Resolution each : history) {
      outcomes.add(
          GivenVerdictValue.builder()
              .kind(GivenVerdict.Kind.CONVERSATION)
              .conversationId(conversationId)
              .standing(outcomes.size() == history.size() - 1)
              .reviewer(each.reviewer())
              .at(each.at().orElseThrow())
              .resolved(each.resolved())
              .tags(each.tags())
              .note(each.note().orElse(null))
              .build());
    }
    return List.copyOf(outcomes);
  }

  /** Visits each turn's last review outside the queue. */
  void forEachOutsideQueue(BiConsumer<String, Review> visitor) {
    new TenantSpotChecks(scope)
        .forEachTurn((turnId, history) -> visitor.accept(turnId, history.get(history.size() - 1)));
  }

  /** Visits each conversation's standing outcome, hidden or not. */
  void forEachOutcome(Consumer<GivenVerdict> visitor) {
    new TenantSpotChecks(scope)
        .forEachConversation((id, history) -> standing(outcomes(id, history)).ifPresent(visitor));
  }

  /** Returns those of some turns that have the filter's assessment, hidden or not. */
  List<String> assessed(List<String> turnIds, TurnFilter filter) {
    String name = Assessment.nameOf(filter.assessment().orElseThrow());
    return assessments().ofTurns(turnIds).stream()
        .filter(each -> each.name().equals(name))
        .filter(
            each ->
                each.value() >= filter.assessmentMin().orElse(0.0)
                    && each.value() <= filter.assessmentMax().orElse(1.0))
        .map(Assessment::turnId)
        .toList();
  }

  /** Only for reading, which needs no flush of the buffer. */
  private Assessments assessments() {
    return new TenantAssessments(scope, () -> {});
  }
}
