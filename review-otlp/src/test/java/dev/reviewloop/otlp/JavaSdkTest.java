package dev.reviewloop.otlp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.reviewloop.turn.ToolCall;
import dev.reviewloop.turn.Turn;
import io.opentelemetry.api.trace.Span;
import io.opentelemetry.api.trace.Tracer;
import io.opentelemetry.context.Context;
import io.opentelemetry.exporter.otlp.http.trace.OtlpHttpSpanExporter;
import io.opentelemetry.sdk.trace.SdkTracerProvider;
import io.opentelemetry.sdk.trace.export.BatchSpanProcessor;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A tool-using bot with OpenTelemetry's own SDK and exporter, and a model on loopback. */
@Timeout(180)
class JavaSdkTest extends Site {
  private static final String QUESTION = "Where is order 1042?";

  private HttpServer model;

  @BeforeEach
  void startModel() throws IOException {
    model = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    model.createContext("/", JavaSdkTest::complete);
    model.start();
  }

  @AfterEach
  void stopModel() {
    model.stop(0);
  }

  private static void complete(HttpExchange exchange) throws IOException {
    JsonNode messages = JSON.readTree(exchange.getRequestBody());
    boolean hasResult = messages.get(messages.size() - 1).get("role").asText().equals("tool");
    byte[] reply = (hasResult ? Spans.ANSWERED : Spans.CALLED).getBytes(UTF_8);
    exchange.sendResponseHeaders(200, reply.length);
    exchange.getResponseBody().write(reply);
    exchange.close();
  }

  private SdkTracerProvider tracing(String compression) {
    URI server = url("");
    String token = "RECORDER default";
    OtlpHttpSpanExporter exporter =
        OtlpHttpSpanExporter.builder()
            .setEndpoint(server + "/v1/traces")
            .addHeader("Authorization", "Bearer " + token)
            .build();
    OtlpHttpSpanExporter patient =
        exporter.toBuilder().setCompression(compression).setTimeout(Duration.ofMinutes(2)).build();
    exporter.close();
    return SdkTracerProvider.builder()
        .addSpanProcessor(
            BatchSpanProcessor.builder(patient)
                .setScheduleDelay(Duration.ofHours(1))
                .setExporterTimeout(Duration.ofMinutes(2))
                .build())
        .build();
  }

  /** Returns the trace's id. */
  private String answer(Tracer tracer) throws IOException {
    Span request =
        tracer.spanBuilder("POST /chat").setAttribute("gen_ai.conversation.id", "c7").startSpan();
    Context parent = Context.root().with(request);
    ArrayNode messages = JSON.createArrayNode().add(JSON.readTree(Spans.message("user", QUESTION)));
    for (JsonNode part = chat(tracer, parent, messages);
        part.get("type").asText().equals("tool_call");
        part = chat(tracer, parent, messages)) {
      tracer
          .spanBuilder("execute_tool")
          .setParent(parent)
          .setAttribute("gen_ai.operation.name", "execute_tool")
          .setAttribute("gen_ai.tool.name", part.get("name").asText())
          .setAttribute("gen_ai.tool.call.id", part.get("id").asText())
          .startSpan()
          .end();
      messages
          .addObject()
          .put("role", "tool")
          .putArray("parts")
          .addObject()
          .put("type", "tool_call_response")
          .put("id", part.get("id").asText())
          .put("response", "shipped");
    }
    request.end();
    return request.getSpanContext().getTraceId();
  }

  private JsonNode chat(Tracer tracer, Context parent, ArrayNode messages) throws IOException {
    Span span =
        tracer
            .spanBuilder("chat shop-1")
            .setParent(parent)
            .setAttribute("gen_ai.operation.name", "chat")
            .setAttribute("gen_ai.request.model", "shop-1")
            .setAttribute("gen_ai.input.messages", messages.toString())
            .startSpan();
    URI address = URI.create("http://127.0.0.1:" + model.getAddress().getPort());
    JsonNode reply =
        JSON.readTree(
            send(HttpRequest.newBuilder(address).POST(BodyPublishers.ofString(messages.toString())))
                .body());
    messages.add(reply);
    span.setAttribute("gen_ai.output.messages", "[" + reply + "]")
        .setAttribute("gen_ai.usage.output_tokens", 7)
        .end();
    return reply.at("/parts/0");
  }

  @ParameterizedTest
  @ValueSource(strings = {"none", "gzip"})
  void theBotsAnswerIsStored(String compression) throws Exception {
    serve(endpoint());
    String id;
    try (SdkTracerProvider tracing = tracing(compression)) {
      id = answer(tracing.get("shop"));
      assertThat(tracing.forceFlush().join(2, TimeUnit.MINUTES).isSuccess()).isTrue();
    }
    pass(10);

    Turn turn = loop.turns().find(id).orElseThrow();
    assertThat(turn.message()).isEqualTo(QUESTION);
    assertThat(turn.response()).isEqualTo(Spans.ANSWER);
    assertThat(turn.conversationId()).contains("c7");
    assertThat(turn.model()).contains("shop-1");
    assertThat(turn.outputTokens()).contains(14);
    assertThat(turn.toolCalls())
        .extracting(ToolCall::name, ToolCall::arguments, ToolCall::result)
        .containsExactly(tuple("find_order", "{\"id\":1042}", "shipped"));
  }

  @Test
  @Tag("slow")
  void theExporterTriesAgainUntilThereIsRoom() throws Exception {
    serve(endpoint().waitingBytes(100_000));
    int filler = 1;
    while (post(Spans.request(List.of(new Spans(filler).root()))).statusCode() == 200) {
      filler++;
    }
    try (SdkTracerProvider tracing = tracing("none")) {
      String id = answer(tracing.get("shop"));
      var sent = tracing.forceFlush();
      while (status().get("refused").elements().next().asInt() < 2) {
        Thread.sleep(20);
      }
      pass(10);
      sent.join(2, TimeUnit.MINUTES);
      pass(10);

      assertThat(loop.turns().find(id).map(Turn::response)).contains(Spans.ANSWER);
    }
  }
}
