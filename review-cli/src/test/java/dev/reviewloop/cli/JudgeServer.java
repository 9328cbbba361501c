package dev.reviewloop.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;

/**
 * An OpenAI-compatible server on loopback. Its model "large" flags the messages that end in 0,
 * "small" flags none, "chatty" writes no JSON, and any other is not found.
 */
public final class JudgeServer implements AutoCloseable {
  private static final ObjectMapper JSON = new ObjectMapper();

  /** The user's message of each conversation that it was asked about. */
  public final List<String> asked = new CopyOnWriteArrayList<>();

  /** Each answer waits for one of these. */
  public final Semaphore answers = new Semaphore(1_000_000);

  /** Each of these statuses answers one request. */
  final Queue<Integer> refusals = new ConcurrentLinkedQueue<>();

  private final Loopback server = new Loopback("/v1/chat/completions", this::answer);

  public String url() {
    return server.url("/v1");
  }

  private void answer(HttpExchange exchange) throws IOException {
    try (exchange) {
      JsonNode request = JSON.readTree(exchange.getRequestBody());
      String model = request.get("model").asText();
      Integer refusal = refusals.poll();
      if (refusal != null || !model.matches("small|large|chatty")) {
        exchange.getResponseHeaders().set("Retry-After", "0");
        exchange.sendResponseHeaders(refusal == null ? 404 : refusal, -1);
        return;
      }
      String data = request.at("/messages/1/content").asText();
      String message =
          JSON.readTree(data.substring(data.lastIndexOf('\n') + 1)).path("userMessage").asText();
      asked.add(message);
      answers.acquire();
      double chance = model.equals("large") && message.endsWith("0") ? 0.9 : 0.1;
      String text = model.equals("chatty") ? "Fine!" : "{\"chanceOfError\": " + chance + "}";
      send(exchange, text, request.path("stream").asBoolean());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private static void send(HttpExchange exchange, String text, boolean streamed)
      throws IOException {
    ObjectNode body = JSON.createObjectNode();
    body.putArray("choices")
        .addObject()
        .put("finish_reason", "stop")
        .putObject(streamed ? "delta" : "message")
        .put("content", text);
    body.putObject("usage").put("prompt_tokens", 90).put("completion_tokens", 10);
    String whole = streamed ? "data: " + body + "\n\ndata: [DONE]\n\n" : body.toString();
    exchange.sendResponseHeaders(200, 0);
    exchange.getResponseBody().write(whole.getBytes(UTF_8));
  }

  @Override
  public void close() {
    server.close();
  }
}
