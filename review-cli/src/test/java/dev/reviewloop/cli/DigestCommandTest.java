package dev.reviewloop.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class DigestCommandTest extends CommandTest {
  private final List<JsonNode> posted = new CopyOnWriteArrayList<>();
  private final Loopback slack = new Loopback("/", this::answer);

  /** Answers with the status that ends the path, or hangs up if that is 0. */
  private void answer(HttpExchange exchange) throws IOException {
    try (exchange) {
      posted.add(new ObjectMapper().readTree(exchange.getRequestBody()));
      String path = exchange.getRequestURI().getPath();
      int status = Integer.parseInt(path.substring(path.lastIndexOf('/') + 1));
      if (status > 0) {
        byte[] body = (status == 410 ? "channel_is_archived" : "No " + path).getBytes(UTF_8);
        exchange.getResponseHeaders().add("Location", webhook(200));
        exchange.sendResponseHeaders(status, body.length);
        exchange.getResponseBody().write(body);
      }
    }
  }

  private String webhook(int status) {
    return slack.url("/SECRET/" + status);
  }

  @AfterEach
  void stop() {
    slack.close();
  }

  /** Every text of the users' and the reviewer's has the word "canary". */
  private void reviewedDay(String fields) {
    ok(
        "import",
        file(
            "turns.jsonl",
            IntStream.range(0, 12)
                .mapToObj(
                    i ->
                        "{'id': 'canary%d', 'userId': 'canary', 'at': '%sT08:00:00Z', 'message': 'canary %d', 'response': 'canary %1$d', 'attributes': {'canary': 'canary'}%s}"
                            .formatted(i, DAY, i, fields))
                .toArray(String[]::new)));
    ok("queue", "--day", DAY, "--seed", "1");
    ok(
        "verdicts",
        file(
            "v.csv",
            Stream.concat(
                    Stream.of("turnId,category,expectedResponse,note"),
                    IntStream.range(0, 12)
                        .mapToObj(i -> "canary" + i + ",improper_refusal,canary,canary"))
                .toArray(String[]::new)));
  }

  @Test
  void theFindingsArePostedWithNothingThatUsersSaid() {
    reviewedDay("");

    JsonNode preview = ok("digest", "--dry-run", "--webhook", webhook(200));
    assertThat(posted).isEmpty();
    ok("digest", "--webhook", webhook(200), "--link", "https://shop.example/review/");

    assertThat(posted).hasSize(1);
    assertThat(posted.get(0).get("text").asText())
        .isEqualTo(preview.get("text").asText() + "\nhttps://shop.example/review/")
        .contains("2026-02-01 to " + DAY, "100%", "improper refusal", "Fix first")
        .doesNotContainIgnoringCase("canary");
  }

  @Test
  void aNameMentionsNobodyAndHidesNoLink() {
    reviewedDay(", 'intent': '<!channel> @all [a](https://b.example) &'");

    ok("digest", "--webhook", webhook(200));

    assertThat(posted.get(0).get("text").asText())
        .contains("&lt;!channel&gt;", "&amp;")
        .doesNotContain("<", "@all", "](", "://");
  }

  @Test
  void aFailureIsToldOnceAndWithoutTheSecret() {
    queueOf(1);

    Map.of(
            410,
            "answered 410: channel_is_archived",
            401,
            "answered 401",
            500,
            "answered 500",
            307,
            "answered 307",
            0,
            "gave no answer")
        .forEach(
            (status, message) -> {
              posted.clear();
              Run run = review("digest", "--webhook", webhook(status), "--json");
              assertThat(run.code()).isEqualTo(1);
              assertThat(run.out() + run.err()).contains(message).doesNotContain("SECRET");
              assertThat(posted).hasSize(1);
            });
    for (String wrong : List.of(webhook(200) + " x", webhook(200).substring("http://".length()))) {
      assertThat(review("digest", "--webhook", wrong).err())
          .contains("webhook must be")
          .doesNotContain("SECRET");
    }
  }
}
