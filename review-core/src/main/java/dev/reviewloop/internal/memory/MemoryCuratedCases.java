package dev.reviewloop.internal.memory;

import dev.reviewloop.eval.EvalCase;
import dev.reviewloop.store.CuratedCaseStore;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Adds cases under the queues' lock, which keeps erasures and purges out. */
record MemoryCuratedCases(Function<String, MemoryTenant> tenants) implements CuratedCaseStore {
  @Override
  public boolean add(String tenant, EvalCase evalCase, List<String> quotedTurns) {
    MemoryTenant data = tenants.apply(tenant);
    synchronized (data.queues) {
      if (data.evals.find(evalCase.id()).isPresent()
          || Stream.concat(Stream.of(evalCase.turnId()), quotedTurns.stream())
              .anyMatch(id -> data.turns.find(id).isEmpty())) {
        return false;
      }
      data.evals.apply(Optional.empty(), Optional.of(evalCase));
      return true;
    }
  }
}
