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
  static final int BATCH_CHARACTERS = 1 << 18;

  // Enough work for the thread to go on with while the one that reads waits for a core.
  private static final int WAITING_BATCHES = 16;
  private static final int WAITING_CHARACTERS = 4 << 20;

  private record Visit(FetchedTurn turn, boolean inWindow, Map<String, Double> values) {}

  private record Handed(CompletableFuture<Void> work, long characters) {}

  private final FetchedTurn.Visitor visitor;
  private final ExecutorService thread;
  private final Deque<Handed> handed = new ArrayDeque<>();
  private List<Visit> batch = new ArrayList<>(BATCH);
  private long characters;
  private long handedCharacters;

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
    var work =
        CompletableFuture.runAsync(
            () ->
                full.forEach(
                    visit -> visitor.visit(visit.turn(), visit.inWindow(), visit.values())),
            thread);
    handed.add(new Handed(work, characters));
    handedCharacters += characters;
    characters = 0;
    while (handed.size() > mayWait || handedCharacters > WAITING_CHARACTERS) {
      Handed oldest = handed.remove();
      handedCharacters -= oldest.characters();
      try {
        oldest.work().join();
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
