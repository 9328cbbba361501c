package dev.reviewloop.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** Whose name goes on a change. */
final class AdminOption {
  @Option(
      names = "--admin",
      paramLabel = "NAME",
      scope = ScopeType.INHERIT,
      description = "Who makes the change (default: your login name).")
  @Nullable String given;

  String name() {
    return Invocation.user(given);
  }
}
