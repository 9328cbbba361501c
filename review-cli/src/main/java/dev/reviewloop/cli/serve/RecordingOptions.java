package dev.reviewloop.cli.serve;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options for bots that send their turns or traces to the server. */
final class RecordingOptions {
  @Mixin final ToolOptions tools = new ToolOptions();

  @Option(
      names = "--recorder-token",
      paramLabel = "TOKEN",
      description = "A token for your bot, which may record turns and traces, and read nothing.")
  @Nullable String token;
}
