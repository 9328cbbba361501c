package dev.reviewloop.internal.reviewing;

import dev.reviewloop.eval.Check;
import dev.reviewloop.eval.EvalCase;
import dev.reviewloop.internal.capability.Capabilities;
import dev.reviewloop.internal.recording.TurnCleaner;
import dev.reviewloop.internal.scope.TenantScope;
import dev.reviewloop.internal.text.Hashes;
import dev.reviewloop.search.GivenVerdict;
import dev.reviewloop.store.CuratedCaseStore;
import dev.reviewloop.turn.Turn;
import dev.reviewloop.verdict.Review;
import dev.reviewloop.verdict.Verdict;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The cases that curators make from verdicts. No review names them, so their ids come from the
 * turn's: two curators who make one at once get the same case.
 *
 * @param viewer absent for someone from whom nothing is hidden
 */
public record CuratedCases(TenantScope scope, Optional<String> viewer) {
  CuratedCases(TenantScope scope) {
    this(scope, Optional.empty());
  }

  /** See {@link dev.reviewloop.eval.EvalCases#propose}. */
  public Optional<EvalCase> propose(String givenId, String curator) {
    String turnId = new TurnCleaner(scope.limits(), scope.clock()).id(givenId);
    CuratedCaseStore store =
        Capabilities.require(scope.store(), CuratedCaseStore.class, "A case from any verdict");
    while (scope.turns().find(turnId).isPresent()) {
      Review review =
          standing(turnId).stream()
              .findFirst()
              .orElseThrow(
                  () -> new IllegalStateException("The turn has no verdict to make a case from"));
      Verdict verdict = review.verdict().orElseThrow();
      List<EvalCase> made = madeOf(turnId);
      Optional<EvalCase> existing =
          Stream.concat(review.evalCaseId().flatMap(scope.evals()::find).stream(), made.stream())
              .filter(each -> each.status() != EvalCase.Status.SUPERSEDED)
              .filter(each -> each.category().isError() == verdict.isError())
              .filter(each -> !isHidden(each))
              .findFirst();
      if (existing.isPresent()) {
        return existing;
      }
      Excerpt excerpt = Excerpt.of(scope, turnId);
      String said = excerpt.turn().response();
      EvalCase proposed =
          Proposals.from(scope, excerpt, review.reviewer(), verdict)
              .id(id(turnId, made.size()))
              .expectedOutput(verdict.isError() ? "" : verdict.expected().orElse(said))
              .checks(SuggestedChecks.of(verdict, excerpt.turn().toolCalls()))
              .curator(curator)
              .curatedAt(scope.now())
              .build();
      if (store.add(scope.tenant(), proposed, excerpt.earlier().stream().map(Turn::id).toList())) {
        // The verdict may have been corrected meanwhile.
        new CuratedCases(scope).follow(turnId);
        return scope.evals().find(proposed.id());
      }
    }
    return Optional.empty();
  }

  /** Returns the checks that the verdict behind a case suggests, and that the case lacks. */
  public List<Check> suggestedFor(EvalCase evalCase) {
    return verdictOf(evalCase).stream()
        .flatMap(verdict -> SuggestedChecks.of(verdict, evalCase.toolCalls()).stream())
        .filter(check -> !evalCase.checks().contains(check))
        .toList();
  }

  /** Returns the cases that would tell the viewer of a spot check on a turn that they may judge. */
  public List<EvalCase> hidden() {
    List<EvalCase> hidden = new ArrayList<>();
    if (viewer.isPresent()) {
      new TenantSpotChecks(scope)
          .forEachTurn((turnId, history) -> hidden.addAll(hiddenOf(turnId, history)));
    }
    return hidden;
  }

  /** Whether a case is one of the {@link #hidden} ones. */
  public boolean isHidden(EvalCase evalCase) {
    String turnId = evalCase.turnId();
    return viewer.isPresent()
        && hiddenOf(turnId, new TenantSpotChecks(scope).ofTurn(turnId)).stream()
            .anyMatch(each -> each.id().equals(evalCase.id()));
  }

  private List<EvalCase> hiddenOf(String turnId, List<Review> spotChecks) {
    if (spotChecks.isEmpty() || !TurnReviews.isHidden(scope, turnId, viewer)) {
      return List.of();
    }
    Set<String> own = casesOf(spotChecks.stream().filter(each -> isViewer(each.reviewer())));
    return Stream.concat(
            casesOf(spotChecks.stream()).stream().flatMap(id -> scope.evals().find(id).stream()),
            madeOf(turnId).stream())
        .filter(each -> !own.contains(each.id()) && !isViewer(each.reviewer()))
        .toList();
  }

  private boolean isViewer(String reviewer) {
    return viewer.equals(Optional.of(reviewer));
  }

  private static Set<String> casesOf(Stream<Review> reviews) {
    return reviews.flatMap(each -> each.evalCaseId().stream()).collect(Collectors.toSet());
  }

  /**
   * Supersedes a turn's cases if its verdict was withdrawn, or changed between right and wrong.
   * After a smaller correction they stay, since a release may be gated on them.
   */
  void follow(String turnId) {
    for (EvalCase made : madeOf(turnId)) {
      if (made.status() == EvalCase.Status.SUPERSEDED) {
        continue;
      }
      Optional<Verdict> verdict = verdictOf(made);
      if (verdict.isPresent()) {
        Proposals.refile(scope, made.id(), verdict.get());
      } else if (!scope
          .evals()
          .replace(
              made.toBuilder()
                  .status(EvalCase.Status.SUPERSEDED)
                  .revision(made.revision() + 1)
                  .build())) {
        follow(turnId);
      }
    }
  }

  private Optional<Verdict> verdictOf(EvalCase evalCase) {
    return standing(evalCase.turnId()).stream()
        .flatMap(review -> review.verdict().stream())
        .filter(verdict -> verdict.isError() == evalCase.category().isError())
        .findFirst();
  }

  /** The reviews that stand and have a verdict: the latest first, and second opinions last. */
  private List<Review> standing(String turnId) {
    return scope.turns().find(turnId).stream()
        .flatMap(turn -> TurnReviews.of(scope, turn, viewer).history().stream())
        .filter(GivenVerdict::standing)
        .sorted(
            Comparator.comparing(
                    (GivenVerdict given) -> given.kind() == GivenVerdict.Kind.SECOND_OPINION)
                .thenComparing(GivenVerdict::at, Comparator.reverseOrder()))
        .flatMap(given -> given.review().stream())
        .filter(review -> review.verdict().isPresent())
        .toList();
  }

  private List<EvalCase> madeOf(String turnId) {
    List<EvalCase> made = new ArrayList<>();
    for (Optional<EvalCase> next = scope.evals().find(id(turnId, 0));
        next.isPresent();
        next = scope.evals().find(id(turnId, made.size()))) {
      made.add(next.get());
    }
    return made;
  }

  private static String id(String turnId, int earlier) {
    return "c" + Hashes.digest(turnId).substring(0, 16) + (earlier == 0 ? "" : "-" + earlier);
  }
}
