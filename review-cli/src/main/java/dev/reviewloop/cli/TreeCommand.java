package dev.reviewloop.cli;

import dev.reviewloop.cli.Invocation.IfMissing;
import dev.reviewloop.tree.chat.ChatMode;
import dev.reviewloop.tree.definition.Tree;
import dev.reviewloop.tree.definition.TreeVersion;
import dev.reviewloop.tree.definition.Trees;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "tree",
    synopsisSubcommandLabel = "COMMAND",
    description = "Check, try and publish decision trees.")
final class TreeCommand {
  @Mixin final TreeRunner runner;

  private final Invocation invocation;

  private final Output output;

  private TreeCommand(Invocation invocation) {
    this.invocation = invocation;
    this.output = invocation.output();
    this.runner = new TreeRunner(invocation);
  }

  /** Returns {@code tree}, with all of its subcommands. */
  static CommandLine of(Invocation invocation) {
    var tree = new TreeCommand(invocation);
    return new CommandLine(tree)
        .addSubcommand(new TreeChatCommand(invocation, tree.runner))
        .addSubcommand(new TreeTestCommand(invocation, tree.runner))
        .addSubcommand(new TreeReplayCommand(invocation, tree.runner));
  }

  @Command(name = "validate", description = "Check a tree, and name each node at fault.")
  int validate(@Parameters(paramLabel = "FILE", description = TreeRunner.FILE) Path file)
      throws IOException {
    String json = TreeRunner.read(file);
    // With no database there is no classifier to check the branches against.
    boolean alone = invocation.database().isMissing();
    return runner.with(
        alone ? runner.scratch() : invocation.open(IfMissing.FAIL),
        file,
        (engine, trees, workspace) -> {
          Tree tree =
              alone ? engine.rehearse(invocation.tenantName(), json).tree() : trees.validate(json);
          TreeText.valid(file, tree, output);
          return ExitCode.OK;
        });
  }

  @Command(name = "publish", description = "Store a tree as the next version, and activate it.")
  int publish(
      @Parameters(paramLabel = "FILE", description = TreeRunner.FILE) Path file,
      @Mixin IfActive seen)
      throws IOException {
    String json = TreeRunner.read(file);
    return runner.with(
        invocation.open(IfMissing.CREATE),
        file,
        (engine, trees, workspace) -> {
          TreeText.warn(file, trees.validate(json), output);
          return activated(
              seen.version == null ? trees.publish(json) : trees.publish(json, seen.version),
              trees);
        });
  }

  @Command(name = "activate", description = "Activate a version.")
  int activate(
      @Parameters(paramLabel = "VERSION", description = "Its number.") int version,
      @Mixin IfActive seen)
      throws IOException {
    return runner.with(
        invocation.open(IfMissing.FAIL),
        "version " + version,
        (engine, trees, workspace) ->
            activated(
                trees.activate(version, seen.orActive(trees)).orElseThrow(() -> noVersion(version)),
                trees));
  }

  @Command(name = "roll-back", description = "Activate the version that was live before.")
  int rollBack(@Mixin IfActive seen) throws IOException {
    return runner.with(
        invocation.open(IfMissing.FAIL),
        "the previous version",
        (engine, trees, workspace) ->
            activated(
                trees
                    .rollBack(seen.orActive(trees))
                    .orElseThrow(
                        () -> new IllegalArgumentException("no tree was live before this one")),
                trees));
  }

  @Command(name = "versions", description = "List the versions, newest first.")
  int versions() throws IOException {
    return runner.with(
        invocation.open(IfMissing.SHOW_NOTHING),
        "",
        (engine, trees, workspace) -> {
          TreeText.versions(trees, output);
          return ExitCode.OK;
        });
  }

  @Command(
      name = "show",
      description = "Print a version: by default the active one, or else the starter tree.")
  int show(
      @Parameters(paramLabel = "VERSION", arity = "0..1", description = "Its number.")
          @Nullable Integer version)
      throws IOException {
    return runner.with(
        invocation.open(IfMissing.SHOW_NOTHING),
        "",
        (engine, trees, workspace) -> {
          output.stream()
              .println(
                  Optional.ofNullable(version)
                      .or(
                          () ->
                              trees.versions().stream()
                                  .filter(TreeVersion::active)
                                  .map(TreeVersion::number)
                                  .findFirst())
                      .map(number -> trees.json(number).orElseThrow(() -> noVersion(number)))
                      .orElseGet(() -> trees.defaultTree().orElseThrow().json())
                      .strip());
          return ExitCode.OK;
        });
  }

  @Command(name = "schema", description = "Print the JSON Schema of a tree.")
  void schema() {
    output.stream().print(Tree.schema());
  }

  @Command(name = "mode", description = "Show or set which engine answers the tenant's turns.")
  int mode(
      @Parameters(paramLabel = "legacy|hybrid", arity = "0..1", description = "The new mode.")
          @Nullable ChatMode mode)
      throws IOException {
    return runner.with(
        invocation.open(mode == null ? IfMissing.SHOW_NOTHING : IfMissing.CREATE),
        "",
        (engine, trees, workspace) -> {
          Optional.ofNullable(mode).ifPresent(trees::setMode);
          String now = trees.mode().key();
          output.result(Output.object().put("chat_mode", now), "The mode is " + now + ".");
          return ExitCode.OK;
        });
  }

  private int activated(TreeVersion version, Trees trees) {
    TreeText.activated(version, trees.mode(), output);
    return ExitCode.OK;
  }

  private static IllegalArgumentException noVersion(int version) {
    return new IllegalArgumentException(
        "there is no version " + version + "; 'review tree versions' lists them");
  }
}
