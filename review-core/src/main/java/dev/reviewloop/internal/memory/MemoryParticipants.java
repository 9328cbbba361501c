package dev.reviewloop.internal.memory;

import dev.reviewloop.internal.text.Hashes;
import dev.reviewloop.turn.Turn;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Who had a purged turn in a conversation that remains. Use it under the turns' lock. */
final class MemoryParticipants {
  private record Pair(String conversationId, String userDigest) {}

  private final Set<Pair> pairs = new HashSet<>();
  private final MemoryTurnStore turns;

  MemoryParticipants(MemoryTurnStore turns) {
    this.turns = turns;
  }

  List<String> conversationsOf(String userId) {
    String digest = Hashes.digest(userId);
    return pairs.stream()
        .filter(pair -> pair.userDigest().equals(digest))
        .map(Pair::conversationId)
        .toList();
  }

  void erase(MemoryPrivacyStore.Erasing erasing) {
    erasing
        .erasure()
        .userId()
        .map(Hashes::digest)
        .ifPresent(digest -> pairs.removeIf(pair -> pair.userDigest().equals(digest)));
    forgetEmptied();
  }

  void purge(MemoryPrivacyStore.Purging purging) {
    for (Turn turn : purging.turns()) {
      if (turn.conversationId().isPresent() && turn.userId().isPresent()) {
        pairs.add(new Pair(turn.conversationId().get(), Hashes.digest(turn.userId().get())));
      }
    }
    forgetEmptied();
  }

  private void forgetEmptied() {
    pairs.removeIf(pair -> turns.latest(pair.conversationId(), 1).isEmpty());
  }
}
