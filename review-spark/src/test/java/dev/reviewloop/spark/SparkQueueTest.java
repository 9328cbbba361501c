package dev.reviewloop.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.reviewloop.incident.IncidentRequest;
import dev.reviewloop.jdbc.JdbcStore;
import dev.reviewloop.queue.DailyQueue;
import dev.reviewloop.queue.SliceName;
import dev.reviewloop.scoring.Scorer;
import dev.reviewloop.signal.Signal;
import dev.reviewloop.store.Store;
import dev.reviewloop.turn.Turn;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One local session. The loss of a worker is {@link ClusterCheck}'s. */
class SparkQueueTest {
  private static final LocalDate DAY = Traffic.FIRST_DAY;
  private static SparkSession spark;
  private static volatile Runnable whileScoring = () -> {};

  @TempDir Path folder;

  @BeforeAll
  static void start() {
    spark = SparkSession.builder().config(Cluster.onLoopback("local[1]")).getOrCreate();
  }

  @AfterAll
  static void stop() {
    spark.stop();
  }

  @Test
  void givesOneMachinesQueueAndLearnsFromItsVerdicts() throws IOException {
    try (var twins = new Twins(spark, JdbcStore.sqlite(folder.resolve("reviews.db")), loop -> {})) {
      write("day=1/turns.jsonl", twins.record(DAY, 1200));
      twins.assertSameAsOneMachine(build(twins, DAY));
      assertThat(twins.storedTurns()).isBetween(60L, 400L);
      twins.review();

      write("day=2/turns.jsonl", twins.record(DAY.plusDays(1), 1200));
      twins.both(loop -> loop.privacy().eraseUser("u3"));
      LakeBuild second = build(twins, DAY.plusDays(1));

      twins.assertSameAsOneMachine(second);
      assertThat(second.erased()).isPositive();
      assertThat(second.otherDays() + second.erased() + second.queue().turns()).isEqualTo(2400);
      assertThat(build(twins, DAY.plusDays(1)).queue()).isEqualTo(second.queue());
    }
  }

  @Test
  void givesAHostsScorerItsTurnsAndLeavesTheNextDayUnstored() throws IOException {
    try (var twins = new Twins(spark, Store.inMemory(), loop -> loop.scorer(Scorer.classic()))) {
      write("1.jsonl", twins.record(DAY, 300));
      write("2.jsonl", twins.record(DAY.plusDays(1), 300));

      LakeBuild built = build(twins, DAY);

      assertThat(built.queue()).isEqualTo(twins.machine.queue().build(Twins.request(DAY)));
      assertThat(built.otherDays()).isEqualTo(300);
      assertThat(twins.reviewers.queue().waiting().total()).isZero();
    }
  }

  @Test
  void countsAndNamesTheRowsThatAreNotTurns() throws IOException {
    String good = "{\"id\":\"a\",\"at\":\"2026-03-02T10:00:00Z\",\"message\":\"hello\"}";
    write(
        "a.jsonl",
        List.of(
            "{\"id\":",
            "",
            good,
            good.replace("hello", "again"),
            good.replace("\"id\":\"a\",", ""),
            "{\"id\":\"b\",\"message\":\"hello\"}",
            good.replace("}", ",\"assessments\":{\"tone\":7}}")));
    Files.write(
        lake().resolve("b.jsonl"),
        good.replace("hello", "café").getBytes(StandardCharsets.ISO_8859_1));
    try (var twins = new Twins(spark, Store.inMemory(), loop -> {})) {
      Twins.morningAfter(DAY);

      LakeBuild built = build(twins, DAY);

      assertThat(built.badRows()).isEqualTo(5);
      assertThat(built.problems())
          .zipSatisfy(
              List.of(
                  "a.jsonl, byte 0: the row is not valid JSON",
                  ": id is required",
                  ": at is required",
                  ": an assessment must be",
                  "b.jsonl, byte 0: the row is not UTF-8"),
              (problem, expected) -> assertThat(problem).contains(expected));
      assertThat(built.duplicates()).isOne();
      assertThat(twins.reviewers.turns().find("a").orElseThrow().message()).isEqualTo("hello");
    }
  }

  @Test
  void aFolderGivesTheKeyThatItsRowsLackSoAnErasureFindsThem() throws IOException {
    String row = "{\"id\":\"%s\",\"at\":\"2026-03-02T10:00:00Z\",\"message\":\"hello\"%s}";
    write("user_id=u1/a.jsonl", List.of(row.formatted("a", "")));
    write(
        "model=m%2F1,2/userId=__HIVE_DEFAULT_PARTITION__/b.jsonl",
        List.of(row.formatted("b", ",\"Model\":null"), row.formatted("c", ",\"model\":\"own\"")));
    try (var twins = new Twins(spark, Store.inMemory(), loop -> {})) {
      Twins.morningAfter(DAY);
      twins.reviewers.privacy().eraseUser("u1");

      LakeBuild built =
          twins.lake.buildFromJsonLines(
              Twins.request(DAY), lake() + "/user_id=*", lake() + "/model=m%2F1,2");

      assertThat(built.erased()).isOne();
      assertThat(twins.reviewers.turns().find("b").orElseThrow().model()).contains("m/1,2");
      assertThat(twins.reviewers.turns().find("b").orElseThrow().userId()).isEmpty();
      assertThat(twins.reviewers.turns().find("c").orElseThrow().model()).contains("own");
    }
  }

  @Test
  void readsParquetWithTextAsBytesListsAsTextAndKeysInFolders() {
    spark
        .sql(
            "SELECT 'a' id, timestamp '2026-03-02 10:00:00Z' at, binary('café') message,"
                + " array(named_struct('text', binary('open'))) retrieved, 'm/1 %' model,"
                + " to_json(array(map('name', 'find'))) tool_calls, to_json(map('tone', '0.5')) Assessments")
        .write()
        .partitionBy("model")
        .parquet(lake().toString());
    try (var twins = new Twins(spark, Store.inMemory(), loop -> {})) {
      Twins.morningAfter(DAY);

      twins.lake.buildFromParquet(Twins.request(DAY), lake().toString());

      Turn turn = twins.reviewers.turns().find("a").orElseThrow();
      assertThat(turn.message()).isEqualTo("café");
      assertThat(turn.retrieved().get(0).text()).isEqualTo("open");
      assertThat(turn.model()).contains("m/1 %");
      assertThat(turn.toolCalls().get(0).name()).isEqualTo("find");
      assertThat(turn.attributes()).isEmpty();
    }
  }

  @Test
  void drawsAgainIfASelectedTurnIsErasedDuringTheBuild() throws IOException {
    SparkQueue.Setup setup =
        loop -> loop.signal(Signal.of("eraser", SparkQueueTest::eraseOnce), 0.1);
    try (var twins = new Twins(spark, Store.inMemory(), setup)) {
      write("a.jsonl", twins.record(DAY, 20));
      // On a clock that stands still, the second attempt would wait for the first one's calls.
      twins.reviewers.settings().publish("{\"secondStageCalls\": 0}", "admin");
      whileScoring = () -> twins.reviewers.privacy().eraseConversation("c1");

      LakeBuild built = build(twins, DAY);

      assertThat(built.erased()).isPositive();
      assertThat(built.queue().seats())
          .hasSize((int) (20 - built.erased()))
          .noneMatch(seat -> seat.item().conversationId().equals(Optional.of("c1")));
    }
  }

  private static synchronized double eraseOnce(Turn unused) {
    whileScoring.run();
    whileScoring = () -> {};
    return 0;
  }

  @Test
  void neverMixesTheLakeWithRecordedTurns() throws IOException {
    try (var twins = new Twins(spark, Store.inMemory(), loop -> {})) {
      write("a.jsonl", twins.record(DAY, 20));
      Turn recorded = twins.machine.turns().find(DAY + "-1").orElseThrow();
      twins.reviewers.turns().recordNow(recorded);
      assertThatIllegalArgumentException()
          .isThrownBy(() -> build(twins, DAY))
          .withMessageContaining("recorded turns");

      twins.reviewers.privacy().purge(Duration.ofHours(1));
      build(twins, DAY);
      // As a build leaves them that stops before it publishes.
      twins.reviewers.turns().recordNow(recorded.toBuilder().id("selected").build());

      assertThat(twins.reviewers.queue().build().seats()).isEmpty();
    }
  }

  @Test
  void anIncidentDoesNotStartTodayBeforeYesterdayIsBuilt() throws IOException {
    try (var twins = new Twins(spark, Store.inMemory(), loop -> {})) {
      write("1.jsonl", twins.record(DAY, 300));
      build(twins, DAY);
      write("2.jsonl", twins.record(DAY.plusDays(1), 300));
      twins
          .reviewers
          .incidents()
          .open(IncidentRequest.titled("Refunds").text("refund").build(), "ana");
      twins.reviewers.queue().claim("reviewer");

      DailyQueue queue = build(twins, DAY.plusDays(1)).queue();

      assertThat(queue.turns()).isEqualTo(300);
      assertThat(queue.seats()).anyMatch(seat -> seat.item().slice().equals(SliceName.INCIDENT));
    }
  }

  private LakeBuild build(Twins twins, LocalDate day) {
    return twins.lake.buildFromJsonLines(Twins.request(day), lake().toString());
  }

  private Path lake() {
    return folder.resolve("lake");
  }

  private void write(String name, List<String> lines) throws IOException {
    Path file = lake().resolve(name);
    Files.createDirectories(file.getParent());
    Files.write(file, lines);
  }
}
