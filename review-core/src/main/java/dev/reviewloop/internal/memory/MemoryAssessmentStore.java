package dev.reviewloop.internal.memory;

import static java.util.stream.Collectors.toMap;

import dev.reviewloop.assessment.Assessment;
import dev.reviewloop.store.AssessmentStore;
import dev.reviewloop.store.TurnStore;
import dev.reviewloop.store.TurnSummary;
import dev.reviewloop.store.Window;
import java.time.Instant;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The capability, over each tenant's {@link MemoryAssessments}. */
record MemoryAssessmentStore(Function<String, MemoryTenant> tenants) implements AssessmentStore {
  private static final Comparator<String> BY_CODE_POINT =
      Comparator.comparing(id -> id.codePoints().toArray(), Arrays::compare);

  @Override
  public Set<String> put(String tenant, List<Assessment> assessments) {
    return of(tenant).put(assessments);
  }

  @Override
  public List<Assessment> find(String tenant, List<String> turnIds) {
    return turnIds.stream().flatMap(id -> of(tenant).of(id).stream()).toList();
  }

  @Override
  public List<String> listNames(String tenant, Window window) {
    return of(tenant).namesIn(window);
  }

  @Override
  public List<TurnSummary> listUnassessed(
      String tenant, String name, Instant from, @Nullable String afterId, Instant to, int limit) {
    return tenants.apply(tenant).turns.where(turn -> true).stream()
        .map(TurnSummary::of)
        .filter(turn -> !turn.at().isBefore(from) && turn.at().isBefore(to))
        .filter(
            turn ->
                afterId == null
                    || turn.at().isAfter(from)
                    || BY_CODE_POINT.compare(turn.id(), afterId) > 0)
        .filter(turn -> values(tenant, turn.id(), List.of(name)).isEmpty())
        .sorted(Comparator.comparing(TurnSummary::at).thenComparing(TurnSummary::id, BY_CODE_POINT))
        .limit(limit)
        .toList();
  }

  @Override
  public void summarize(String tenant, String name, Window window, Consumer<Total> visitor) {
    for (Assessment one : of(tenant).within(window, name)) {
      Instant at = one.at().orElseThrow();
      visitor.accept(new Total(one.version(), one.chance(), one.flagged(), 1, one.tokens(), at));
    }
  }

  @Override
  public void scan(String tenant, Window window, int reach, List<String> names, Visitor visitor) {
    TurnStore.Visitor withValues =
        (turn, inWindow) ->
            visitor.visit(turn, inWindow, inWindow ? values(tenant, turn.id(), names) : Map.of());
    tenants.apply(tenant).turns.scan(window, reach, withValues);
  }

  @Override
  public long delete(String tenant, String name) {
    return of(tenant).delete(name);
  }

  private Map<String, Double> values(String tenant, String turnId, List<String> names) {
    return of(tenant).of(turnId).stream()
        .filter(assessment -> names.contains(assessment.name()))
        .collect(toMap(Assessment::name, Assessment::value));
  }

  private MemoryAssessments of(String tenant) {
    return tenants.apply(tenant).assessments;
  }
}
