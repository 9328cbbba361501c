package dev.reviewloop.benchmarks.scale;

import dev.reviewloop.ReviewLoop;
import dev.reviewloop.benchmarks.measure.Timings;
import dev.reviewloop.benchmarks.traffic.Traffic;
import dev.reviewloop.event.ReviewEvent;
import dev.reviewloop.jdbc.JdbcStore;
import dev.reviewloop.store.Store;
import dev.reviewloop.turn.Turn;
import dev.reviewloop.turn.WhenFull;
import io.opentelemetry.api.common.AttributeKey;
import io.opentelemetry.api.trace.Tracer;
import io.opentelemetry.sdk.common.CompletableResultCode;
import io.opentelemetry.sdk.trace.SdkTracerProvider;
import io.opentelemetry.sdk.trace.data.SpanData;
import io.opentelemetry.sdk.trace.export.BatchSpanProcessor;
import io.opentelemetry.sdk.trace.export.SpanExporter;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;
import org.apache.commons.io.file.PathUtils;

/**
 * What building and recording a turn costs its caller, beside an OpenTelemetry span with the same
 * fields. The two take turns, a burst each, so that both meet the same machine. Each buffer is
 * emptied between bursts, and nothing may be dropped.
 */
public final class RecordCost {
  private static final int BUFFER = 10_000;
  private static final int BATCH = 1000;
  private static final int BURST = 5000;
  private static final Turn SAMPLE = new Traffic().day(Site.START, 1).get(0);
  private static final AttributeKey<String> CONVERSATION = AttributeKey.stringKey("conversation");
  private static final AttributeKey<String> MESSAGE = AttributeKey.stringKey("message");
  private static final AttributeKey<String> RESPONSE = AttributeKey.stringKey("response");
  private static final AttributeKey<String> INTENT = AttributeKey.stringKey("intent");
  private static final AttributeKey<String> MODEL = AttributeKey.stringKey("model");
  private static final AttributeKey<Double> CONFIDENCE = AttributeKey.doubleKey("confidence");

  private record Exporter(Consumer<Collection<SpanData>> sink, LongAdder count)
      implements SpanExporter {
    @Override
    public CompletableResultCode export(Collection<SpanData> spans) {
      sink.accept(spans);
      count.add(spans.size());
      return CompletableResultCode.ofSuccess();
    }

    @Override
    public CompletableResultCode flush() {
      return CompletableResultCode.ofSuccess();
    }

    @Override
    public CompletableResultCode shutdown() {
      return CompletableResultCode.ofSuccess();
    }
  }

  private RecordCost() {}

  /** Measures with background threads that discard, and with ones that write to SQLite. */
  public static void run(PrintStream out) throws Exception {
    compare(out, "Both discard", 1000, DiscardingStore.create(), spans -> {});
    Path folder = Files.createTempDirectory("review-record");
    try (var spans = new SpanFile(folder.resolve("spans.db"))) {
      compare(
          out,
          "Both write to SQLite",
          120,
          JdbcStore.sqlite(folder.resolve("review.db")),
          spans::add);
    } finally {
      PathUtils.deleteDirectory(folder);
    }
  }

  /** Runs so many bursts to warm up, and as many again to measure. */
  private static void compare(
      PrintStream out, String name, int bursts, Store store, Consumer<Collection<SpanData>> sink)
      throws Exception {
    var kept = new LongAdder();
    var ours = new Timings();
    var peer = new Timings();
    try (ReviewLoop loop =
            ReviewLoop.builder()
                .store(store)
                .buffer(BUFFER, WhenFull.DROP)
                .listener(e -> kept.add(e.kind() == ReviewEvent.Kind.TURNS_STORED ? e.count() : 0))
                .build();
        SdkTracerProvider provider =
            SdkTracerProvider.builder()
                .addSpanProcessor(
                    BatchSpanProcessor.builder(new Exporter(sink, kept))
                        .setMaxQueueSize(BUFFER)
                        .setMaxExportBatchSize(BATCH)
                        .build())
                .build()) {
      Tracer tracer = provider.get("benchmark");
      for (int burst = -bursts; burst < bursts; burst++) {
        (burst < 0 ? new Timings() : ours).time(() -> recordBurst(loop));
        loop.flush();
        (burst < 0 ? new Timings() : peer).time(() -> spanBurst(tracer));
        provider.forceFlush().join(1, TimeUnit.MINUTES);
      }
    }
    if (kept.sum() != 4L * bursts * BURST) {
      throw new IllegalStateException("Some turns or spans were dropped");
    }
    out.printf(
        Locale.ROOT,
        "%s: record %s, span %s: %.2f%n",
        name,
        describe(ours),
        describe(peer),
        ours.millisAt(50) / peer.millisAt(50));
  }

  private static String describe(Timings bursts) {
    double scale = 1e6 / BURST;
    return String.format(
        Locale.ROOT,
        "%.0f ns (%.0f to %.0f in eight bursts of ten)",
        scale * bursts.millisAt(50),
        scale * bursts.millisAt(10),
        scale * bursts.millisAt(90));
  }

  private static int recordBurst(ReviewLoop loop) {
    for (int i = 0; i < BURST; i++) {
      record(loop);
    }
    return BURST;
  }

  private static int spanBurst(Tracer tracer) {
    for (int i = 0; i < BURST; i++) {
      span(tracer);
    }
    return BURST;
  }

  private static void record(ReviewLoop loop) {
    loop.record(
        Turn.builder()
            .conversationId("c1")
            .message(SAMPLE.message())
            .response(SAMPLE.response())
            .intent("hours")
            .model("m1")
            .confidence(0.9)
            .build());
  }

  private static void span(Tracer tracer) {
    tracer
        .spanBuilder("turn")
        .setAttribute(CONVERSATION, "c1")
        .setAttribute(MESSAGE, SAMPLE.message())
        .setAttribute(RESPONSE, SAMPLE.response())
        .setAttribute(INTENT, "hours")
        .setAttribute(MODEL, "m1")
        .setAttribute(CONFIDENCE, 0.9)
        .startSpan()
        .end();
  }
}
