package dev.reviewloop.benchmarks.scale;

import dev.reviewloop.benchmarks.measure.Timings;
import dev.reviewloop.queue.Claim;
import dev.reviewloop.queue.ReviewQueue;
import dev.reviewloop.verdict.Category;
import dev.reviewloop.verdict.Verdict;
import java.io.PrintStream;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Period;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.function.ObjIntConsumer;

/** Builds queues from 100,000 turns and up, and then times a month of reviews on top of each. */
public final class Scale {
  private static final int DAYS = 30;
  private static final int ROUNDS = 3;
  private static final int TURNS_A_DAY = 400;

  private static final class Month {
    final Timings claims = new Timings();
    final Timings submits = new Timings();
    final Timings reports = new Timings();
  }

  private Scale() {}

  /**
   * Measures with each power of ten up to {@code most} turns. Run it with the heap that it should
   * fit.
   */
  public static void run(int most, PrintStream out) throws Exception {
    out.printf(Locale.ROOT, "Heap of %d MB%n", Runtime.getRuntime().maxMemory() >> 20);
    Map<Integer, Site> sites = new TreeMap<>();
    try {
      for (int turns = 100_000; turns <= most; turns *= 10) {
        sites.put(turns, queue(turns, Site::record, out));
      }
      review(sites, out);
    } finally {
      for (Site site : sites.values()) {
        site.close();
      }
    }
  }

  /** Measures with 100,000 of an agent's turns, of about 20 KB each. */
  public static void runAgent(PrintStream out) throws Exception {
    out.printf(Locale.ROOT, "Heap of %d MB%n", Runtime.getRuntime().maxMemory() >> 20);
    queue(100_000, Site::recordAgent, out).close();
  }

  /** Stores a day, and builds its queue in several copies of the file. Returns the last of them. */
  private static Site queue(int turns, ObjIntConsumer<Site> record, PrintStream out)
      throws Exception {
    try (var stored = new Site()) {
      record.accept(stored, turns);
      for (int round = 1; round < ROUNDS; round++) {
        round(stored, turns, out).close();
      }
      return round(stored, turns, out);
    }
  }

  /** The peer is the quicker of a read before the build and one after it. */
  private static Site round(Site stored, int turns, PrintStream out) throws Exception {
    var site = new Site(stored);
    double before = seconds(() -> bareRead(site));
    double built = seconds(() -> site.loop.queue().build());
    double read = Math.min(before, seconds(() -> bareRead(site)));
    out.printf(
        Locale.ROOT,
        "%,d turns, %,d MB: queue %.1f s, bare read %.1f s, ratio %.1f%n",
        turns,
        site.megabytes(),
        built,
        read,
        built / read);
    return site;
  }

  /** Fetches every column of every turn, and parses nothing. */
  private static long bareRead(Site site) throws SQLException {
    long cells = 0;
    try (Connection connection = site.connect();
        Statement statement = connection.createStatement();
        ResultSet rows = statement.executeQuery("SELECT * FROM review_turn")) {
      int columns = rows.getMetaData().getColumnCount();
      while (rows.next()) {
        for (int i = 1; i <= columns; i++) {
          cells += rows.getObject(i) == null ? 0 : 1;
        }
      }
    }
    return cells;
  }

  /** The sites take turns day by day, so that all meet the same machine. */
  private static void review(Map<Integer, Site> sites, PrintStream out) throws Exception {
    Map<Integer, Month> months = new TreeMap<>();
    for (int day = 0; day < DAYS; day++) {
      for (Map.Entry<Integer, Site> site : sites.entrySet()) {
        reviewDay(site.getValue(), months.computeIfAbsent(site.getKey(), turns -> new Month()));
      }
    }
    months.forEach(
        (turns, month) ->
            out.printf(
                Locale.ROOT,
                "%,d turns stored, medians: claim %.2f ms, submit %.2f ms, report %.1f ms%n",
                turns,
                month.claims.millisAt(50),
                month.submits.millisAt(50),
                month.reports.millisAt(50)));
  }

  private static void reviewDay(Site site, Month month) throws Exception {
    ReviewQueue queue = site.loop.queue();
    while (month.claims.time(() -> queue.claim("reviewer")) instanceof Claim.Granted granted) {
      Verdict verdict =
          month.submits.count() % 4 == 0
              ? Verdict.of(Category.WRONG_INFORMATION).expected("Until ten.").trueIntent("hours")
              : Verdict.of(Category.CORRECT);
      month.submits.time(() -> queue.submit(granted.lease(), verdict));
    }
    month.reports.time(() -> site.loop.reports().last(Period.ofDays(DAYS)));
    site.nextDay();
    site.record(TURNS_A_DAY);
    queue.build();
  }

  private static double seconds(Callable<?> work) throws Exception {
    var timing = new Timings();
    timing.time(work);
    return timing.millisAt(50) / 1000;
  }
}
