package dev.reviewloop.internal.memory;

import dev.reviewloop.assessment.Assessment;
import dev.reviewloop.store.Erasure;
import dev.reviewloop.store.Window;
import dev.reviewloop.turn.Turn;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** One tenant's assessments in the heap, under the turns' lock. */
final class MemoryAssessments {
  private final Map<String, Map<String, Assessment>> byName = new TreeMap<>();
  private final MemoryTurnStore turns;

  MemoryAssessments(MemoryTurnStore turns) {
    this.turns = turns;
  }

  Set<String> put(List<Assessment> assessments) {
    Set<String> found = new HashSet<>();
    synchronized (turns) {
      for (Assessment given : assessments) {
        Optional<Turn> turn = turns.find(given.turnId());
        if (turn.isPresent()) {
          found.add(given.turnId());
          byName
              .computeIfAbsent(given.name(), name -> new HashMap<>())
              .put(given.turnId(), mayQuoteErasedText(turn.get()) ? withoutReason(given) : given);
        }
      }
    }
    return found;
  }

  private boolean mayQuoteErasedText(Turn turn) {
    return turn.conversationId()
        .map(id -> turns.tombstones.get(Erasure.tombstoneOfAffected(id)))
        .filter(erased -> !erased.isBefore(turn.at().orElseThrow()))
        .isPresent();
  }

  /** Returns a turn's assessments, by name. */
  List<Assessment> of(String turnId) {
    synchronized (turns) {
      return byName.values().stream()
          .flatMap(byTurn -> Stream.ofNullable(byTurn.get(turnId)))
          .toList();
    }
  }

  List<String> namesIn(Window window) {
    synchronized (turns) {
      return byName.entrySet().stream()
          .filter(name -> name.getValue().keySet().stream().anyMatch(id -> turns.isIn(window, id)))
          .map(Map.Entry::getKey)
          .toList();
    }
  }

  List<Assessment> within(Window window, String name) {
    synchronized (turns) {
      return byName.getOrDefault(name, Map.of()).values().stream()
          .filter(assessment -> turns.isIn(window, assessment.turnId()))
          .toList();
    }
  }

  long delete(String name) {
    synchronized (turns) {
      Map<String, Assessment> deleted = byName.remove(name);
      return deleted == null ? 0 : deleted.size();
    }
  }

  void erase(MemoryPrivacyStore.Erasing erasing) {
    remove(erasing.turnIds(), erasing.touchedIds());
  }

  void purge(MemoryPrivacyStore.Purging purging) {
    List<Turn> old = turns.where(turn -> turn.at().orElseThrow().isBefore(purging.before()));
    remove(purging.turnIds(), old.stream().map(Turn::id).toList());
  }

  private void remove(Set<String> whole, Collection<String> reasons) {
    for (Map<String, Assessment> byTurn : byName.values()) {
      byTurn.keySet().removeAll(whole);
      reasons.forEach(id -> byTurn.computeIfPresent(id, (same, one) -> withoutReason(one)));
    }
    byName.values().removeIf(Map::isEmpty);
  }

  private static Assessment withoutReason(Assessment assessment) {
    return assessment.toBuilder().reason(null).build();
  }
}
