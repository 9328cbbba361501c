package dev.reviewloop.jdbc;

import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Makes a batch's rows before they are wanted, since writing JSON is much of the work and needs no
 * lock. The first are made at once, and the rest on a spare core while those are inserted. Nothing
 * waits for that: a row that is not ready is made by whoever takes it.
 */
final class RowsAhead implements AutoCloseable {
  /** The rows that are made at once. */
  static final int FIRST = 50;

  /** A row is a copy of its turn, and the driver makes another, so only so much is held. */
  static final long CHARACTERS = 4 << 20;

  private static final int FEWEST_TO_SHARE = 200;
  private static final int SPARE_CORES = Runtime.getRuntime().availableProcessors() - 1;

  // Starting a thread for each batch would cost a quarter of what it saves.
  private static final ExecutorService THREADS =
      new ThreadPoolExecutor(
          0,
          Math.max(1, SPARE_CORES),
          250,
          TimeUnit.MILLISECONDS,
          new SynchronousQueue<>(),
          RowsAhead::newThread,
          new ThreadPoolExecutor.DiscardPolicy());

  private final List<Supplier<Object[]>> rows;
  private final AtomicReferenceArray<Object @Nullable []> ready;
  private volatile int taken;

  RowsAhead(List<Supplier<Object[]>> rows) {
    this.rows = rows;
    this.ready = new AtomicReferenceArray<>(rows.size());
    if (rows.size() < FEWEST_TO_SHARE || SPARE_CORES == 0) {
      make(0, rows.size());
    } else {
      makeTheRestElsewhere();
      make(0, FIRST);
    }
  }

  static long characters(Object[] row) {
    long characters = 0;
    for (Object value : row) {
      characters += value instanceof String text ? text.length() : 0;
    }
    return characters;
  }

  /** Returns the row at an index. Rows are taken in order, and some may be passed over. */
  Object[] take(int index) {
    taken = index + 1;
    Object[] row = ready.getAndSet(index, null);
    return row == null ? rows.get(index).get() : row;
  }

  @Override
  public void close() {
    taken = rows.size();
  }

  private void make(int from, int to) {
    long characters = 0;
    for (int i = Math.max(from, taken);
        i < to && characters < CHARACTERS / 2;
        i = Math.max(i + 1, taken)) {
      Object[] row = rows.get(i).get();
      characters += characters(row);
      ready.set(i, row);
    }
  }

  @SuppressWarnings("FutureReturnValueIgnored") // A row that failed fails again when it is taken.
  private void makeTheRestElsewhere() {
    try {
      THREADS.submit(() -> make(FIRST, rows.size()));
    } catch (OutOfMemoryError e) {
      // The JVM has no thread to give.
    }
  }

  private static Thread newThread(Runnable work) {
    var thread = new Thread(work, "review-loop-rows");
    thread.setDaemon(true);
    return thread;
  }
}
