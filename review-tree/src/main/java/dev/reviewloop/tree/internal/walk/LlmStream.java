package dev.reviewloop.tree.internal.walk;

import static java.util.Objects.requireNonNull;

import dev.reviewloop.tree.internal.server.LlmCall;
import dev.reviewloop.tree.internal.tags.TagScanner;
import dev.reviewloop.tree.internal.value.Fault;
import dev.reviewloop.tree.llm.LlmClient;
import dev.reviewloop.tree.llm.LlmMessage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/** One call of the LLM, read on the turn's thread under its deadlines. */
final class LlmStream {
  // A server that ignores max_tokens must not fill the heap.
  private static final int LONGEST = 1 << 20;
  // Thinking flows, so what an unknown model says before such a silence is taken for its words.
  private static final long SILENCE = TimeUnit.SECONDS.toNanos(2);
  private static final Optional<String> SILENT = Optional.of("");
  private static final Optional<String> END = Optional.empty();

  private final List<LlmMessage> messages;
  private final int maxTokens;
  private final BlockingQueue<Optional<String>> chunks = new LinkedBlockingQueue<>();
  private final AtomicLong length = new AtomicLong();
  // Words that may yet turn out to be thinking.
  private final List<String> held = new ArrayList<>();
  private boolean holding;
  private long lastChunk;

  LlmStream(List<LlmMessage> messages, int maxTokens) {
    this.messages = messages;
    this.maxTokens = maxTokens;
  }

  private void add(String text) {
    if (!text.isEmpty() && length.getAndAdd(text.length()) <= LONGEST) {
      chunks.add(Optional.of(text));
    }
  }

  /**
   * Passes on the words as soon as they are known not to be thinking, and returns the usage. On a
   * {@link Fault}, the call is cancelled, and what was held back is dropped.
   */
  Optional<LlmClient.Usage> read(
      Walk walk, LlmClient llm, TagScanner scanner, Consumer<String> words) {
    long deadline = walk.waits.deadline(walk.host.limits().firstContent());
    Future<Optional<LlmClient.Usage>> call =
        walk.waits.start(
            () -> {
              try {
                return requireNonNull(llm.stream(new LlmCall(messages, maxTokens, this::add)));
              } finally {
                chunks.add(END);
              }
            });
    ThinkingHabit habit = walk.host.thinking();
    holding = habit.mayStartInThought();
    try {
      for (Optional<String> chunk = next(walk, deadline);
          chunk.isPresent();
          chunk = next(walk, deadline)) {
        boolean wasThinking = scanner.startedInThought();
        String text = scanner.accept(chunk.get());
        if (!text.isEmpty() || scanner.hasTags()) {
          deadline = walk.waits.turnDeadline();
        }
        if (scanner.startedInThought() && !wasThinking) {
          habit.startedInThought();
          held.clear();
        }
        holding &= !scanner.hasThought() && !chunk.equals(SILENT);
        pass(text, words);
      }
      Optional<LlmClient.Usage> usage = walk.waits.await(call, walk.waits.turnDeadline());
      if (!scanner.startedInThought()) {
        habit.answeredPlainly();
      }
      holding = false;
      pass(scanner.finish(), words);
      return usage;
    } finally {
      call.cancel(true);
    }
  }

  private void pass(String text, Consumer<String> words) {
    lastChunk = System.nanoTime();
    if (!text.isEmpty()) {
      held.add(text);
    }
    if (!holding) {
      held.forEach(words);
      held.clear();
    }
  }

  private Optional<String> next(Walk walk, long deadline) {
    Channel channel = walk.channel;
    boolean endsAtSilence = !held.isEmpty() && !walk.host.thinking().isKnown();
    while (true) {
      long nanos = channel.nanosToWait(deadline);
      if (channel.isGone() || nanos <= 0 || length.get() > LONGEST) {
        throw new Fault(
            channel.isGone()
                ? "the client left"
                : nanos <= 0 ? "the LLM timed out" : "the LLM's answer has no end");
      }
      try {
        long silentIn = endsAtSilence ? lastChunk + SILENCE - System.nanoTime() : Long.MAX_VALUE;
        Optional<String> chunk = chunks.poll(Math.min(nanos, silentIn), TimeUnit.NANOSECONDS);
        if (chunk != null) {
          return chunk;
        }
        if (silentIn <= nanos) {
          return SILENT;
        }
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new Fault("interrupted");
      }
    }
  }
}
