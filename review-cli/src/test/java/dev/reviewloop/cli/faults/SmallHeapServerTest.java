package dev.reviewloop.cli.faults;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.reviewloop.cli.Main;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Path;
import java.util.Collections;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Each limit, over HTTP, in a server that an OutOfMemoryError would end. */
@Timeout(300)
@Tag("slow")
final class SmallHeapServerTest {
  private static final int BODY_BYTES = 2 << 20;
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final HttpClient CLIENT = HttpClient.newHttpClient();
  @TempDir static Path folder;
  private static Child server;
  private static JsonNode served;

  @BeforeAll
  static void start() throws Exception {
    server =
        new Child(
            128,
            Main.class,
            "serve",
            "--port",
            "0",
            "--json",
            "--db",
            folder.resolve("review.db").toString());
    served = JSON.readTree("{" + server.await("{"));
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  @Test
  void aBodyAtTheLimitIsStored() throws Exception {
    String turn = "{'message': '" + "x".repeat(1_040_000) + "'}";
    String body = "[" + turn + "," + turn + "]";

    assertThat(post(body + " ".repeat(BODY_BYTES - body.length())))
        .startsWith("200")
        .contains("\"stored\":2");
    assertThat(post("{'message': '" + "x".repeat(2_000_000) + "'}"))
        .startsWith("413")
        .contains("turnBytes");
  }

  @Test
  void aBodyThatIsDeclaredFarPastTheLimitIsRefusedUnread() throws IOException {
    URI uri = URI.create(served.get("url").asText());
    try (var socket = new Socket(uri.getHost(), uri.getPort())) {
      String head =
          "POST /api/turns HTTP/1.1\r\nHost: %s\r\nAuthorization: Bearer %s\r\nContent-Length: 10000000000\r\nConnection: close\r\n\r\n[";
      socket
          .getOutputStream()
          .write(head.formatted(uri.getAuthority(), served.get("token").asText()).getBytes(UTF_8));

      assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
          .startsWith("HTTP/1.1 413")
          .contains("bodyBytes");
    }
  }

  @Test
  void aBodyOfCountlessTinyTurnsIsRefused() throws Exception {
    assertThat(post(tinyTurns(10_000))).startsWith("200");
    assertThat(post(tinyTurns(BODY_BYTES / 16 - 1))).startsWith("413").contains("10000 turns");
    assertThat(post("[" + "{},".repeat(BODY_BYTES / 3 - 2) + "{}]")).startsWith("413");
  }

  @Test
  void idsAndDepth() throws Exception {
    assertThat(post("{'message': 'Hi', 'id': '" + "x".repeat(200) + "'}")).startsWith("200");
    assertThat(post("{'message': 'Hi', 'id': '" + "x".repeat(1_000_000) + "'}"))
        .startsWith("400")
        .contains("idLength");
    assertThat(post("[".repeat(BODY_BYTES))).startsWith("400").contains("jsonDepth");
  }

  @Test
  void pageRows() throws Exception {
    String unsure =
        "{'message': 'Hm', 'intent': 'menu', 'confidence': 0.4, 'alternatives': [{'intent': 'hours', 'score': 0.39}]}";
    assertThat(post("[" + (unsure + ",").repeat(249) + unsure + "]")).startsWith("200");

    String page = send(request("intent-review/queue?limit=200"));
    assertThat(JSON.readTree(page.substring("200 ".length())).get("items")).hasSize(200);
    assertThat(send(request("intent-review/queue?limit=2000000000")))
        .startsWith("400")
        .contains("pageRows");
  }

  private static String tinyTurns(int count) {
    return "[" + String.join(",", Collections.nCopies(count, "{'message':'a'}")) + "]";
  }

  private static String post(String turns) throws Exception {
    return send(request("turns").POST(BodyPublishers.ofString(turns.replace('\'', '"'))));
  }

  private static HttpRequest.Builder request(String route) {
    return HttpRequest.newBuilder(URI.create(served.get("url").asText() + "api/" + route))
        .header("Authorization", "Bearer " + served.get("token").asText());
  }

  /** Returns the status and the body. */
  private static String send(HttpRequest.Builder request) throws Exception {
    HttpResponse<String> response = CLIENT.send(request.build(), BodyHandlers.ofString());
    return response.statusCode() + " " + response.body();
  }
}
