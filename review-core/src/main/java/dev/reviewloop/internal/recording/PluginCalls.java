package dev.reviewloop.internal.recording;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The writer's calls into the host's code, which may never return. Closing can disown the call that
 * is under way and start another writer. The first then ends without touching anything.
 */
final class PluginCalls {
  enum Kind {
    ENRICHER,
    REDACTOR,
    INTENT_RULE,
    LISTENER
  }

  /** One call, which is equal only to itself. */
  static final class Call {
    final Kind kind;
    final @Nullable Pending subject;

    private Call(Kind kind, @Nullable Pending subject) {
      this.kind = kind;
      this.subject = subject;
    }
  }

  /** Ends a writer whose call was disowned. */
  static final class Disowned extends RuntimeException {
    private Disowned() {
      super(null, null, false, false);
    }
  }

  // The writer sets this for every turn. The empty places on each side keep it out of the cache
  // lines that the chat's threads use, which it would take from them each time.
  private static final int MIDDLE = 32;
  private final AtomicReferenceArray<@Nullable Call> current =
      new AtomicReferenceArray<>(2 * MIDDLE);
  private final Set<Kind> passedOver = ConcurrentHashMap.newKeySet();

  /** Returns the result, unless the call was disowned meanwhile. */
  @SuppressWarnings("Finally") // However the call ends, a disowned writer must not go on.
  <T> T call(Kind kind, @Nullable Pending subject, Supplier<T> plugin) {
    var call = new Call(kind, subject);
    current.set(MIDDLE, call);
    try {
      return plugin.get();
    } finally {
      // A plugin's interrupt would otherwise fail the next plugin, or the write.
      Thread.interrupted();
      if (!current.compareAndSet(MIDDLE, call, null)) {
        throw new Disowned();
      }
    }
  }

  /** Runs work that calls the listeners, unless they are passed over. */
  void tell(Runnable news) {
    if (isOn(Kind.LISTENER)) {
      call(
          Kind.LISTENER,
          null,
          () -> {
            news.run();
            return news;
          });
    }
  }

  @Nullable Call current() {
    return current.get(MIDDLE);
  }

  /** Returns whether the call was still under way. If so, its writer is gone for good. */
  boolean disown(Call call) {
    return current.compareAndSet(MIDDLE, call, null);
  }

  void passOver(Kind kind) {
    passedOver.add(kind);
  }

  boolean isOn(Kind kind) {
    return !passedOver.contains(kind);
  }
}
