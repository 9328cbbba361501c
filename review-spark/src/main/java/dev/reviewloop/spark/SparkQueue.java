package dev.reviewloop.spark;

import dev.reviewloop.ReviewLoop;
import dev.reviewloop.ReviewLoopBuilder;
import dev.reviewloop.queue.BuildRequest;
import dev.reviewloop.queue.DailyQueue;
import dev.reviewloop.queue.ReviewQueue;
import dev.reviewloop.spark.internal.Lake;
import dev.reviewloop.spark.internal.LakePasses;
import dev.reviewloop.spark.internal.Site;
import dev.reviewloop.store.FullErasure;
import dev.reviewloop.store.Store;
import dev.reviewloop.store.StoreException;
import java.io.Serializable;
import java.util.List;
import org.apache.spark.sql.SparkSession;

/**
 * Builds a tenant's queues from turns in a data lake. The executors score the conversations, and
 * only those that get a seat are stored, with the day's totals.
 *
 * <p>From its first build on, the tenant's queues come from the lake alone. Only the driver uses
 * the store.
 */
public final class SparkQueue implements AutoCloseable {
  /**
   * Installs the host's settings and plugins, but no store. It is sent to the executors and runs
   * once in each task, so make it a static method, and keep what is costly in a static field.
   */
  @FunctionalInterface
  public interface Setup extends Serializable {
    /** Configures a loop, the same way each time. */
    void configure(ReviewLoopBuilder loop);
  }

  private final SparkSession spark;
  private final ReviewLoop loop;
  private final Site.Recipe recipe;

  private SparkQueue(SparkSession spark, Store store, Site.Recipe recipe) {
    this.spark = spark;
    this.recipe = recipe;
    this.loop = recipe.open(store);
  }

  /** Opens the default tenant's queue. */
  public static SparkQueue open(SparkSession spark, Store store, Setup setup) {
    return open(spark, store, ReviewLoop.DEFAULT_TENANT, setup);
  }

  /** Opens a tenant's queue. */
  public static SparkQueue open(SparkSession spark, Store store, String tenant, Setup setup) {
    return new SparkQueue(spark, store, new Site.Recipe(tenant, setup::configure));
  }

  /**
   * Builds a day's queue from Parquet files or folders, whose columns are the keys of a turn in
   * JSON Lines. A day whose queue is full keeps it, and nothing is read.
   *
   * @throws IllegalArgumentException where {@link ReviewQueue#build(BuildRequest)} does, and before
   *     the tenant's first build if recorded turns still wait for a queue
   * @throws StoreException if the store fails, or lacks the capability {@link FullErasure}
   */
  public LakeBuild buildFromParquet(BuildRequest request, String... paths) {
    return build(request, Lake.ofParquet(spark, List.of(paths)));
  }

  /** Like {@link #buildFromParquet}, from JSON Lines in UTF-8, which may be compressed. */
  public LakeBuild buildFromJsonLines(BuildRequest request, String... paths) {
    return build(request, Lake.ofJsonLines(spark, List.of(paths)));
  }

  private LakeBuild build(BuildRequest request, Lake lake) {
    try (var passes = new LakePasses(new Site(loop, recipe.tenant()), recipe, lake)) {
      DailyQueue queue = passes.build(request);
      return new LakeBuild(queue, passes.counts());
    }
  }

  /** Closes the store. The Spark session stays open. */
  @Override
  public void close() {
    loop.close();
  }
}
