package dev.reviewloop.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reviewloop.ReviewLoop;
import dev.reviewloop.jdbc.JdbcStore;
import java.io.BufferedReader;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ServeCommandTest extends CommandTest {
  @ParameterizedTest
  @ValueSource(strings = {"serve", "demo"})
  void aPortInUseIsReportedBeforeAnythingIsWritten(String command) throws IOException {
    try (var taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      Run run = review(command, "--port", String.valueOf(taken.getLocalPort()));

      assertThat(run.code()).isOne();
      assertThat(run.err()).contains("port " + taken.getLocalPort(), "choose another --port");
      assertThat(db()).doesNotExist();
    }
  }

  @Test
  void aCheckOnJwtsWithNoKeyIsRefused() {
    assertThat(review("serve", "--port", "0", "--jwt-issuer", "idp").err()).contains("need a key");
  }

  @Test
  @Timeout(120)
  void stoppingTheProcessKeepsItsLastFeedbackAndClosesTheDatabase() throws Exception {
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "serve",
                "--port",
                "0",
                "--json",
                "--db",
                db().toString())
            .redirectError(folder.resolve("errors").toFile())
            .start();
    try (BufferedReader out = process.inputReader(UTF_8)) {
      JsonNode served = json(out.readLine());
      HttpRequest thumb =
          HttpRequest.newBuilder(URI.create(served.get("url").asText() + "api/feedback/chat"))
              .header("Authorization", "Bearer " + served.get("token").asText())
              .POST(BodyPublishers.ofString("{\"message_id\": \"t1\", \"feedback\": \"down\"}"))
              .build();
      assertThat(HttpClient.newHttpClient().send(thumb, BodyHandlers.ofString()).statusCode())
          .isEqualTo(200);
      process.destroy();
      process.waitFor();
    } finally {
      process.destroyForcibly();
    }

    assertThat(folder.resolve("errors")).content().doesNotContain("INFO", "\tat ");
    assertThat(folder.resolve("review.db-wal")).doesNotExist();
    try (var loop = ReviewLoop.builder().store(JdbcStore.sqlite(db())).build()) {
      assertThat(loop.intents().stats().thumbsDown()).isOne();
    }
  }
}
