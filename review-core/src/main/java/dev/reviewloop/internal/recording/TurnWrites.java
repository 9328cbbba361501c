package dev.reviewloop.internal.recording;

import dev.reviewloop.internal.capability.Capabilities;
import dev.reviewloop.internal.recording.Pending.NewTurn;
import dev.reviewloop.internal.scope.AddedFields;
import dev.reviewloop.label.IntentItem;
import dev.reviewloop.store.BulkTurnStore;
import dev.reviewloop.store.Store;
import dev.reviewloop.store.TurnBatch;
import dev.reviewloop.turn.Turn;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ObjIntConsumer;

/** Stores prepared turns in as few transactions as the store allows, and settles each. */
record TurnWrites(Store store, Retries retries, Drops drops) {
  /**
   * Leaves turns unsettled only if the retries are stopped.
   *
   * @param stored is told how many of a tenant's turns were new, after each transaction
   */
  void write(List<NewTurn> turns, ObjIntConsumer<String> stored) {
    Map<String, List<NewTurn>> byTenant = byTenant(turns);
    if (byTenant.size() > 1 && !hasBulk()) {
      byTenant.values().forEach(own -> writeOrSplit(own, stored));
    } else {
      writeOrSplit(turns, stored);
    }
  }

  /** Settles turns whose last write failed, perhaps only in its answer, with one look for each. */
  void settleInDoubt(List<NewTurn> turns) {
    boolean answers = true;
    for (NewTurn turn : turns) {
      try {
        if (answers) {
          settleIfStored(turn);
        }
      } catch (Throwable e) {
        answers = false;
      }
      dropUnlessSettled(turn);
    }
  }

  private boolean hasBulk() {
    try {
      return Capabilities.find(store, BulkTurnStore.class).isPresent();
    } catch (Throwable e) {
      return false;
    }
  }

  private void writeOrSplit(List<NewTurn> given, ObjIntConsumer<String> stored) {
    if (retries.isStopped()) {
      return;
    }
    List<NewTurn> turns = given.stream().filter(Pending::send).toList();
    int size = turns.size();
    if (size == 0
        || retries.run(size == 1 ? Retries.SEVERAL : 1, () -> add(byTenant(turns), stored))) {
      turns.forEach(Pending::settle);
    } else if (size > 1) {
      // One turn that the store refuses, or a batch too large for the heap, must not cost the rest.
      writeOrSplit(turns.subList(0, size / 2), stored);
      writeOrSplit(turns.subList(size / 2, size), stored);
    } else {
      // A store may fail after its commit.
      retries.run(Retries.SEVERAL, () -> settleIfStored(turns.get(0)));
      if (!retries.isStopped()) {
        dropUnlessSettled(turns.get(0));
      }
    }
  }

  private void add(Map<String, List<NewTurn>> byTenant, ObjIntConsumer<String> stored) {
    Map<String, TurnBatch> batches = new LinkedHashMap<>();
    byTenant.forEach((tenant, turns) -> batches.put(tenant, batchOf(tenant, turns)));
    if (batches.size() == 1) {
      batches.forEach(
          (tenant, batch) -> stored.accept(tenant, store.turns(tenant).add(batch).size()));
    } else {
      Capabilities.find(store, BulkTurnStore.class)
          .orElseThrow()
          .add(batches)
          .forEach((tenant, ids) -> stored.accept(tenant, ids.size()));
    }
  }

  private void settleIfStored(NewTurn turn) {
    if (store.turns(turn.tenant()).find(turn.turn().id()).isPresent()) {
      turn.settle();
    }
  }

  private void dropUnlessSettled(NewTurn turn) {
    if (turn.settle()) {
      drops.add(turn);
    }
  }

  private TurnBatch batchOf(String tenant, List<NewTurn> turns) {
    Set<String> ids = new HashSet<>(2 * turns.size());
    List<Turn> prepared = new ArrayList<>(turns.size());
    List<IntentItem> items = new ArrayList<>();
    for (NewTurn pending : turns) {
      Turn turn = pending.turn();
      prepared.add(turn);
      // Of turns that share an id, the first is the one stored.
      if (ids.add(turn.id())) {
        items.addAll(pending.items());
      }
    }
    return TurnBatch.of(AddedFields.keptBy(() -> store.turns(tenant), prepared), items);
  }

  private static Map<String, List<NewTurn>> byTenant(List<NewTurn> turns) {
    Map<String, List<NewTurn>> byTenant = new LinkedHashMap<>();
    for (NewTurn turn : turns) {
      byTenant.computeIfAbsent(turn.tenant(), unused -> new ArrayList<>()).add(turn);
    }
    return byTenant;
  }
}
