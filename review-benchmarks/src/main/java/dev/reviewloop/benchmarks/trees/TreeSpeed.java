package dev.reviewloop.benchmarks.trees;

import static java.util.Objects.requireNonNull;

import dev.reviewloop.ReviewLoop;
import dev.reviewloop.benchmarks.measure.Jmh;
import dev.reviewloop.store.Store;
import dev.reviewloop.tree.ChatEngine;
import dev.reviewloop.tree.rehearsal.Rehearsal;
import dev.reviewloop.tree.rehearsal.RehearsedTurn;
import java.io.PrintStream;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.bsc.langgraph4j.CompiledGraph;
import org.bsc.langgraph4j.GraphStateException;
import org.bsc.langgraph4j.state.AgentState;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.runner.RunnerException;

/** Times one walk of {@link EightNodes} in memory. {@link StoredTurnSpeed} times a whole turn. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(2)
@Warmup(iterations = 5, time = 1)
@Measurement(iterations = 5, time = 1)
@SuppressWarnings("NullAway.Init") // JMH calls setUp.
public class TreeSpeed {
  private ReviewLoop loop;
  private ChatEngine engine;
  private Rehearsal rehearsal;
  private CompiledGraph<AgentState> cloning;
  private CompiledGraph<AgentState> notCloning;

  /** For JMH. */
  public TreeSpeed() {}

  /** Runs JMH, and prints how many times as fast as each peer the walk is. */
  public static void run(PrintStream out) throws RunnerException {
    Map<String, Double> times = Jmh.scores(TreeSpeed.class);
    double walk = requireNonNull(times.get("walk"));
    double standard = requireNonNull(times.get("langGraph4j"));
    double fastest = requireNonNull(times.get("langGraph4jWithoutCloning"));
    out.printf(
        Locale.ROOT,
        "The walk is %.1f times as fast as LangGraph4j without cloning, and %.1f times as fast as"
            + " its default, of which cloning is %.0f%%%n",
        fastest / walk,
        standard / walk,
        100 * (1 - fastest / standard));
  }

  @Setup
  public void setUp() throws GraphStateException {
    Store store = Store.inMemory();
    loop = ReviewLoop.builder().store(store).build();
    engine = EightNodes.engine(store, loop);
    rehearsal = engine.rehearse(ReviewLoop.DEFAULT_TENANT, EightNodes.TREE);
    cloning = EightNodes.peer();
    notCloning = EightNodes.peerWithoutCloning();
    if (walk().path().size() != 8
        || !Stream.of(walk().reply(), langGraph4j(), langGraph4jWithoutCloning())
            .allMatch(EightNodes.REPLY::equals)) {
      throw new IllegalStateException("The three do not give the same answer");
    }
  }

  @TearDown
  public void tearDown() {
    engine.close();
    loop.close();
  }

  @Benchmark
  public RehearsedTurn walk() {
    return rehearsal.say(EightNodes.MESSAGE);
  }

  @Benchmark
  public Object langGraph4j() {
    return replyOf(cloning);
  }

  @Benchmark
  public Object langGraph4jWithoutCloning() {
    return replyOf(notCloning);
  }

  private static Object replyOf(CompiledGraph<AgentState> graph) {
    return graph
        .invoke(Map.of("message", EightNodes.MESSAGE, "phase", "browsing", "turns", 0, "guests", 0))
        .orElseThrow()
        .value("reply")
        .orElseThrow();
  }
}
