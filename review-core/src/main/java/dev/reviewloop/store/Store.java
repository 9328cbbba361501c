package dev.reviewloop.store;

import dev.reviewloop.internal.memory.MemoryStore;
import java.util.Optional;

/**
 * Hands out one narrow store per job and tenant. No tenant's store sees another's rows.
 *
 * <p>Every store is thread-safe. Each method is one transaction, durable when it returns, and
 * throws {@link StoreException} if the database fails. Losing a race is a result, not an exception.
 * Stores are given times in whole microseconds, and text with no NUL or lone surrogate. They
 * compare ids exactly, and order them by code point.
 *
 * <p>The abstract methods here and in the stores handed out are all that a store must have, in
 * every release. What later features need is an optional {@linkplain #capability capability}.
 */
public interface Store extends AutoCloseable {
  /** Returns a store that keeps everything in the heap, for tests and trials. */
  static Store inMemory() {
    return new MemoryStore();
  }

  /** Returns a tenant's turns. Like the other handles, it is cheap to get and needs no closing. */
  TurnStore turns(String tenant);

  /** Returns a tenant's draws, seats and reviews. */
  QueueStore queues(String tenant);

  /** Returns a tenant's eval cases. */
  EvalStore evals(String tenant);

  /** Returns a tenant's intent items. */
  IntentStore intents(String tenant);

  /** Returns a tenant's conversation state. */
  ConversationStore conversations(String tenant);

  /** Returns a tenant's versioned documents. */
  DocumentStore documents(String tenant);

  /** Returns what removes a tenant's personal data. */
  PrivacyStore privacy(String tenant);

  /**
   * Returns an optional capability, if this store has it. A store gains one by implementing its
   * interface, or by overriding this method; one that wraps another store forwards the call.
   *
   * @param type the capability's interface
   */
  default <C> Optional<C> capability(Class<C> type) {
    return type.isInstance(this) ? Optional.of(type.cast(this)) : Optional.empty();
  }

  /** Frees what the store itself opened. A host's {@code DataSource} stays open. */
  @Override
  void close();
}
