package dev.reviewloop.benchmarks.scale;

import dev.reviewloop.ReviewLoop;
import dev.reviewloop.ReviewLoopBuilder;
import dev.reviewloop.benchmarks.traffic.AgentTraffic;
import dev.reviewloop.benchmarks.traffic.Traffic;
import dev.reviewloop.jdbc.JdbcStore;
import dev.reviewloop.turn.WhenFull;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.apache.commons.io.file.PathUtils;

/** A SQLite file of generated turns, in a folder that goes when it is closed. */
final class Site implements AutoCloseable {
  static final Instant START = Instant.parse("2026-03-02T00:00:00Z");
  private static final int BATCH = 5000;
  private static final int AGENT_BATCH = 200;

  final ReviewLoop loop;
  private final Path folder = Files.createTempDirectory("review-scale");
  private final Path file = folder.resolve("review.db");
  private volatile Instant now = START.plus(Duration.ofDays(1));

  Site() throws IOException {
    loop = open();
  }

  /** Starts with the turns of another site, whose loop it closes. */
  Site(Site other) throws IOException {
    other.loop.close();
    Files.copy(other.file, file);
    try (FileChannel copy = FileChannel.open(file, StandardOpenOption.WRITE)) {
      copy.force(true);
    }
    loop = open();
  }

  private ReviewLoop open() {
    return builder().store(JdbcStore.sqlite(file)).clock(() -> now).build();
  }

  static ReviewLoopBuilder builder() {
    return ReviewLoop.builder().buffer(10_000, WhenFull.BLOCK);
  }

  /** Stores a day of turns, which ends at the clock's time. */
  void record(int turns) {
    var traffic = new Traffic();
    for (int from = 0; from < turns; from += BATCH) {
      loop.turns()
          .recordAll(
              traffic.part(
                  now.minus(Duration.ofDays(1)), turns, from, Math.min(turns, from + BATCH)));
    }
  }

  /** Stores such a day of an agent's turns. */
  void recordAgent(int turns) {
    var traffic = new AgentTraffic();
    for (int from = 0; from < turns; from += AGENT_BATCH) {
      loop.turns().recordAll(traffic.part(START, turns, from, Math.min(turns, from + AGENT_BATCH)));
    }
  }

  void nextDay() {
    now = now.plus(Duration.ofDays(1));
  }

  /** Returns a connection that is tuned as the store's own are. */
  Connection connect() throws SQLException {
    return connect(file);
  }

  static Connection connect(Path file) throws SQLException {
    Connection connection = DriverManager.getConnection("jdbc:sqlite:" + file);
    try (Statement statement = connection.createStatement()) {
      for (String pragma :
          List.of("synchronous = FULL", "cache_size = -32768", "wal_autocheckpoint = 16384")) {
        statement.execute("PRAGMA " + pragma);
      }
    }
    return connection;
  }

  long megabytes() throws IOException {
    return Files.size(file) >> 20;
  }

  @Override
  public void close() throws IOException {
    loop.close();
    PathUtils.deleteDirectory(folder);
  }
}
