package dev.reviewloop.internal.memory;

import dev.reviewloop.label.IntentQuery;
import dev.reviewloop.limit.Page;
import dev.reviewloop.privacy.Erased;
import dev.reviewloop.store.Erasure;
import dev.reviewloop.store.PrivacyStore;
import dev.reviewloop.turn.Turn;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Takes the queues' lock and then the turns', which keeps verdicts and new turns out meanwhile. */
record MemoryPrivacyStore(MemoryTenant data) implements PrivacyStore {
  /**
   * What an erasure removes.
   *
   * @param turnIds the turns that are deleted
   * @param touchedIds those, and other people's in the conversations
   * @param counts which the kinds of data fill in
   */
  record Erasing(
      Erasure erasure,
      Set<String> conversations,
      Set<String> turnIds,
      Set<String> touchedIds,
      Erased.Builder counts) {}

  /**
   * What a purge removes.
   *
   * @param keepers for each labelled one of the turns, the turn with an equal message that stays
   * @param emptied the turns' conversations that have no other turn
   * @param idle those that have no turn from {@code before} on
   */
  record Purging(
      Instant before,
      List<Turn> turns,
      Map<String, String> keepers,
      Set<String> emptied,
      Set<String> idle) {
    Set<String> turnIds() {
      return ids(turns.stream());
    }
  }

  @Override
  public Erased erase(Erasure erasure) {
    synchronized (data.queues) {
      synchronized (data.turns) {
        Erasing erasing = find(erasure);
        data.kinds.forEach(kind -> kind.erase().accept(erasing));
        return erasing.counts().turns(erasing.turnIds().size()).build();
      }
    }
  }

  Erasing find(Erasure erasure) {
    synchronized (data.turns) {
      Predicate<Turn> own =
          turn -> erasure.userId().isPresent() && turn.userId().equals(erasure.userId());
      Set<String> affected = conversations(own);
      erasure.conversationId().ifPresent(affected::add);
      erasure.userId().map(data.participants::conversationsOf).ifPresent(affected::addAll);
      List<Turn> touched =
          data.turns.where(
              own.or(turn -> turn.conversationId().filter(affected::contains).isPresent()));
      Set<String> taken = ids(touched.stream().filter(turn -> erasure.takes(turn.userId())));
      return new Erasing(erasure, affected, taken, ids(touched.stream()), Erased.builder());
    }
  }

  @Override
  public long purge(Instant before) {
    synchronized (data.queues) {
      synchronized (data.turns) {
        Set<String> labelled = data.intents.turnsKeptForLabels();
        Predicate<Turn> old = turn -> turn.at().orElseThrow().isBefore(before);
        Predicate<Turn> going = old.and(turn -> !labelled.contains(turn.id()) && !isReviewed(turn));
        Set<String> emptied = conversations(going);
        emptied.removeAll(conversations(going.negate()));
        Set<String> idle = conversations(going);
        idle.removeAll(conversations(old.negate()));
        List<Turn> turns = data.turns.where(going);
        var purging =
            new Purging(before, turns, keepers(ids(turns.stream()), labelled), emptied, idle);
        data.kinds.forEach(kind -> kind.purge().accept(purging));
        return turns.size();
      }
    }
  }

  private Map<String, String> keepers(Set<String> going, Set<String> kept) {
    Collection<List<String>> turnsOfEachExample =
        data
            .intents
            .list(IntentQuery.builder().labelled(true).build(), Page.first(Integer.MAX_VALUE))
            .stream()
            .filter(item -> item.turnId().isPresent() && item.group().isPresent())
            .collect(
                Collectors.groupingBy(
                    item -> List.of(item.group(), item.trueIntent()),
                    Collectors.mapping(item -> item.turnId().orElseThrow(), Collectors.toList())))
            .values();
    Map<String, String> keepers = new HashMap<>();
    for (List<String> equal : turnsOfEachExample) {
      String keeper = equal.stream().filter(kept::contains).findFirst().orElseThrow();
      equal.stream().filter(going::contains).forEach(id -> keepers.put(id, keeper));
    }
    return keepers;
  }

  private boolean isReviewed(Turn turn) {
    return !data.spotChecks.reviews.of(turn.id()).isEmpty()
        || data.queues.seatsOf(turn.id()).stream().anyMatch(seat -> !seat.reviews().isEmpty());
  }

  private Set<String> conversations(Predicate<Turn> withSuchATurn) {
    return data.turns.where(withSuchATurn).stream()
        .flatMap(turn -> turn.conversationId().stream())
        .collect(Collectors.toCollection(HashSet::new));
  }

  private static Set<String> ids(Stream<Turn> turns) {
    return turns.map(Turn::id).collect(Collectors.toSet());
  }
}
