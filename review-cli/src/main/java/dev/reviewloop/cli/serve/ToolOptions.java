package dev.reviewloop.cli.serve;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** What a log or a trace does not say about its tools. */
public final class ToolOptions {
  @Option(
      names = "--side-effect-tools",
      paramLabel = "NAME",
      split = ",",
      description = "Tools that change something, as booking or refunding does.")
  public List<String> sideEffects = new ArrayList<>();

  @Option(
      names = "--handoff-tools",
      paramLabel = "NAME",
      split = ",",
      description = "Tools that pass the conversation to a person.")
  public List<String> handoffs = new ArrayList<>();
}
