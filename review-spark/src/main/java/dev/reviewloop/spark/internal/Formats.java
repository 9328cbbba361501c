package dev.reviewloop.spark.internal;

import java.net.URI;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.apache.spark.api.java.JavaNewHadoopRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.DataFrameReader;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.BinaryType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.MapType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

/** Reads each format's rows as lines of JSON. */
final class Formats {
  private static final Map<String, String> TO_THE_MICROSECOND =
      Map.of(
          "timestampFormat", "yyyy-MM-dd'T'HH:mm:ss.SSSSSSXXX",
          "timestampNTZFormat", "yyyy-MM-dd'T'HH:mm:ss.SSSSSS",
          "ignoreNullFields", "true");

  private Formats() {}

  static JavaRDD<Line> parquet(SparkSession spark, List<String> paths) {
    DataFrameReader reader =
        spark
            .read()
            // Otherwise a column that only some files have may be dropped.
            .option("mergeSchema", true)
            .option("recursiveFileLookup", true);
    Dataset<Row> rows = reader.parquet(paths.toArray(String[]::new));
    StructType asText = (StructType) withTextForBytes(rows.schema());
    if (!asText.equals(rows.schema())) {
      rows = reader.schema(asText).parquet(paths.toArray(String[]::new));
    }
    return rows.select(
            functions.col("_metadata.file_path"),
            functions.col("_metadata.row_index"),
            functions
                .to_json(functions.struct(functions.col("*")), TO_THE_MICROSECOND)
                .cast("binary"))
        .toJavaRDD()
        .mapPartitions(Formats::linesOf);
  }

  private static Iterator<Line> linesOf(Iterator<Row> rows) {
    Map<String, String> files = new HashMap<>();
    return Tasks.stream(rows)
        .map(
            row ->
                new Line(
                    files.computeIfAbsent(
                        row.getString(0), uri -> new Path(URI.create(uri)).toString()),
                    "row",
                    row.getLong(1) + 1,
                    (byte[]) row.get(2)))
        .iterator();
  }

  /** Some writers do not mark their text as text, and Spark would turn it into Base64. */
  private static DataType withTextForBytes(DataType type) {
    if (type instanceof StructType struct) {
      return new StructType(
          Arrays.stream(struct.fields())
              .map(
                  field ->
                      new StructField(
                          field.name(),
                          withTextForBytes(field.dataType()),
                          field.nullable(),
                          field.metadata()))
              .toArray(StructField[]::new));
    } else if (type instanceof ArrayType array) {
      return new ArrayType(withTextForBytes(array.elementType()), array.containsNull());
    } else if (type instanceof MapType map) {
      return new MapType(
          withTextForBytes(map.keyType()),
          withTextForBytes(map.valueType()),
          map.valueContainsNull());
    }
    return type instanceof BinaryType ? DataTypes.StringType : type;
  }

  /** Uses Hadoop's reader, since Spark's does not say where a line is. */
  static JavaRDD<Line> jsonLines(SparkSession spark, List<String> paths) {
    var hadoop = new JobConf(spark.sparkContext().hadoopConfiguration());
    hadoop.setBoolean(FileInputFormat.INPUT_DIR_RECURSIVE, true);
    FileInputFormat.setInputPaths(hadoop, paths.stream().map(Path::new).toArray(Path[]::new));
    var lines =
        (JavaNewHadoopRDD<LongWritable, Text>)
            JavaSparkContext.fromSparkContext(spark.sparkContext())
                .newAPIHadoopRDD(hadoop, TextInputFormat.class, LongWritable.class, Text.class);
    return lines.mapPartitionsWithInputSplit(
        (split, rows) -> {
          String file = ((FileSplit) split).getPath().toString();
          return Tasks.stream(rows)
              .map(row -> new Line(file, "byte", row._1().get(), row._2().copyBytes()))
              .iterator();
        },
        false);
  }
}
