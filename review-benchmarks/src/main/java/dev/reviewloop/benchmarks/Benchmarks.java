package dev.reviewloop.benchmarks;

import dev.reviewloop.benchmarks.assessments.SimulatedJudges;
import dev.reviewloop.benchmarks.evals.GateSimulation;
import dev.reviewloop.benchmarks.intents.IntentAccuracy;
import dev.reviewloop.benchmarks.intents.IntentLoop;
import dev.reviewloop.benchmarks.intents.IntentMemory;
import dev.reviewloop.benchmarks.intents.IntentSpeed;
import dev.reviewloop.benchmarks.intents.TopicRecovery;
import dev.reviewloop.benchmarks.latency.ReviewLatency;
import dev.reviewloop.benchmarks.otlp.OtlpIngest;
import dev.reviewloop.benchmarks.rate.RateSimulations;
import dev.reviewloop.benchmarks.scale.AssessedScale;
import dev.reviewloop.benchmarks.scale.EvalSpeed;
import dev.reviewloop.benchmarks.scale.Ingest;
import dev.reviewloop.benchmarks.scale.JudgeSpeed;
import dev.reviewloop.benchmarks.scale.RecordCost;
import dev.reviewloop.benchmarks.scale.Scale;
import dev.reviewloop.benchmarks.search.SearchSpeed;
import dev.reviewloop.benchmarks.trees.StoredTurnSpeed;
import dev.reviewloop.benchmarks.trees.TreeSpeed;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** Runs one benchmark by its name. */
public final class Benchmarks {
  private interface Benchmark {
    void run(PrintStream out) throws Exception;
  }

  private interface DataBenchmark {
    void run(Path data, PrintStream out) throws Exception;
  }

  private static final Map<String, DataBenchmark> ON_DATA =
      new TreeMap<>(
          Map.of(
              "assisted-rate",
              RateSimulations::run,
              "simulated-judges",
              SimulatedJudges::run,
              "topics",
              TopicRecovery::run,
              "intent-accuracy",
              IntentAccuracy::run,
              "intent-loop",
              IntentLoop::run,
              "intent-memory",
              IntentMemory::run,
              "intent-speed",
              IntentSpeed::run));
  private static final Map<String, Benchmark> BY_NAME =
      new TreeMap<>(
          Map.<String, Benchmark>ofEntries(
              Map.entry("review-latency", ReviewLatency::run),
              Map.entry("tree-speed", TreeSpeed::run),
              Map.entry("tree-turn", StoredTurnSpeed::run),
              Map.entry("search", SearchSpeed::run),
              Map.entry("judge", JudgeSpeed::run),
              Map.entry("record-cost", RecordCost::run),
              Map.entry("ingest", Ingest::run),
              Map.entry("ingest-three-hosts", Ingest::runThreeHosts),
              Map.entry("otlp-ingest", OtlpIngest::run),
              Map.entry("scale-assessed", AssessedScale::run),
              Map.entry("scale", out -> Scale.run(1_000_000, out)),
              Map.entry("scale-agent", Scale::runAgent),
              Map.entry("scale-10m", out -> Scale.run(10_000_000, out)),
              Map.entry("evals", EvalSpeed::run),
              Map.entry("eval-gate", GateSimulation::run)));

  private Benchmarks() {}

  /** Takes the benchmark's name and, if it needs data, the data's folder. */
  public static void main(String[] args) throws Exception {
    Benchmark benchmark = args.length == 1 ? BY_NAME.get(args[0]) : null;
    DataBenchmark onData = args.length == 2 ? ON_DATA.get(args[0]) : null;
    if (onData != null) {
      benchmark = out -> onData.run(Path.of(args[1]), out);
    }
    if (benchmark == null) {
      System.err.println("usage: bin/benchmark " + String.join("|", BY_NAME.keySet()));
      System.err.println("       bin/benchmark " + String.join("|", ON_DATA.keySet()) + " DATA");
      System.exit(2);
      return;
    }
    printMachine();
    benchmark.run(System.out);
    printMachine();
  }

  private static void printMachine() {
    var system = ManagementFactory.getOperatingSystemMXBean();
    System.out.printf(
        Locale.ROOT,
        "Java %s, %d processors, load average %.1f%n",
        Runtime.version(),
        system.getAvailableProcessors(),
        system.getSystemLoadAverage());
  }
}
