package dev.reviewloop.cli;

import static java.util.Objects.requireNonNull;

import dev.reviewloop.cli.Invocation.IfMissing;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "replay", description = "List the recorded turns whose path a draft would change.")
final class TreeReplayCommand implements Callable<Integer> {
  @Parameters(paramLabel = "FILE", description = TreeRunner.FILE)
  @Nullable Path file;

  @Option(
      names = "--days",
      paramLabel = "N",
      defaultValue = "30",
      converter = Arguments.Positive.class,
      description = "How far back to look (default: 30).")
  int days;

  private final Invocation invocation;
  private final TreeRunner runner;

  TreeReplayCommand(Invocation invocation, TreeRunner runner) {
    this.invocation = invocation;
    this.runner = runner;
  }

  @Override
  public Integer call() throws IOException {
    Path file = requireNonNull(this.file);
    String json = TreeRunner.read(file);
    Instant since =
        Collections.max(
            List.of(Instant.EPOCH, invocation.clock().instant().minus(Duration.ofDays(days))));
    return runner.with(
        invocation.open(IfMissing.FAIL),
        file,
        (engine, trees, workspace) -> {
          TreeText.replayed(
              engine.replay(invocation.tenantName(), json, since), invocation.output());
          return ExitCode.OK;
        });
  }
}
