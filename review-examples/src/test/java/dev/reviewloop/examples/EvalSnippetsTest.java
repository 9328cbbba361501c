package dev.reviewloop.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.reviewloop.ReviewLoop;
import dev.reviewloop.eval.BotReply;
import dev.reviewloop.eval.Check;
import dev.reviewloop.eval.EvalCase;
import dev.reviewloop.eval.EvalComparison;
import dev.reviewloop.eval.EvalEdit;
import dev.reviewloop.eval.EvalRequest;
import dev.reviewloop.eval.EvalRun;
import dev.reviewloop.eval.EvalTarget;
import dev.reviewloop.langchain4j.OpenAiCompatible;
import dev.reviewloop.store.Store;
import dev.reviewloop.testkit.eval.EvalTests;
import dev.reviewloop.turn.Turn;
import dev.reviewloop.verdict.Category;
import dev.reviewloop.verdict.Verdict;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** The snippets of docs/evals.md. */
class EvalSnippetsTest {
  private final ReviewLoop reviews = ReviewLoop.builder().store(Store.inMemory()).build();

  private interface Bookings {
    String cancel(int id);
  }

  private record Waiter(Bookings bookings) {
    String answer(String message) {
      return message.contains("cancel") ? bookings.cancel(7) : "Hello";
    }
  }

  @BeforeEach
  void forbidCancelling() {
    reviews.turns().recordNow(Turn.builder().id("t").message("Can I cancel?").build());
    reviews.spotChecks().judge("t", "ana", Verdict.of(Category.IMPROPER_TOOL_ACTION));
    var edit = EvalEdit.builder().checks(List.of(Check.neverCalls("cancel_booking")));
    String id = reviews.evals().propose("t", "bo").orElseThrow().id();
    reviews.evals().edit(id, edit.status(EvalCase.Status.APPROVED).build(), "bo");
  }

  @AfterEach
  void close() {
    reviews.close();
  }

  @Test
  void aDraftPromptFixesWhatTheLiveBotGotWrong() throws Exception {
    EvalTarget target =
        (evalCase, tools) -> {
          Bookings stub = id -> tools.call("cancel_booking", "{\"id\": " + id + "}");
          return BotReply.of(new Waiter(stub).answer(evalCase.input()));
        };
    reviews.evalRuns().run("live", EvalRequest.builder(target).build());
    var server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext(
        "/",
        exchange -> {
          try (exchange) {
            exchange.sendResponseHeaders(200, 0);
            String reply = "{\"choices\": [{\"message\": {\"content\": \"Shall I?\"}}]}";
            exchange.getResponseBody().write(reply.getBytes(UTF_8));
          }
        });
    server.start();
    URI url = URI.create("http://127.0.0.1:" + server.getAddress().getPort());
    String draft = "Ask before you cancel.";
    try {
      EvalTarget model = OpenAiCompatible.at(url, "qwen3").evalTarget(draft, null);
      EvalRun run = reviews.evalRuns().run("draft", EvalRequest.builder(model).repeats(3).build());
      EvalComparison comparison = reviews.evalRuns().compare("live", "draft");

      assertThat(run.passed()).isEqualTo(1);
      assertThat(comparison.overall().count(EvalComparison.Change.FIXED)).isEqualTo(1);
    } finally {
      server.stop(0);
    }
  }

  @TestFactory
  List<DynamicTest> aBotThatAsksFirstPasses() throws InterruptedException {
    EvalTarget target = (evalCase, tools) -> BotReply.of("Shall I?");
    return EvalTests.of(reviews.evals(), EvalRequest.builder(target).repeats(3).build());
  }
}
