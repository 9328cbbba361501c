package dev.reviewloop.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;

/** A server on loopback that answers JSON requests as a test says. */
public final class BotServer implements AutoCloseable {
  /** A reply. Its body's single quotes become double ones. */
  public record Reply(int status, String type, String body) {
    public static Reply json(String body) {
      return new Reply(200, "application/json", body);
    }
  }

  public final List<JsonNode> requests = new CopyOnWriteArrayList<>();
  public volatile Function<JsonNode, Reply> script = request -> Reply.json("{}");
  volatile String key = "";

  private final Loopback server = new Loopback("/", this::answer);

  public String url() {
    return server.url("/v1");
  }

  private void answer(HttpExchange exchange) throws IOException {
    try (exchange) {
      JsonNode request = new ObjectMapper().readTree(exchange.getRequestBody());
      requests.add(request);
      key = String.valueOf(exchange.getRequestHeaders().getFirst("X-Key"));
      Reply reply = script.apply(request);
      exchange.getResponseHeaders().set("Content-Type", reply.type());
      exchange.getResponseHeaders().set("Retry-After", "0");
      exchange.sendResponseHeaders(reply.status(), 0);
      exchange.getResponseBody().write(reply.body().replace('\'', '"').getBytes(UTF_8));
    }
  }

  @Override
  public void close() {
    server.close();
  }
}
