package dev.reviewloop.cli;

import static java.util.Objects.requireNonNull;

import dev.reviewloop.cli.Invocation.IfMissing;
import dev.reviewloop.tree.rehearsal.ConversationScript;
import dev.reviewloop.tree.rehearsal.Rehearsal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "test",
    description = "Run conversation scripts on a tree, and report node coverage.")
final class TreeTestCommand implements Callable<Integer> {
  @Parameters(index = "0", paramLabel = "FILE", description = TreeRunner.FILE)
  @Nullable Path file;

  @Parameters(
      index = "1..*",
      paramLabel = "SCRIPT",
      arity = "1..*",
      description = "Scripts, as JSON.")
  List<Path> scripts = new ArrayList<>();

  private final Invocation invocation;
  private final TreeRunner runner;

  TreeTestCommand(Invocation invocation, TreeRunner runner) {
    this.invocation = invocation;
    this.runner = runner;
  }

  @Override
  public Integer call() throws IOException {
    Path file = requireNonNull(this.file);
    String json = TreeRunner.read(file);
    return runner.with(
        invocation.database().isMissing() ? runner.scratch() : invocation.open(IfMissing.FAIL),
        file,
        (engine, trees, workspace) -> {
          Rehearsal rehearsal = engine.rehearse(invocation.tenantName(), json);
          Map<Path, ConversationScript.Result> results = new LinkedHashMap<>();
          for (Path script : scripts) {
            results.put(script, script(script).run(rehearsal.again()));
          }
          return TreeText.tested(rehearsal.tree(), results, invocation.output());
        });
  }

  private static ConversationScript script(Path file) throws IOException {
    String json = TreeRunner.read(file);
    try {
      return ConversationScript.parse(json);
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(file + ": " + e.getMessage(), e);
    }
  }
}
