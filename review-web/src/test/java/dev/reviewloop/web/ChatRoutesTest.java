package dev.reviewloop.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reviewloop.tree.ChatEngineBuilder;
import dev.reviewloop.tree.chat.ChatMode;
import dev.reviewloop.tree.definition.EngineLimits;
import dev.reviewloop.tree.llm.LlmClient;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class ChatRoutesTest extends ServletTest {
  private static final String GUEST = "gil:user";
  private static final String HELLO = "{'conversation_id': 'c', 'message': 'hello'}";

  private final CountDownLatch cancelled = new CountDownLatch(1);

  @Override
  ChatEngineBuilder configureEngine(ChatEngineBuilder builder) {
    return builder
        .engineLimits(EngineLimits.builder().keepAlive(Duration.ofMillis(20)).build())
        .llm(new StallingLlm())
        .defaultTree(
            """
            {"nodes": [{"id": "start", "type": "entry", "next": "talk"},
                       {"id": "talk", "type": "llm_stream", "prompt": "Be brief."}]}
            """);
  }

  @Test
  void anAnswerStreamsAndIsStoredAsTheCallersTurn() {
    Response response = send(GUEST + ":shop", "POST /api/chat", HELLO);

    assertThat(response.header("Content-Type")).startsWith("text/event-stream");
    assertThat(response.header("X-Accel-Buffering")).isEqualTo("no");
    String[] frames = response.http().body().split("\n\n", -1);
    assertThat(frames)
        .hasSize(3)
        .startsWith("data: {\"type\":\"content\",\"data\":\"legacy answer\"}");
    String id = parse(frames[1].substring("data: ".length())).at("/data/message_id").asText();
    assertThat(loop.tenant("shop").turns().find(id).orElseThrow().userId()).contains("gil");
    assertThat(loop.turns().find(id)).isEmpty();
  }

  @Test
  void aBadRequestIsRefusedBeforeTheStreamStarts() {
    assertThat(send(GUEST, "POST /api/chat", "{'message': 'hi'}").refusal())
        .isEqualTo("400 conversation_id");
    assertThat(send(GUEST, "POST /api/chat", "{'conversation_id': 'c', 'message': ' '}").refusal())
        .isEqualTo("400 message");
    assertThat(
            send(
                    GUEST,
                    "POST /api/chat",
                    "{'conversation_id': 'c', 'message': 'hi', 'user_id': 'x'}")
                .refusal())
        .isEqualTo("400 user_id");
  }

  @Test
  void contentArrivesBeforeTheAnswerEndsAndAClientThatLeavesCancelsTheLlm() throws Exception {
    leaveAfterTheFirstWords(HELLO);
  }

  @Test
  @Tag("slow")
  void aResendAfterLeavingGetsTheWholeAnswer() throws Exception {
    String body = "{'conversation_id': 'c', 'message': 'hello', 'request_id': 'r'}";
    leaveAfterTheFirstWords(body);

    for (int resend = 0; resend < 2; resend++) {
      assertThat(send(GUEST, "POST /api/chat", body).http().body())
          .containsSubsequence("One moment", "and the rest", "\"done\"");
    }
  }

  private void leaveAfterTheFirstWords(String body) throws Exception {
    engine.trees().setMode(ChatMode.HYBRID);
    var request =
        HttpRequest.newBuilder(URI.create(mount + "/api/chat"))
            .version(HttpClient.Version.HTTP_1_1)
            .header("X-Caller", GUEST)
            .POST(HttpRequest.BodyPublishers.ofString(body.replace('\'', '"')))
            .build();

    try (Stream<String> lines =
        HttpClient.newHttpClient().send(request, HttpResponse.BodyHandlers.ofLines()).body()) {
      assertThat(lines.filter(line -> line.startsWith("data:")).findFirst().orElseThrow())
          .contains("One moment");
    }

    assertThat(cancelled.await(10, TimeUnit.SECONDS)).isTrue();
  }

  /** Stalls in its first answer, and finishes the later ones. */
  private final class StallingLlm implements LlmClient {
    @Override
    public String model() {
      return "stalling";
    }

    @Override
    public Optional<Usage> stream(LlmClient.Call call) throws InterruptedException {
      call.emit("One moment");
      if (cancelled.getCount() == 0) {
        call.emit(", and the rest.");
        return Optional.empty();
      }
      try {
        new CountDownLatch(1).await();
        return Optional.empty();
      } finally {
        cancelled.countDown();
      }
    }
  }
}
