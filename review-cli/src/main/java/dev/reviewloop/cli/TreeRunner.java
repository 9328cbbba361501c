package dev.reviewloop.cli;

import dev.reviewloop.cli.Invocation.Workspace;
import dev.reviewloop.store.Store;
import dev.reviewloop.tree.ChatEngine;
import dev.reviewloop.tree.definition.InvalidTreeException;
import dev.reviewloop.tree.definition.Trees;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ConcurrentModificationException;
import java.util.List;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;

/** Runs a {@code tree} command on the engine that its options describe. */
final class TreeRunner {
  static final String FILE = "A tree, as JSON.";

  @Mixin final ChatOptions options = new ChatOptions();
  @Mixin final ShadowOptions shadow = new ShadowOptions();

  private final Invocation invocation;

  interface Work {
    int run(ChatEngine engine, Trees trees, Workspace workspace) throws IOException;
  }

  TreeRunner(Invocation invocation) {
    this.invocation = invocation;
  }

  /**
   * Does the work and closes the workspace. A refused tree's problems are blamed on {@code source}.
   */
  int with(Workspace workspace, Object source, Work work) throws IOException {
    Output output = invocation.output();
    try (workspace;
        ChatEngine engine =
            options.engine(
                workspace, shadow.classifiers(workspace.store(), invocation), invocation)) {
      return work.run(engine, engine.trees(invocation.tenantName()), workspace);
    } catch (InvalidTreeException e) {
      TreeText.refused(source, e.problems(), output);
      return ExitCode.SOFTWARE;
    } catch (ConcurrentModificationException e) {
      output.note(e.getMessage() + "; 'review tree versions' shows which is active.");
      return ExitCode.SOFTWARE;
    }
  }

  Workspace scratch() throws IOException {
    return invocation.open(Store.inMemory(), invocation.settings().builder());
  }

  static String read(Path file) throws IOException {
    Refusals.requireReadable(List.of(file));
    return TextFile.read(file);
  }
}
