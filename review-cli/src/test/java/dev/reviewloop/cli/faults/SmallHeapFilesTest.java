package dev.reviewloop.cli.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reviewloop.ReviewLoop;
import dev.reviewloop.jdbc.JdbcStore;
import dev.reviewloop.turn.Turn;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Each limit, from files, in a JVM that an OutOfMemoryError would end. */
@Timeout(300)
@Tag("slow")
final class SmallHeapFilesTest {
  private static final int HEAP = 96;
  private static Child cli;
  @TempDir Path folder;

  @BeforeAll
  static void start() throws IOException {
    cli = new Child(HEAP, Commands.class);
  }

  @AfterAll
  static void stop() {
    cli.close();
  }

  @Test
  void ids() throws Exception {
    assertThat(review("import", file("{'message': 'Hi', 'id': '", "x", 200, "'}")))
        .startsWith("0 ")
        .contains("Imported 1 turn");
    assertThat(review("import", file("{'message': 'Hi', 'id': '", "x", 1_000_000, "'}")))
        .startsWith("1")
        .contains("idLength");
  }

  @Test
  void turnSize() throws Exception {
    String large = "{'message': '" + "word ".repeat(209_000) + "', 'id': 't%d'}";
    Path turns = folder.resolve("large.jsonl");
    try (Writer out = Files.newBufferedWriter(turns)) {
      for (int i = 0; i < 100; i++) {
        out.write(large.formatted(i).replace('\'', '"') + "\n");
      }
    }
    assertThat(review("import", turns.toString())).startsWith("0 ").contains("Imported 100 turns");
    assertThat(review("queue", "--json")).startsWith("0").contains("\"turns\":100");

    String endless =
        file("{'message': '", "x".repeat(1 << 20), 2 * HEAP, "'}\n{'message': 'Next'}");
    assertThat(review("import", endless)).startsWith("1").contains("turnBytes", "Imported 1 turn");
  }

  @Test
  void oneDocumentOfTracesThatIsLargerThanTheHeap() throws Exception {
    int traces = 1_000;
    String row =
        "{'id': '%s', 'traceId': 't%d', 'type': '%s', 'name': 'find', 'startTime': '2026-03-02T08:00:00Z', 'input': 'Open?', 'output': '%s'},"
            .replace('\'', '"');
    Path export = folder.resolve("export.json");
    try (Writer out = Files.newBufferedWriter(export)) {
      out.write("{\"data\": [");
      for (int i = 0; i < traces; i++) {
        out.write(row.formatted("tool", i, "TOOL", "x".repeat(1_100 * HEAP)));
      }
      for (int i = traces - 1; i >= 0; i--) {
        out.write(row.formatted("model", i, "GENERATION", "Yes."));
      }
      out.write("{\"id\": \"t0\", \"timestamp\": \"2026-03-02T08:00:00Z\"}]}");
    }

    assertThat(review("import", "--format", "langfuse", "--json", export.toString()))
        .startsWith("0")
        .contains("\"imported\":1000,", "\"toolCalls\":1000,");
  }

  @Test
  void recordCutsAnIdAndATurnThatAreFarTooLarge() throws Exception {
    Path file = folder.resolve("review.db");
    try (var host = new Child(HEAP, Host.class, "jdbc:sqlite:" + file, "a")) {
      host.send("open", "oversize", "close");
      host.await("did close");
    }
    try (var loop = ReviewLoop.builder().store(JdbcStore.sqlite(file)).build()) {
      Turn turn = loop.turns().find("x".repeat(1 << 20)).orElseThrow();
      assertThat(turn.id()).hasSize(200);
      assertThat(turn.response().length()).isBetween(1_000_000, 1 << 20);
      assertThat(turn.attributes()).containsKey("truncated");
    }
  }

  @Test
  void jsonDepth() throws Exception {
    assertThat(review("import", file("{'message': 'Hi', 'extra': ", "[", 63, "]".repeat(63) + "}")))
        .startsWith("0 ")
        .contains("Imported 1 turn");
    String deep = file("{'message': 'Hi', 'extra': ", "[", 1_000_000, "");
    assertThat(review("import", deep)).startsWith("1").contains("jsonDepth");
    assertThat(review("tree", "validate", deep)).startsWith("1").contains("jsonDepth");
  }

  @Test
  void treeNodes() throws Exception {
    String chain =
        IntStream.range(1, 1999)
            .mapToObj(
                i ->
                    "{'id': 'n%d', 'type': 'reply', 'text': '${message}', 'next': 'n%d'},"
                        .formatted(i, i + 1))
            .collect(Collectors.joining());
    String start = "{'nodes': [{'id': 'n0', 'type': 'entry', 'next': 'n1'},";
    String end = "{'id': 'n1999', 'type': 'reply', 'text': 'Bye'}]}";

    assertThat(review("tree", "publish", file(start, chain, 1, end))).startsWith("0");
    assertThat(review("tree", "publish", file(start, chain, 25, end)))
        .startsWith("1")
        .contains("treeNodes");
    assertThat(review("tree", "publish", file(start, "{},", 1_390_000, end)))
        .startsWith("1")
        .contains("treeNodes");
    assertThat(review("tree", "publish", file(start, chain, 110, end)))
        .startsWith("1")
        .contains("at most 4194304 characters");
    assertThat(review("tree", "publish", file(start, chain, 1000, end)))
        .startsWith("1")
        .contains("16 MiB");
  }

  @Test
  void capacityAndPageRows() throws Exception {
    assertThat(review("import", file("{'message': 'Hi', 'id': '", "t", 1, "'}"))).startsWith("0");

    assertThat(review("queue", "--capacity", "999999999"))
        .startsWith("1")
        .contains("limit capacity");
    assertThat(review("queue", "--capacity", "100000", "--json"))
        .startsWith("0")
        .contains("\"capacity\":100000");
    assertThat(review("evals", "list", "--limit", "999999999"))
        .startsWith("1")
        .contains("pageRows");
  }

  /** Returns the exit code and the output. */
  private String review(String... arguments) throws Exception {
    String label = UUID.randomUUID().toString();
    cli.send(
        label + "\t--db\t" + folder.resolve("review.db") + "\t" + String.join("\t", arguments));
    return cli.await(label);
  }

  /** Writes a file with a repeated middle, and double quotes in place of single ones. */
  private String file(String start, String middle, int times, String end) throws IOException {
    Path file = Files.createTempFile(folder, "input", ".jsonl");
    String repeated = middle.replace('\'', '"');
    try (Writer out = Files.newBufferedWriter(file)) {
      out.write(start.replace('\'', '"'));
      for (int i = 0; i < times; i++) {
        out.write(repeated);
      }
      out.write(end.replace('\'', '"'));
    }
    return file.toString();
  }
}
