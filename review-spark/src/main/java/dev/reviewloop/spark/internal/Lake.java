package dev.reviewloop.spark.internal;

import dev.reviewloop.internal.check.Require;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.sql.SparkSession;
import scala.reflect.ClassTag;

/** Files of turns, which are not looked at until a draw needs them. */
public final class Lake {
  /**
   * So much of a compressed file is about what an executor of Spark's default size sorts at once.
   */
  private static final long BYTES_OF_A_TASK = 16 << 20;

  private final JavaSparkContext context;
  private final List<String> paths;
  private final Supplier<JavaRDD<Line>> lines;

  private Lake(SparkSession spark, List<String> paths, Supplier<JavaRDD<Line>> lines) {
    Require.that(!paths.isEmpty(), "paths must name a file or a folder");
    this.context = JavaSparkContext.fromSparkContext(spark.sparkContext());
    this.paths = paths;
    this.lines = lines;
  }

  public static Lake ofParquet(SparkSession spark, List<String> paths) {
    return new Lake(spark, paths, () -> Formats.parquet(spark, paths));
  }

  public static Lake ofJsonLines(SparkSession spark, List<String> paths) {
    return new Lake(spark, paths, () -> Formats.jsonLines(spark, paths));
  }

  JavaSparkContext context() {
    return context;
  }

  /** Returns every row's entry. A conversation's turns come together, and in order. */
  JavaPairRDD<String, byte[]> read(Site.Copy site, Broadcast<Map<String, Instant>> tombstones) {
    int tasks = (int) Math.max(bytes() / BYTES_OF_A_TASK, 2 * context.defaultParallelism());
    var keys = new Keys(tasks);
    JavaPairRDD<String, byte[]> byId =
        lines
            .get()
            // Otherwise each small file is a task, which opens a loop.
            .coalesce(tasks)
            .mapPartitionsToPair(
                rows -> {
                  var reader = new LineReader(site.open(), tombstones.value());
                  return Tasks.stream(rows).map(reader::read).flatMap(Optional::stream).iterator();
                });
    return sort(sort(byId, keys).mapPartitionsToPair(rows -> Tasks.regroup(rows).iterator()), keys);
  }

  /** Told the types, Spark shuffles with Kryo, and not with Java's slower serialization. */
  private static JavaPairRDD<String, byte[]> sort(JavaPairRDD<String, byte[]> rows, Keys keys) {
    return JavaPairRDD.<String, byte[]>fromRDD(
            rows.rdd(), ClassTag.apply(String.class), ClassTag.apply(byte[].class))
        .repartitionAndSortWithinPartitions(keys);
  }

  /** Leaves a path that does not exist to the reader, which names it. */
  private long bytes() {
    long bytes = 0;
    try {
      for (String name : paths) {
        var path = new Path(name);
        FileSystem files = path.getFileSystem(context.hadoopConfiguration());
        FileStatus[] found = files.globStatus(path);
        for (FileStatus each : found == null ? new FileStatus[0] : found) {
          bytes +=
              each.isFile() ? each.getLen() : files.getContentSummary(each.getPath()).getLength();
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes;
  }
}
