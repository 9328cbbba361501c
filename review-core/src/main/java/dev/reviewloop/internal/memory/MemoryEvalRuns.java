package dev.reviewloop.internal.memory;

import dev.reviewloop.limit.Listing;
import dev.reviewloop.limit.Page;
import dev.reviewloop.store.EvalRunStore;
import dev.reviewloop.store.EvalRunStore.Result;
import dev.reviewloop.store.EvalRunStore.Run;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** One tenant's eval runs in the heap. */
final class MemoryEvalRuns {
  private static final Comparator<Run> LATEST_FIRST =
      Comparator.comparing(Run::startedAt, Comparator.reverseOrder())
          .thenComparing(run -> run.name().codePoints().toArray(), Arrays::compare);

  private final Map<String, Run> byName = new HashMap<>();

  /** By run, case and repeat. */
  private final Map<String, Map<String, Map<Integer, Result>>> results = new HashMap<>();

  private final MemoryEvalStore cases;

  MemoryEvalRuns(MemoryEvalStore cases) {
    this.cases = cases;
  }

  /** Comes after the cases' own erasure. */
  synchronized void erase(MemoryPrivacyStore.Erasing unused) {
    results.values().forEach(run -> run.keySet().removeIf(id -> cases.find(id).isEmpty()));
  }

  synchronized void purge(MemoryPrivacyStore.Purging purging) {
    results.values().stream()
        .flatMap(run -> run.values().stream())
        .forEach(
            repeats ->
                repeats.replaceAll(
                    (repeat, one) ->
                        one.at().isBefore(purging.before()) ? one.withoutText() : one));
  }

  private Map<String, Map<Integer, Result>> of(String runId) {
    return results.getOrDefault(runId, new HashMap<>());
  }

  /** The capability, over each tenant's runs. */
  record OfTenants(Function<String, MemoryTenant> tenants) implements EvalRunStore {
    private <T> T with(String tenant, Function<MemoryEvalRuns, T> work) {
      MemoryEvalRuns data = tenants.apply(tenant).evalRuns;
      synchronized (data) {
        return work.apply(data);
      }
    }

    @Override
    public boolean add(String tenant, Run run) {
      return with(
          tenant,
          data ->
              data.byName.putIfAbsent(run.name(), run) == null
                  && data.results.put(run.id(), new HashMap<>()) == null);
    }

    @Override
    public void update(String tenant, Run run) {
      with(
          tenant,
          data -> data.results.containsKey(run.id()) && data.byName.put(run.name(), run) != null);
    }

    @Override
    public Optional<Run> find(String tenant, String name) {
      return with(tenant, data -> Optional.ofNullable(data.byName.get(name)));
    }

    @Override
    public Listing<Run> list(String tenant, Page page) {
      List<Run> all = with(tenant, data -> List.copyOf(data.byName.values()));
      return new Listing<>(
          all.stream().sorted(LATEST_FIRST).skip(page.offset()).limit(page.limit()).toList(),
          all.size());
    }

    @Override
    public boolean delete(String tenant, String runId) {
      return with(
          tenant,
          data ->
              data.results.remove(runId) != null
                  && data.byName.values().removeIf(run -> run.id().equals(runId)));
    }

    @Override
    public void put(String tenant, String runId, List<Result> results) {
      with(
          tenant,
          data -> {
            for (Result one : results) {
              if (data.cases.find(one.caseId()).isPresent()) {
                data.of(runId)
                    .computeIfAbsent(one.caseId(), id -> new HashMap<>())
                    .put(one.repeat(), one);
              }
            }
            return true;
          });
    }

    @Override
    public boolean amend(String tenant, String runId, Result result, String summary) {
      return with(
          tenant,
          data -> {
            var repeats = data.of(runId).getOrDefault(result.caseId(), new HashMap<>());
            Result old = repeats.get(result.repeat());
            if (old == null || !old.summary().equals(result.summary())) {
              return false;
            }
            repeats.put(
                old.repeat(),
                new Result(old.caseId(), old.repeat(), old.at(), summary, old.text()));
            return true;
          });
    }

    @Override
    public void remove(String tenant, String runId, List<String> caseIds) {
      with(
          tenant,
          data -> {
            caseIds.forEach(data.of(runId)::remove);
            return true;
          });
    }

    @Override
    public List<Result> listSummaries(String tenant, String runId) {
      return with(
          tenant,
          data ->
              data.of(runId).values().stream()
                  .flatMap(repeats -> repeats.values().stream())
                  .map(Result::withoutText)
                  .toList());
    }

    @Override
    public List<Result> listResults(String tenant, String runId, List<String> caseIds) {
      return with(
          tenant,
          data ->
              caseIds.stream()
                  .flatMap(id -> data.of(runId).getOrDefault(id, Map.of()).values().stream())
                  .toList());
    }
  }
}
