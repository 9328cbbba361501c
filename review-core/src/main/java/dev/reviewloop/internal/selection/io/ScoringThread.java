package dev.reviewloop.internal.selection.io;

import dev.reviewloop.internal.capability.FetchedTurn;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadFactory;

/**
 * Hands a scan's turns to a visitor on another thread, in order, so that one batch is parsed and
 * scored while the next is read. The store stays on the caller's thread, where a host's data source
 * may expect it.
 */
final class ScoringThread implements FetchedTurn.Visitor, AutoCloseable {
  static final int BATCH = 128;
  private static final int WAITING_BATCHES = 3;
  static final int BATCH_CHARACTERS = 1 << 18;

  private record Visit(FetchedTurn turn, boolean inWindow, Map<String, Double> values) {}

  private final FetchedTurn.Visitor visitor;
  private final ExecutorService thread;
  private final Deque<CompletableFuture<Void>> handed = new ArrayDeque<>();
  private List<Visit> batch = new ArrayList<>(BATCH);
  private long characters;

  ScoringThread(FetchedTurn.Visitor visitor, ThreadFactory threads) {
    this.visitor = visitor;
    this.thread = Executors.newSingleThreadExecutor(threads);
  }

  @Override
  public void visit(FetchedTurn turn, boolean inWindow, Map<String, Double> values) {
    batch.add(new Visit(turn, inWindow, values));
    characters += turn.characters();
    if (batch.size() == BATCH || characters > BATCH_CHARACTERS) {
      hand(WAITING_BATCHES);
    }
  }

  /** Returns once the visitor has had every turn. */
  void finish() {
    hand(0);
  }

  private void hand(int mayWait) {
    List<Visit> full = batch;
    batch = new ArrayList<>(BATCH);
    characters = 0;
    handed.add(
        CompletableFuture.runAsync(
            () ->
                full.forEach(
                    visit -> visitor.visit(visit.turn(), visit.inWindow(), visit.values())),
            thread));
    while (handed.size() > mayWait) {
      try {
        handed.remove().join();
      } catch (CompletionException e) {
        if (e.getCause() instanceof Error error) {
          throw error;
        }
        throw e.getCause() instanceof RuntimeException cause ? cause : e;
      }
    }
  }

  @Override
  public void close() {
    thread.shutdownNow();
  }
}
