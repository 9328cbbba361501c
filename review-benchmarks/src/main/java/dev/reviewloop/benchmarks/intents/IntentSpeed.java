package dev.reviewloop.benchmarks.intents;

import static java.util.Objects.requireNonNull;

import dev.langchain4j.classification.EmbeddingModelTextClassifier;
import dev.langchain4j.data.embedding.Embedding;
import dev.langchain4j.data.segment.TextSegment;
import dev.langchain4j.model.embedding.EmbeddingModel;
import dev.langchain4j.model.output.Response;
import dev.reviewloop.intent.classifier.Method;
import dev.reviewloop.intent.classifier.Trainer;
import dev.reviewloop.langchain4j.Embedders;
import dev.reviewloop.meaning.Embedder;
import dev.reviewloop.meaning.Example;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/**
 * Times one message against clinc150's 15,000 examples. Every side has the same embedder, which
 * either looks the message's vector up or runs MiniLM on it.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 5, time = 1)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters, and then calls setUp.
public class IntentSpeed {
  private static final String PEER = "langchain4j";

  @Param({PEER, "KNN", "SOFTMAX"})
  public String classifier;

  @Param({"false", "true"})
  public boolean withEmbedding;

  @Param(".")
  public String folder;

  private Function<String, Object> classify;
  private List<String> messages;
  private int next;
  private Embedder embedder;

  /** For JMH. */
  public IntentSpeed() {}

  /** Runs JMH, and prints how many times as fast as the peer each classifier is. */
  public static void run(Path folder, PrintStream out) throws RunnerException {
    var options =
        new OptionsBuilder()
            .include(IntentSpeed.class.getName())
            .param("folder", folder.toString())
            .shouldFailOnError(true);
    Map<String, Map<String, Double>> timesByWork = new TreeMap<>();
    for (var result : new Runner(options.build()).run()) {
      boolean embeds = Boolean.parseBoolean(result.getParams().getParam("withEmbedding"));
      timesByWork
          .computeIfAbsent(embeds ? "With" : "Without", work -> new TreeMap<>())
          .put(result.getParams().getParam("classifier"), result.getPrimaryResult().getScore());
    }
    timesByWork.forEach(
        (work, times) -> {
          double peer = requireNonNull(times.remove(PEER));
          times.forEach(
              (name, time) ->
                  out.printf(
                      Locale.ROOT,
                      "%s the embedding, %s is %.1f times as fast as %s%n",
                      work,
                      name,
                      peer / time,
                      PEER));
        });
  }

  @Setup
  public void setUp() throws IOException {
    var data = new IntentData(Path.of(folder));
    List<Example> train =
        data.read("clinc150", "train").stream().filter(row -> !row.isOutOfScope()).toList();
    List<Example> test = data.read("clinc150", "test");
    embedder = new CachedMiniLm(List.of(train, test));
    var shared = new Shared();
    // Shuffled, since the file is sorted by intent, which would flatter the processor's caches.
    messages = new ArrayList<>(IntentData.texts(test));
    Collections.shuffle(messages, new Random(1));
    if (classifier.equals(PEER)) {
      Map<String, List<String>> byIntent =
          train.stream()
              .collect(
                  Collectors.groupingBy(
                      Example::intent, Collectors.mapping(Example::text, Collectors.toList())));
      classify = new EmbeddingModelTextClassifier<>(shared, byIntent)::classifyWithScores;
    } else {
      classify =
          Trainer.standard()
                  .withMethod(Method.valueOf(classifier))
                  .withEmbedder(shared)
                  .train(train)
              ::classify;
    }
    if (withEmbedding) {
      embedder = Embedders.miniLm();
    }
  }

  @Benchmark
  public Object classify() {
    next = (next + 1) % messages.size();
    return classify.apply(messages.get(next));
  }

  /** The current embedder, for both sides. The examples' vectors are always looked up. */
  private final class Shared implements EmbeddingModel, Embedder {
    @Override
    public String name() {
      return "minilm";
    }

    @Override
    public List<float[]> embed(List<String> texts) {
      return embedder.embed(texts);
    }

    @Override
    public Response<List<Embedding>> embedAll(List<TextSegment> segments) {
      return Response.from(
          embed(segments.stream().map(TextSegment::text).toList()).stream()
              .map(Embedding::from)
              .toList());
    }
  }
}
