package dev.reviewloop.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reviewloop.jdbc.JdbcStore;
import dev.reviewloop.store.Store;
import dev.reviewloop.turn.Turn;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsTest extends CommandTest {
  @Test
  void settingsShapeTheImportAndTheQueue() {
    String config =
        file(
            "config.json",
            "{'capacity': 5, 'zone': 'Asia/Seoul', 'leaseTime': '1h30m', 'scorer': 'classic',",
            " 'sideEffectTools': ['refund'], 'weights': {'handoff': 0.9}, 'limits': {'idLength': 40}}");
    String turns =
        file(
            "turns.jsonl",
            "{'id': 'in', 'at': '2026-03-02 23:30', 'response': 'Done.', 'toolCalls': [{'name': 'refund'}]}",
            "{'id': 'next day in Seoul', 'at': '2026-03-02T15:30:00Z', 'response': 'Hello.'}",
            "{'id': '" + "x".repeat(41) + "', 'response': 'Hello.'}");

    assertThat(review("import", turns, "--config", config).err())
        .contains("line 3: id is longer than the limit idLength, 40");
    var queue = ok("queue", "--day", DAY, "--config", config);

    assertThat(queue.get("capacity").asInt()).isEqualTo(5);
    assertThat(queue.findValuesAsText("turnId")).containsExactly("in");
    assertThat(queue.at("/items/0/priority").asDouble()).isEqualTo(0.2);
  }

  @Test
  void commandsWithoutTheFileUseTheStoredSettings() {
    String config =
        file("config.json", "{'redact': true, 'capacity': 5, 'limits': {'pageRows': 9}}");
    String turns =
        file("turns.jsonl", "{'id': 'a', 'at': '2026-03-02 09:00', 'response': 'To a@b.com.'}");
    assertThat(review("settings", "publish", config).err()).contains("limits belong to each");
    ok("settings", "set", "zone=Asia/Seoul", "side-effect-tools=[\"pay\"]", "--admin", "ana");

    assertThat(review("import", turns, "--dry-run").out())
        .contains("2026-03-02T00:00:00Z")
        .doesNotContain("a@b.com");
    ok("import", turns);

    try (Store store = JdbcStore.sqlite(db())) {
      Turn stored = store.turns("default").find("a").orElseThrow();
      assertThat(stored.response()).startsWith("To ").doesNotContain("a@b.com");
      assertThat(stored.at()).contains(Instant.parse("2026-03-02T00:00:00Z"));
    }
    assertThat(ok("queue", "--day", DAY).get("capacity").asInt()).isEqualTo(5);
    assertThat(ok("settings", "history").at("/items/0/publishedBy").asText()).isEqualTo("ana");
  }

  @Test
  void aListMayBeTypedWithCommas() {
    var stored =
        ok("settings", "set", "sideEffectTools=a, b,", "complaintPhrases=not so").get("values");

    assertThat(stored)
        .hasToString("{\"sideEffectTools\":[\"a\",\"b\"],\"complaintPhrases\":[\"not so\"]}");
    assertThat(review("settings", "set", "complaintPhrases=\"a, b\",c").err()).contains("as JSON");
  }

  @Test
  void aFileWinsOnlyInTheKeysThatItNames() {
    ok("settings", "set", "redact=true", "capacity=5", "perGroup=9");
    ok("settings", "set", "perGroup=");

    assertThat(review("settings", "show", "--config", file("c.json", "{'capacity': 7}")).out())
        .containsPattern("capacity +7 +--config")
        .containsPattern("redact +true +stored")
        .containsPattern("perGroup +3 +default");
    assertThat(review("settings", "set", "redcat=true").err()).contains("redcat must be one of");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      {'capasity': 5}              | unknown setting capasity
      {'limits': {'rows': 5}}      | unknown setting limits.rows
      {'capacity': 1.5}            | capacity must be a whole number
      {'randomShare': 0.9}         | must add up to 1
      {'zone': 'Mars'}             | zone must be a time zone
      {'leaseTime': 15}            | leaseTime must be a length of time
      {'weights': {'handof': 0.5}} | handof
      {'capacity': 5,}             | not valid JSON
      """)
  void aBadSettingIsRefusedByName(String settings, String cause) {
    Run run = review("import", turns(1), "--config", file("config.json", settings));

    assertThat(run.code()).isEqualTo(1);
    assertThat(run.err()).contains("config.json: ", cause);
    assertThat(db()).doesNotExist();
  }
}
