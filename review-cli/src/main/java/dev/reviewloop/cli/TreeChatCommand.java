package dev.reviewloop.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "chat",
    description = "Talk to the active tree, whatever the mode. The turns are recorded.")
final class TreeChatCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "MESSAGE",
      arity = "0..*",
      description = "Default: each line of standard input.")
  @Nullable List<String> messages;

  @Option(
      names = "--conversation",
      paramLabel = "ID",
      description = "Go on with this conversation.")
  @Nullable String conversation;

  private final Invocation invocation;
  private final TreeRunner runner;

  TreeChatCommand(Invocation invocation, TreeRunner runner) {
    this.invocation = invocation;
    this.runner = runner;
  }

  @Override
  public Integer call() throws IOException {
    return runner.with(
        runner.shadow.open(invocation),
        "",
        (engine, trees, workspace) -> {
          var chat =
              new TerminalChat(
                  engine,
                  workspace.tenant(),
                  requireNonNullElse(conversation, UUID.randomUUID().toString()),
                  invocation.output());
          if (messages != null) {
            return chat.talk(messages.stream());
          }
          invocation.output().progress("Type a message on each line. Ctrl+D ends the chat.");
          return chat.talk(new BufferedReader(new InputStreamReader(System.in, UTF_8)).lines());
        });
  }
}
