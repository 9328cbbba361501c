package dev.reviewloop.judge.internal.calls;

import static java.util.Objects.requireNonNullElse;

import dev.reviewloop.tree.internal.server.LlmCall;
import dev.reviewloop.tree.internal.server.LlmFailure;
import dev.reviewloop.tree.llm.LlmClient;
import dev.reviewloop.tree.llm.LlmMessage;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Gets one prompt answered. Only an attempt that failed before any text came is repeated, since any
 * other may have been paid for. Thread-safe.
 */
final class Caller {
  private static final Set<Integer> BUSY = Set.of(429, 503, 529);
  private static final List<LlmMessage> PROBE =
      List.of(LlmMessage.of(LlmMessage.Role.USER, "Reply with the word OK."));

  private final LlmClient llm;
  private final CallSettings settings;
  private final ExecutorService threads;
  private final Backoff backoff;
  private final AtomicLong answers = new AtomicLong();

  Caller(LlmClient llm, CallSettings settings, ExecutorService threads) {
    this.llm = llm;
    this.settings = settings;
    this.threads = threads;
    this.backoff = new Backoff(settings.firstPause());
  }

  Reply ask(List<LlmMessage> prompt) throws InterruptedException {
    int retry = 0;
    long answersSeen = answers.get();
    while (true) {
      try {
        return attempt(prompt);
      } catch (LlmFailure failure) {
        if (BUSY.contains(failure.status())) {
          // A server that answers others is only rationing its calls.
          if (answers.get() > answersSeen) {
            answersSeen = answers.get();
            retry = 0;
          }
          Duration pause = failure.retryAfter().orElse(backoff.pause(retry));
          if (retry >= settings.retries() || pause.compareTo(Backoff.LONGEST) > 0) {
            return unavailable(failure);
          }
          backoff.holdAll(pause);
        } else if (retry < settings.retries() && mayPass(failure.status())) {
          Thread.sleep(backoff.pause(retry).toMillis());
        } else {
          return blame(failure);
        }
        retry++;
      }
    }
  }

  private static boolean mayPass(int status) {
    return status == 0 || status == 408 || status >= 500;
  }

  /**
   * A status does not tell a bad prompt from a bad key, model or server, but a plain prompt does.
   */
  private Reply blame(LlmFailure failure) throws InterruptedException {
    try {
      return new Reply.Failed("refused", attempt(PROBE).tokens());
    } catch (LlmFailure again) {
      return unavailable(failure);
    }
  }

  private static Reply unavailable(LlmFailure failure) {
    return new Reply.Unavailable(String.valueOf(failure.getMessage()));
  }

  @SuppressWarnings("JdkObsolete") // A StringBuffer, since another thread writes the answer.
  private Reply attempt(List<LlmMessage> prompt) throws LlmFailure, InterruptedException {
    backoff.awaitRelease();
    var written = new StringBuffer();
    var call = new LlmCall(prompt, settings.replyTokens(), written::append);
    long atMost = Tokens.in(prompt) + settings.replyTokens();
    Future<Optional<LlmClient.Usage>> answer = threads.submit(() -> llm.stream(call));
    try {
      Optional<Long> counted =
          answer
              .get(settings.timeout().toMillis(), TimeUnit.MILLISECONDS)
              .map(used -> used.promptTokens() + used.completionTokens())
              .filter(tokens -> tokens > 0);
      answers.incrementAndGet();
      String text = written.toString();
      return new Reply.Text(text, counted.orElse(Tokens.in(prompt) + Tokens.in(text)));
    } catch (TimeoutException e) {
      return new Reply.Failed("timeout", atMost);
    } catch (ExecutionException e) {
      Throwable cause = requireNonNullElse(e.getCause(), e);
      LlmFailure failure =
          cause instanceof LlmFailure known ? known : LlmFailure.of(llm.model(), cause);
      if (failure.status() != LlmFailure.UNFINISHED && written.isEmpty()) {
        throw failure;
      }
      return new Reply.Failed("unfinished", atMost);
    } finally {
      answer.cancel(true);
    }
  }
}
