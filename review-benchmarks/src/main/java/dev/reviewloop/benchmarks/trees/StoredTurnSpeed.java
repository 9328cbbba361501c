package dev.reviewloop.benchmarks.trees;

import com.zaxxer.hikari.HikariDataSource;
import dev.reviewloop.ReviewLoop;
import dev.reviewloop.benchmarks.measure.Postgres;
import dev.reviewloop.tree.ChatEngine;
import dev.reviewloop.tree.chat.ChatMode;
import dev.reviewloop.tree.chat.ChatRequest;
import dev.reviewloop.tree.chat.Frame;
import dev.reviewloop.turn.Turn;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/**
 * Times a whole turn of {@link EightNodes}, with its lock, state and record, beside a {@link
 * BareTurn}. The two take turns in short rounds, since a disk's speed drifts.
 */
public final class StoredTurnSpeed {
  // It ends before the loop's text index takes its first step, which would slow the peer too.
  private static final Duration RUN = Duration.ofSeconds(25);
  private static final int ROUND = 50;
  private static final int TURNS_OF_A_CONVERSATION = 5;

  private interface Way {
    void store(String conversation, String turnId) throws Exception;
  }

  private StoredTurnSpeed() {}

  /** Prints a row for each of two runs. The first warms the JIT. */
  public static void run(PrintStream out) throws Exception {
    out.println("| Database | Commits | Turns | A tree's turn | Bare JDBC | Ratio |");
    out.println("|---|---|---|---|---|---|");
    for (String run : List.of(", warming up", "")) {
      Optional<HikariDataSource> server = Postgres.freshSchema();
      out.println(
          server.isPresent()
              ? "| PostgreSQL" + run + on(server.get())
              : "| SQLite" + run + onFiles());
    }
  }

  private static String onFiles() throws Exception {
    Path folder = Files.createTempDirectory("review-trees");
    try (Side ours = Side.sqlite(folder.resolve("review.db"));
        Side peer = Side.sqlite(folder.resolve("bare.db"))) {
      return compare(ours, peer);
    } finally {
      PathUtils.deleteDirectory(folder);
    }
  }

  private static String on(HikariDataSource pool) throws Exception {
    try (pool;
        HikariDataSource other = Postgres.freshSchema().orElseThrow();
        Side ours = Side.postgres(pool);
        Side peer = Side.postgres(other)) {
      return compare(ours, peer);
    }
  }

  private static String compare(Side ours, Side peer) throws Exception {
    try (ReviewLoop loop = ReviewLoop.builder().store(ours.store()).build();
        ChatEngine engine = EightNodes.engine(ours.store(), loop)) {
      engine.trees().setMode(ChatMode.HYBRID);
      Way tree = (conversation, turnId) -> chat(engine, conversation);
      long commits = commitsOfATurn(ours, tree);
      Way bare = new BareTurn(peer.connection(), ours.connection())::store;
      if (commitsOfATurn(peer, bare) != commits) {
        throw new IllegalStateException("The peer does not make " + commits + " commits a turn");
      }
      double treeNanos = 0;
      double bareNanos = 0;
      int turns = 0;
      for (long start = System.nanoTime();
          System.nanoTime() - start < RUN.toNanos();
          turns += ROUND) {
        treeNanos += round(tree, turns);
        bareNanos += round(bare, turns);
      }
      return String.format(
          Locale.ROOT,
          " | %d | %,d | %.2f ms | %.2f ms | %.2f |",
          commits,
          turns,
          treeNanos / turns / 1e6,
          bareNanos / turns / 1e6,
          treeNanos / bareNanos);
    }
  }

  /** The fewest of several, since the first stores the tree, and a server may have other work. */
  private static long commitsOfATurn(Side side, Way way) throws Exception {
    long fewest = Long.MAX_VALUE;
    for (String id : ids()) {
      long before = side.commits().call();
      way.store("first", id);
      fewest = Math.min(fewest, side.commits().call() - before);
    }
    return fewest;
  }

  private static long round(Way way, int earlier) throws Exception {
    List<String> ids = ids();
    long start = System.nanoTime();
    for (int i = 0; i < ROUND; i++) {
      way.store("c" + (earlier + i) / TURNS_OF_A_CONVERSATION, ids.get(i));
    }
    return System.nanoTime() - start;
  }

  private static List<String> ids() {
    return Stream.generate(() -> Turn.builder().build().id()).limit(ROUND).toList();
  }

  private static void chat(ChatEngine engine, String conversation) {
    List<Frame> frames = new ArrayList<>();
    engine.chat(ChatRequest.builder(conversation, EightNodes.MESSAGE).build(), frames::add);
    if (!EightNodes.REPLY.equals(frames.get(frames.size() - 1).data().get("content"))) {
      throw new IllegalStateException("The tree did not answer");
    }
  }
}
