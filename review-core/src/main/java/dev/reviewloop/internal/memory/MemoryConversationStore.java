package dev.reviewloop.internal.memory;

import dev.reviewloop.store.ConversationChange;
import dev.reviewloop.store.ConversationLock;
import dev.reviewloop.store.ConversationStore;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** One tenant's conversation state in the heap. */
final class MemoryConversationStore implements ConversationStore {
  private final Map<String, ConversationLock> latest = new HashMap<>();
  private final Map<String, Instant> lockedUntil = new HashMap<>();
  private final Map<List<String>, String> notes = new HashMap<>();

  @Override
  public synchronized Optional<ConversationLock> lock(
      String conversationId, Instant now, Instant until) {
    if (lockedUntil.getOrDefault(conversationId, now).isAfter(now)) {
      return Optional.empty();
    }
    lockedUntil.put(conversationId, until);
    return Optional.of(
        latest.merge(
            conversationId,
            ConversationLock.of(conversationId, 1, 0, null),
            (old, first) ->
                ConversationLock.of(
                    conversationId, old.fence() + 1, old.version(), old.state().orElse(null))));
  }

  @Override
  public synchronized void unlock(ConversationLock lock) {
    ConversationLock stored = latest.get(lock.conversationId());
    if (stored != null && stored.fence() == lock.fence()) {
      lockedUntil.remove(lock.conversationId());
    }
  }

  @Override
  public synchronized boolean change(ConversationChange change) {
    ConversationLock lock = change.lock();
    String id = lock.conversationId();
    ConversationLock stored = latest.get(id);
    if (stored == null || stored.fence() != lock.fence() || stored.version() != lock.version()) {
      return false;
    }
    change
        .state()
        .ifPresent(
            state ->
                latest.put(id, ConversationLock.of(id, lock.fence(), lock.version() + 1, state)));
    change.note().ifPresent(note -> notes.put(List.of(id, change.requestId().orElseThrow()), note));
    return true;
  }

  @Override
  public synchronized Optional<String> note(String conversationId, String requestId) {
    return Optional.ofNullable(notes.get(List.of(conversationId, requestId)));
  }

  synchronized void clearNotes(Set<String> conversationIds) {
    notes.keySet().removeIf(key -> conversationIds.contains(key.get(0)));
  }

  /** Returns how many of the conversations had state or notes. */
  synchronized long clear(Set<String> conversationIds) {
    Set<String> held = new HashSet<>();
    notes.keySet().stream()
        .map(key -> key.get(0))
        .filter(conversationIds::contains)
        .forEach(held::add);
    clearNotes(conversationIds);
    for (String id : conversationIds) {
      lockedUntil.remove(id);
      latest.computeIfPresent(
          id,
          (unused, old) -> {
            old.state().ifPresent(state -> held.add(id));
            return ConversationLock.of(id, old.fence() + 1, old.version(), null);
          });
    }
    return held.size();
  }
}
