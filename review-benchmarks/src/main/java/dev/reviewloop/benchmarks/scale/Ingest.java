package dev.reviewloop.benchmarks.scale;

import com.zaxxer.hikari.HikariDataSource;
import dev.reviewloop.ReviewLoop;
import dev.reviewloop.benchmarks.measure.Postgres;
import dev.reviewloop.benchmarks.traffic.Traffic;
import dev.reviewloop.jdbc.JdbcStore;
import dev.reviewloop.turn.Turn;
import java.io.PrintStream;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;

/**
 * Sustained recording, beside {@link BareInserts} of the rows that it stored, into the same tables
 * of an empty database. PostgreSQL is measured when {@code bin/with-postgres} provides it.
 */
public final class Ingest {
  private static final int TURNS = 60_000;
  private static final int ROUNDS = 9;
  private static final int WARM_UP_ROUNDS = 3;
  private static final int POSTGRES_ROWS_A_STATEMENT = 50;

  /** The seconds that each side took. */
  private record Round(double ours, double bare) {}

  private interface Writer {
    void write(int host) throws Exception;
  }

  private Ingest() {}

  /** Measures one host. */
  public static void run(PrintStream out) throws Exception {
    List<Turn> turns = new Traffic().day(Site.START, TURNS);
    measure(out, "SQLite", () -> onSqlite(turns));
    if (Postgres.isThere()) {
      measure(out, "PostgreSQL", () -> onPostgres(List.of(turns)));
    }
  }

  /** Measures three loops that record for one tenant, each its own conversations. */
  public static void runThreeHosts(PrintStream out) throws Exception {
    if (!Postgres.isThere()) {
      throw new IllegalStateException("Run this under bin/with-postgres");
    }
    List<Turn> turns = new Traffic().day(Site.START, TURNS);
    List<List<Turn>> hosts = IntStream.range(0, 3).mapToObj(host -> third(turns, host)).toList();
    measure(out, "PostgreSQL, three hosts", () -> onPostgres(hosts));
  }

  private static List<Turn> third(List<Turn> turns, int host) {
    return IntStream.range(0, turns.size())
        .filter(i -> i / Traffic.TURNS_A_CONVERSATION % 3 == host)
        .mapToObj(turns::get)
        .toList();
  }

  private static void measure(PrintStream out, String name, Callable<Round> oneRound)
      throws Exception {
    for (int i = 0; i < WARM_UP_ROUNDS; i++) {
      oneRound.call();
    }
    List<Round> rounds = new ArrayList<>();
    for (int i = 0; i < ROUNDS; i++) {
      rounds.add(oneRound.call());
    }
    double[] shares = rounds.stream().mapToDouble(r -> r.bare() / r.ours()).sorted().toArray();
    out.printf(
        Locale.ROOT,
        "%s: record %,.0f turns/s, bare %,.0f: %.0f%% (%.0f%% to %.0f%%)%n",
        name,
        TURNS / rounds.stream().mapToDouble(Round::ours).sorted().toArray()[ROUNDS / 2],
        TURNS / rounds.stream().mapToDouble(Round::bare).sorted().toArray()[ROUNDS / 2],
        100 * shares[ROUNDS / 2],
        100 * shares[0],
        100 * shares[ROUNDS - 1]);
  }

  private static Round onSqlite(List<Turn> turns) throws Exception {
    double ours;
    BareInserts peer;
    try (var site = new Site()) {
      ours = seconds(1, host -> record(site.loop, turns));
      try (Connection stored = site.connect()) {
        peer = new BareInserts(stored, turns, 1);
      }
    }
    try (var site = new Site();
        Connection empty = site.connect()) {
      return new Round(ours, seconds(1, host -> peer.into(empty)));
    }
  }

  private static Round onPostgres(List<List<Turn>> hosts) throws Exception {
    double ours;
    List<BareInserts> peers = new ArrayList<>();
    try (HikariDataSource pool = Postgres.freshSchema().orElseThrow()) {
      List<ReviewLoop> loops =
          hosts.stream().map(host -> Site.builder().store(JdbcStore.of(pool)).build()).toList();
      ours = seconds(hosts.size(), host -> record(loops.get(host), hosts.get(host)));
      loops.forEach(ReviewLoop::close);
      try (Connection stored = pool.getConnection()) {
        for (List<Turn> turns : hosts) {
          peers.add(new BareInserts(stored, turns, POSTGRES_ROWS_A_STATEMENT));
        }
      }
      drop(pool);
    }
    try (HikariDataSource pool = Postgres.freshSchema().orElseThrow()) {
      double bare =
          seconds(
              hosts.size(),
              host -> {
                try (Connection empty = pool.getConnection()) {
                  peers.get(host).into(empty);
                }
              });
      drop(pool);
      return new Round(ours, bare);
    }
  }

  /** Leaves the server nothing to vacuum or write out while the other side is timed. */
  private static void drop(HikariDataSource pool) throws SQLException {
    try (Connection connection = pool.getConnection();
        Statement statement = connection.createStatement()) {
      statement.execute("DROP SCHEMA " + pool.getSchema() + " CASCADE");
    }
  }

  private static void record(ReviewLoop loop, List<Turn> turns) {
    turns.forEach(loop::record);
    loop.flush();
  }

  /** Returns the time until all hosts have written, each on a thread of its own. */
  private static double seconds(int hosts, Writer writer) throws Exception {
    List<Callable<Boolean>> work = new ArrayList<>();
    for (int i = 0; i < hosts; i++) {
      int host = i;
      work.add(
          () -> {
            writer.write(host);
            return true;
          });
    }
    ExecutorService threads = Executors.newFixedThreadPool(hosts);
    try {
      System.gc();
      long start = System.nanoTime();
      for (Future<Boolean> done : threads.invokeAll(work)) {
        done.get();
      }
      return (System.nanoTime() - start) / 1e9;
    } finally {
      threads.shutdown();
    }
  }
}
