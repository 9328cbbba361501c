package dev.reviewloop.cli.faults;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.reviewloop.cli.Main;
import dev.reviewloop.jdbc.Dialect;
import dev.reviewloop.jdbc.JdbcStore;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;

@EnabledIfEnvironmentVariable(
    named = PostgresFaultTest.CONTROL,
    matches = ".+",
    disabledReason = "needs a server that it may stop: run under bin/with-postgres")
@Tag("slow")
final class ServedOutageTest {
  private static final HttpClient CLIENT = HttpClient.newHttpClient();
  private static final String CHAT = "{'conversation_id': 'c', 'message': 'Hello'}";

  private JsonNode served;

  @Test
  void requestsAreAnsweredWhileTheDatabaseIsDownAndTheFailedChatIsStoredLater() throws Exception {
    String url = PostgresFaultTest.emptySchema();
    FirstRelease.execute(url, FirstRelease.statements(JdbcStore.schema(Dialect.POSTGRESQL)));
    try (Child server = new Child(128, Main.class, "serve", "--port", "0", "--json", "--db", url)) {
      served = new ObjectMapper().readTree("{" + server.await("{"));
      send("PUT", "api/v1/admin/chat-mode", "{'chat_mode': 'hybrid'}");

      PostgresFaultTest.control("stop");
      try {
        assertThat(send("POST", "api/chat", CHAT)).contains("\"type\":\"error\"");
        assertThat(send("GET", "api/v1/admin/conversation-trees/active", ""))
            .contains("database is unavailable");
      } finally {
        PostgresFaultTest.control("start");
      }

      server.until(() -> FirstRelease.query(url, "SELECT id FROM review_turn").size() == 1);
      assertThat(send("POST", "api/chat", CHAT)).contains("\"type\":\"done\"");
    }
  }

  /** Gives up before the 30 seconds for which the pool would wait for a busy connection. */
  private String send(String method, String path, String body) throws Exception {
    HttpRequest request =
        HttpRequest.newBuilder(URI.create(served.get("url").asText() + path))
            .header("Authorization", "Bearer " + served.get("token").asText())
            .method(method, HttpRequest.BodyPublishers.ofString(body.replace('\'', '"')))
            .build();
    return CLIENT
        .sendAsync(request, HttpResponse.BodyHandlers.ofString())
        .get(28, TimeUnit.SECONDS)
        .body();
  }
}
