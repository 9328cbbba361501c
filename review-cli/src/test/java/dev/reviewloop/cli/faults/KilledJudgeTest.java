package dev.reviewloop.cli.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reviewloop.ReviewLoop;
import dev.reviewloop.cli.JudgeServer;
import dev.reviewloop.cli.Main;
import dev.reviewloop.jdbc.JdbcStore;
import dev.reviewloop.judge.JudgeProgress;
import dev.reviewloop.judge.Judges;
import dev.reviewloop.langchain4j.OpenAiCompatible;
import dev.reviewloop.turn.Turn;
import java.net.URI;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class KilledJudgeTest {
  private static final Instant AT = Instant.parse("2026-03-02T08:00:00Z");

  @Test
  void afterAKillOnlyTheCallsInFlightAreRepeated(@TempDir Path folder) throws Exception {
    Path db = folder.resolve("review.db");
    List<String> ids = IntStream.range(0, 60).mapToObj(i -> "t" + i).toList();
    try (var server = new JudgeServer();
        ReviewLoop loop = ReviewLoop.builder().store(JdbcStore.sqlite(db)).build()) {
      loop.turns()
          .recordAll(
              ids.stream().map(id -> Turn.builder().id(id).at(AT).message(id).build()).toList());
      server.answers.drainPermits();
      server.answers.release(25);
      try (var child =
          new Child(
              128,
              Main.class,
              "--db=" + db,
              "judge",
              "run",
              "--llm=" + server.url(),
              "--model=small",
              "--concurrency=8",
              "--takeover=1")) {
        // The 33rd call starts only when the 25th answer is stored.
        child.until(() -> server.asked.size() == 25 + 8);
        child.kill();
      }
      assertThat(loop.assessments().ofTurns(ids)).hasSize(25);
      server.answers.release(1_000);

      JudgeProgress resumed =
          Judges.builder(loop)
              .llm(OpenAiCompatible.at(URI.create(server.url()), "small").build())
              .build()
              .run("judge");

      assertThat(resumed.state()).isEqualTo(JudgeProgress.State.DONE);
      assertThat(List.of(resumed.judged(), resumed.totalCalls())).containsExactly(60L, 68L);
      assertThat(server.asked).hasSize(60 + 8).containsAll(ids);
      assertThat(loop.assessments().ofTurns(ids)).hasSize(60);
    }
  }
}
