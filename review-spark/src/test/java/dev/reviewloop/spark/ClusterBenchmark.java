package dev.reviewloop.spark;

import dev.reviewloop.jdbc.JdbcStore;
import dev.reviewloop.queue.DailyQueue;
import dev.reviewloop.store.Store;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.functions;

/**
 * Times one worker against two, and measures the driver's heap at a hundredth of the turns and at
 * all of them. Takes an empty folder and the number of turns.
 */
final class ClusterBenchmark {
  private ClusterBenchmark() {}

  public static void main(String[] arguments) throws IOException {
    Path work = Path.of(arguments[0]);
    int turns = Integer.parseInt(arguments[1]);
    try (var cluster = new Cluster(work.resolve("spark"), 2)) {
      try (SparkSession spark = cluster.connect(2, "")) {
        write(spark, turns / 100, work);
        write(spark, turns, work);
      }
      System.out.printf(
          "The driver's heap is limited to %d MB.%n%n| Workers | Turns | Seconds | Turns a second | Driver's live heap, MB |%n|---|---|---|---|---|%n",
          Runtime.getRuntime().maxMemory() >> 20);
      List<DailyQueue> queues = new ArrayList<>();
      for (int workers = 1; workers <= 2; workers++) {
        try (SparkSession spark = cluster.connect(workers, "")) {
          // It also warms the executors.
          measure(spark, workers, turns / 100, work);
          queues.add(measure(spark, workers, turns, work));
        }
      }
      if (!queues.get(0).equals(queues.get(1))) {
        throw new IllegalStateException("One worker and two gave different queues");
      }
    }
  }

  private static void write(SparkSession spark, long turns, Path work) {
    JavaRDD<String> lines =
        spark
            .range(0, turns, 1, (int) Math.max(2, turns / 250_000))
            .toJavaRDD()
            .map(number -> Traffic.turn(Traffic.FIRST_DAY, number, turns).toString());
    // A few rows give the schema, which spares a pass over them all.
    List<String> few =
        IntStream.range(0, 100)
            .mapToObj(i -> Traffic.turn(Traffic.FIRST_DAY, i, 100).toString())
            .toList();
    spark
        .read()
        .schema(spark.read().json(spark.createDataset(few, Encoders.STRING())).schema())
        .json(spark.createDataset(lines.rdd(), Encoders.STRING()))
        .withColumn("at", functions.col("at").cast("timestamp"))
        .write()
        .parquet(work.resolve("turns-" + turns).toString());
  }

  private static DailyQueue measure(SparkSession spark, int workers, int turns, Path work) {
    Store store = JdbcStore.sqlite(work.resolve(workers + "-" + turns + ".db"));
    var most = new AtomicLong();
    ScheduledExecutorService watcher = Executors.newSingleThreadScheduledExecutor();
    try (var queue = SparkQueue.open(spark, store, loop -> loop.capacity(200))) {
      var unused =
          watcher.scheduleWithFixedDelay(
              () -> most.accumulateAndGet(liveHeap(), Math::max), 0, 5, TimeUnit.SECONDS);
      long start = System.nanoTime();
      DailyQueue built =
          queue
              .buildFromParquet(
                  Twins.request(Traffic.FIRST_DAY), work.resolve("turns-" + turns).toString())
              .queue();
      double seconds = (System.nanoTime() - start) / 1e9;
      System.out.printf(
          Locale.ROOT,
          "| %d | %,d | %.0f | %,.0f | %d |%n",
          workers,
          built.turns(),
          seconds,
          built.turns() / seconds,
          most.get() >> 20);
      return built;
    } finally {
      watcher.shutdownNow();
    }
  }

  private static long liveHeap() {
    System.gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }
}
