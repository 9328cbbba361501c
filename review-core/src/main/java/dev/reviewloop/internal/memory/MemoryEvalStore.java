package dev.reviewloop.internal.memory;

import dev.reviewloop.eval.EvalCase;
import dev.reviewloop.limit.Listing;
import dev.reviewloop.limit.Page;
import dev.reviewloop.store.EvalStore;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** One tenant's eval cases in the heap. */
final class MemoryEvalStore implements EvalStore {
  private final Map<String, EvalCase> cases = new HashMap<>();

  @Override
  public synchronized Optional<EvalCase> find(String id) {
    return Optional.ofNullable(cases.get(id));
  }

  @Override
  public synchronized Listing<EvalCase> list(Set<EvalCase.Status> statuses, Page page) {
    List<EvalCase> matching =
        cases.values().stream()
            .filter(evalCase -> statuses.contains(evalCase.status()))
            .sorted(
                Comparator.comparing(EvalCase::proposedAt)
                    .thenComparing(
                        evalCase -> evalCase.id().codePoints().toArray(), Arrays::compare))
            .toList();
    return new Listing<>(
        matching.stream().skip(page.offset()).limit(page.limit()).toList(), matching.size());
  }

  @Override
  public synchronized boolean replace(EvalCase evalCase) {
    EvalCase stored = cases.get(evalCase.id());
    if (stored == null || stored.revision() != evalCase.revision() - 1) {
      return false;
    }
    cases.put(evalCase.id(), evalCase);
    return true;
  }

  @Override
  public synchronized Set<String> approvedIntents() {
    return cases.values().stream()
        .filter(evalCase -> evalCase.status() == EvalCase.Status.APPROVED)
        .flatMap(evalCase -> evalCase.intent().stream())
        .collect(Collectors.toSet());
  }

  synchronized long deleteOfTurns(Set<String> turnIds) {
    int before = cases.size();
    cases.values().removeIf(evalCase -> turnIds.contains(evalCase.turnId()));
    return (long) before - cases.size();
  }

  synchronized void apply(Optional<String> supersededCase, Optional<EvalCase> proposedCase) {
    supersededCase
        .flatMap(this::find)
        .ifPresent(
            old ->
                replace(
                    old.toBuilder()
                        .status(EvalCase.Status.SUPERSEDED)
                        .revision(old.revision() + 1)
                        .build()));
    proposedCase.ifPresent(proposed -> cases.put(proposed.id(), proposed));
  }
}
