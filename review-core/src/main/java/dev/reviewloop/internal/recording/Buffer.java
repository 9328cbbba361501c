package dev.reviewloop.internal.recording;

import dev.reviewloop.turn.WhenFull;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * The hand-off from the chat's threads to the one writer, in order, bounded by count and by bytes.
 * Work stays here until it is finished, so a new writer can go on where another stopped.
 *
 * <p>The work is a linked list, which the writer walks without the lock: a caller that finds the
 * lock taken sleeps for as long as hundreds of turns would take.
 */
final class Buffer {
  /**
   * A batch ends with the turn that takes it past this, as stores make copies of what they write.
   */
  static final long BATCH_BYTES = 8 << 20;

  private static final int BATCH = 1000;
  // The writer lets a batch gather for this long, so that a steady trickle wakes it rarely.
  private static final long LINGER_NANOS = TimeUnit.MILLISECONDS.toNanos(20);

  private final int size;
  private final long mostBytes;
  private final WhenFull whenFull;
  private final ReentrantLock lock = new ReentrantLock();
  private final Condition work = lock.newCondition();
  private final Condition progress = lock.newCondition();
  private @Nullable Pending oldest;
  private @Nullable Pending newest;
  private int waiting;
  private long bytes;
  private long finished;
  private long wanted;
  private long drains;
  private long setbacks;
  private boolean closed;

  Buffer(int size, long mostBytes, WhenFull whenFull) {
    this.size = size;
    this.mostBytes = mostBytes;
    this.whenFull = whenFull;
  }

  /** Returns whether the work was accepted. The batch that is being written still takes up room. */
  boolean offer(Pending pending) {
    pending.room = pending.bytes();
    lock.lock();
    try {
      while (whenFull == WhenFull.BLOCK && isFull() && !closed) {
        progress.await();
      }
      if (closed || isFull()) {
        return false;
      }
      boolean wasReady = hasFullBatch();
      if (newest == null) {
        oldest = pending;
      } else {
        newest.next = pending;
      }
      newest = pending;
      waiting++;
      bytes += pending.room;
      if (waiting == 1 || (!wasReady && hasFullBatch())) {
        work.signal();
      }
      return true;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    } finally {
      lock.unlock();
    }
  }

  /** Waits for work and returns the oldest, or nothing once the buffer is closed and empty. */
  List<Pending> next() throws InterruptedException {
    Pending first;
    int count;
    lock.lock();
    try {
      while (waiting == 0 && !closed) {
        work.await();
      }
      long linger = LINGER_NANOS;
      while (linger > 0 && !hasFullBatch() && wanted <= finished && !closed) {
        linger = work.awaitNanos(linger);
      }
      first = oldest;
      count = Math.min(waiting, BATCH);
    } finally {
      lock.unlock();
    }
    return list(first, count);
  }

  /** Frees the room of work that has been dealt with: the start of what {@link #next} gave. */
  void finish(List<Pending> done) {
    long room = done.stream().mapToLong(pending -> pending.room).sum();
    Pending last = done.get(done.size() - 1);
    announce(
        () -> {
          oldest = last.next;
          newest = oldest == null ? null : newest;
          // Finished work that the collector has not found yet must not hold on to later work.
          last.next = null;
          waiting -= done.size();
          bytes -= room;
          finished += done.size();
        });
  }

  /** Waits out a failed write. The wait ends early if somebody starts to drain the buffer. */
  void backOff(Duration pause) throws InterruptedException {
    lock.lock();
    try {
      setbacks++;
      progress.signalAll();
      long before = drains;
      long nanos = pause.toNanos();
      while (nanos > 0 && drains == before) {
        nanos = work.awaitNanos(nanos);
      }
    } finally {
      lock.unlock();
    }
  }

  /**
   * Waits until all that was accepted before this call has been dealt with, and returns whether it
   * has. Gives up after {@code timeout}, or after {@code failures} failed writes.
   */
  boolean drain(Duration timeout, long failures) {
    lock.lock();
    try {
      long target = finished + waiting;
      long setbacksBefore = setbacks;
      wanted = target;
      drains++;
      work.signal();
      long nanos = TimeUnit.NANOSECONDS.convert(timeout);
      while (finished < target && nanos > 0 && setbacks - setbacksBefore < failures) {
        nanos = progress.awaitNanos(nanos);
      }
      return finished >= target;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    } finally {
      lock.unlock();
    }
  }

  /** Refuses further work, and ends the writer's pause. */
  void close() {
    announce(
        () -> {
          closed = true;
          drains++;
        });
  }

  /** Returns all the work that is not finished. */
  List<Pending> unfinished() {
    lock.lock();
    try {
      return list(oldest, waiting);
    } finally {
      lock.unlock();
    }
  }

  /** Returns how near it is to the nearer of its two limits, from 0 to 1. */
  double fill() {
    lock.lock();
    try {
      return Math.min(1, Math.max((double) waiting / size, (double) bytes / mostBytes));
    } finally {
      lock.unlock();
    }
  }

  private static List<Pending> list(@Nullable Pending first, int count) {
    List<Pending> work = new ArrayList<>(count);
    for (Pending pending = first; pending != null && work.size() < count; pending = pending.next) {
      work.add(pending);
    }
    return work;
  }

  private void announce(Runnable change) {
    lock.lock();
    try {
      change.run();
      progress.signalAll();
      work.signal();
    } finally {
      lock.unlock();
    }
  }

  /**
   * The last turn may pass the limit on bytes, so that no turn is too large for an empty buffer.
   */
  private boolean isFull() {
    return waiting >= size || bytes >= mostBytes;
  }

  private boolean hasFullBatch() {
    return waiting >= Math.min(BATCH, size / 2) || bytes >= Math.min(BATCH_BYTES, mostBytes / 2);
  }
}
