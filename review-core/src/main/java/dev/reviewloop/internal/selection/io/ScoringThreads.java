package dev.reviewloop.internal.selection.io;

import dev.reviewloop.internal.capability.FetchedTurn;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadFactory;

/** Deals a scan's conversations, each one whole, to visitors that run on a thread each. */
final class ScoringThreads implements FetchedTurn.Visitor, AutoCloseable {
  /** Under this many turns, more threads save nothing that anyone would notice. */
  static final long WORTHWHILE = 20_000;

  // The one thread that reads cannot keep more busy.
  private static final int MOST_THREADS = 8;
  // A thread holds its waiting batches, and rankings that grow with the seats.
  private static final long BYTES_A_THREAD = 32 << 20;
  private static final long BYTES_A_SEAT = 16 << 10;

  private final List<ScoringThread> threads;
  private Optional<String> conversation = Optional.empty();
  private int current;
  private int dealt;
  private long characters;

  ScoringThreads(List<FetchedTurn.Visitor> visitors, ThreadFactory factory) {
    threads = visitors.stream().map(visitor -> new ScoringThread(visitor, factory)).toList();
  }

  /** Returns how many threads the cores can run and the heap has room for. */
  static int count(int cores, long heapBytes, int seats) {
    long room = heapBytes / (BYTES_A_THREAD + seats * BYTES_A_SEAT);
    return (int) Math.max(1, Math.min(Math.min(cores, MOST_THREADS), room));
  }

  @Override
  public void visit(FetchedTurn turn, boolean inWindow, Map<String, Double> values) {
    boolean continues = conversation.isPresent() && conversation.equals(turn.conversationId());
    boolean hasBatch = dealt >= ScoringThread.BATCH || characters > ScoringThread.BATCH_CHARACTERS;
    if (hasBatch && !continues) {
      current = (current + 1) % threads.size();
      dealt = 0;
      characters = 0;
    }
    conversation = turn.conversationId();
    dealt++;
    characters += turn.characters();
    threads.get(current).visit(turn, inWindow, values);
  }

  /** Returns once the visitors have had every turn. */
  void finish() {
    threads.forEach(ScoringThread::finish);
  }

  @Override
  public void close() {
    threads.forEach(ScoringThread::close);
  }
}
