package dev.reviewloop.internal.searching;

import dev.reviewloop.internal.capability.Capabilities;
import dev.reviewloop.internal.capability.TurnIndex;
import dev.reviewloop.internal.guard.Guard;
import dev.reviewloop.store.Store;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The thread that keeps a store's text index up to date. A store without one gets no thread. */
public final class Indexer {
  private static final Logger log = LoggerFactory.getLogger(Indexer.class);

  /** Long enough that a short command never meets it, and that an idle database hardly notices. */
  private static final Duration INTERVAL = Duration.ofSeconds(30);

  private static final Duration WAIT_AT_CLOSE = Duration.ofSeconds(5);

  private final CountDownLatch closed = new CountDownLatch(1);
  private @Nullable Thread thread;

  private Indexer() {}

  /** Starts one that takes no step while {@code paused} holds. */
  public static Indexer start(Store store, ThreadFactory threads, BooleanSupplier paused) {
    return start(store, threads, INTERVAL, paused);
  }

  /** Starts one that looks for new turns at another interval. */
  public static Indexer start(
      Store store, ThreadFactory threads, Duration interval, BooleanSupplier paused) {
    var indexer = new Indexer();
    Capabilities.find(store, TurnIndex.class)
        .ifPresent(
            index -> {
              Thread made = threads.newThread(() -> indexer.run(index, interval, paused));
              made.setName("review-loop-index");
              made.setDaemon(true);
              made.start();
              indexer.thread = made;
            });
    return indexer;
  }

  /** Ends the thread after its current step. The next loop goes on from there. */
  public void close() {
    closed.countDown();
    try {
      if (thread != null) {
        thread.join(WAIT_AT_CLOSE.toMillis());
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void run(TurnIndex index, Duration interval, BooleanSupplier paused) {
    boolean failing = false;
    Duration rest = interval;
    try {
      while (!closed.await(rest.toNanos(), TimeUnit.NANOSECONDS)) {
        try {
          rest = paused.getAsBoolean() ? interval : index.indexSome().orElse(interval);
          failing = false;
        } catch (RuntimeException e) {
          if (!failing) {
            log.warn(
                "Turns cannot be indexed for now, so searches are slower: {}", Guard.describe(e));
          }
          failing = true;
          rest = interval;
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
