package dev.reviewloop.internal.memory;

import dev.reviewloop.store.Erasure;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * Every kind of data that the heap holds for one tenant, with what an erasure and a purge do to it.
 * Both go through the kinds in order. A test fails on a field that was not made by {@link #kind}.
 */
final class MemoryTenant {
  /** One kind of data, and how to remove it. */
  record Kind(
      Object data,
      Consumer<MemoryPrivacyStore.Erasing> erase,
      Consumer<MemoryPrivacyStore.Purging> purge) {}

  final List<Kind> kinds = new ArrayList<>();

  final MemoryTurnStore turns =
      kind(
          new MemoryTurnStore(),
          (data, erasing) -> {
            Erasure erasure = erasing.erasure();
            for (String digest : erasure.tombstones(erasing.conversations(), erasing.turnIds())) {
              data.tombstones.merge(
                  digest, erasure.at(), (old, given) -> old.isAfter(given) ? old : given);
            }
            data.delete(erasing.turnIds());
          },
          (data, purging) -> data.delete(purging.turnIds()));

  final MemoryIntentStore intents =
      kind(
          turns.intents,
          (data, erasing) ->
              erasing
                  .counts()
                  .intentItems(data.erase(erasing.turnIds(), erasing.erasure().userId())),
          (data, purging) -> {
            data.erase(purging.turnIds(), Optional.empty());
            data.forgetUnmatched(purging.before());
          });

  final MemoryEvalStore evals =
      kind(
          new MemoryEvalStore(),
          (data, erasing) -> erasing.counts().evalCases(data.deleteOfTurns(erasing.touchedIds())),
          nothing("A case's turn is reviewed, and so kept"));

  final MemoryEvalRuns evalRuns =
      kind(new MemoryEvalRuns(evals), MemoryEvalRuns::erase, MemoryEvalRuns::purge);

  final MemoryQueueStore queues =
      kind(
          new MemoryQueueStore(evals, intents),
          (data, erasing) ->
              erasing
                  .counts()
                  .verdicts(
                      erasing.touchedIds().stream()
                          .mapToLong(id -> data.erase(id, erasing.turnIds().contains(id)))
                          .sum()),
          (data, purging) -> {
            data.dropReasons(id -> turns.find(id).isEmpty());
            data.dropNotes(purging.before());
          });

  final MemorySpotChecks spotChecks =
      kind(new MemorySpotChecks(), MemorySpotChecks::erase, MemorySpotChecks::purge);

  final MemoryConversationStore conversations =
      kind(
          new MemoryConversationStore(),
          (data, erasing) -> erasing.counts().conversations(data.clear(erasing.conversations())),
          (data, purging) -> {
            data.clear(purging.emptied());
            data.clearNotes(purging.idle());
          });

  final MemoryDocumentStore documents =
      kind(
          new MemoryDocumentStore(turns::isErased),
          (data, erasing) -> erasing.counts().documents(data.deleteLearnedFrom(erasing.turnIds())),
          (data, purging) -> data.replaceSources(purging.keepers()));

  final MemoryParticipants participants =
      kind(new MemoryParticipants(turns), MemoryParticipants::erase, MemoryParticipants::purge);

  final MemoryAssessments assessments =
      kind(new MemoryAssessments(turns), MemoryAssessments::erase, MemoryAssessments::purge);

  private <D> D kind(
      D data,
      BiConsumer<D, MemoryPrivacyStore.Erasing> erase,
      BiConsumer<D, MemoryPrivacyStore.Purging> purge) {
    kinds.add(
        new Kind(
            data, erasing -> erase.accept(data, erasing), purging -> purge.accept(data, purging)));
    return data;
  }

  @SuppressWarnings("UnusedVariable") // The reason is for whoever reads the list.
  private static <D, R> BiConsumer<D, R> nothing(String because) {
    return (data, removal) -> {};
  }
}
