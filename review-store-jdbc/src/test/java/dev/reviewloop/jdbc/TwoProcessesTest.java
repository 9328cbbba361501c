package dev.reviewloop.jdbc;

import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import dev.reviewloop.ReviewLoop;
import dev.reviewloop.store.Store;
import dev.reviewloop.tree.ChatEngine;
import dev.reviewloop.tree.chat.ChatMode;
import dev.reviewloop.tree.chat.ChatRequest;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.postgresql.ds.PGSimpleDataSource;

/** Two JVMs each send ten messages at once to one conversation of a tenant that has no tree yet. */
@Timeout(180)
final class TwoProcessesTest {
  private static final String TREE =
      """
      {"state": {"count": 0}, "nodes": [
        {"id": "start", "type": "entry", "next": "add"},
        {"id": "add", "type": "set_state", "values": {"count": "state.count + 1"}, "next": "say"},
        {"id": "say", "type": "reply", "text": "${state.count}"}]}""";

  @Test
  @NeedsPostgres
  void onPostgresNoUpdateIsLost() throws IOException {
    PGSimpleDataSource source = Databases.postgres();
    JdbcStore.migrate(source);

    race(
        JdbcStore.of(source),
        source.getUrl() + "&user=" + source.getUser() + "&password=" + source.getPassword());
  }

  @Test
  void onSqliteNoUpdateIsLost(@TempDir Path folder) throws IOException {
    race(
        JdbcStore.sqlite(folder.resolve("review.db")),
        "jdbc:sqlite:" + folder.resolve("review.db"));
  }

  private static void race(Store store, String url) throws IOException {
    var command =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Sender.class.getName(),
                url)
            .redirectError(ProcessBuilder.Redirect.DISCARD);
    try (ReviewLoop loop = ReviewLoop.builder().store(store).build();
        ChatEngine engine = engine(store, loop)) {
      engine.trees().setMode(ChatMode.HYBRID);
      List<Process> senders = List.of(command.start(), command.start());
      for (Process sender : senders) {
        assertThat(sender.inputReader().readLine()).isEqualTo("ready");
      }
      for (Process sender : senders) {
        sender.getOutputStream().close();
      }

      assertThat(senders.stream().map(Process::inputReader).flatMap(BufferedReader::lines))
          .containsExactlyInAnyOrderElementsOf(
              IntStream.rangeClosed(1, 20).mapToObj(Integer::toString).toList());
      assertThat(engine.trees().versions()).hasSize(1);
      assertThat(store.turns("default").latest("c", 50)).hasSize(20);
    }
  }

  private static ChatEngine engine(Store store, ReviewLoop loop) {
    return ChatEngine.builder(store, name -> loop.tenant(name).turns()).defaultTree(TREE).build();
  }

  /** One of the two processes. It starts sending when its input ends, and prints each answer. */
  static final class Sender {
    private Sender() {}

    public static void main(String[] args) throws Exception {
      ExecutorService threads = Executors.newFixedThreadPool(10);
      try (var pool = new HikariDataSource()) {
        pool.setJdbcUrl(args[0]);
        Store store = JdbcStore.of(pool);
        try (ReviewLoop loop = ReviewLoop.builder().store(store).build();
            ChatEngine engine = engine(store, loop)) {
          System.out.println("ready");
          System.in.transferTo(OutputStream.nullOutputStream());
          threads.invokeAll(
              Collections.nCopies(
                  10,
                  Executors.callable(
                      () ->
                          engine.chat(
                              ChatRequest.builder("c", "Hi").build(),
                              frame -> {
                                if (!frame.text().isEmpty()) {
                                  System.out.println(frame.text());
                                }
                              }))));
        }
      } finally {
        threads.shutdown();
      }
    }
  }
}
