package dev.reviewloop.cli;

import dev.reviewloop.cli.serve.ToolOptions;
import dev.reviewloop.formats.LangfuseScores;
import dev.reviewloop.formats.Row;
import dev.reviewloop.formats.TurnFormat;
import dev.reviewloop.formats.TurnReader;
import dev.reviewloop.internal.check.Require;
import dev.reviewloop.turn.Turn;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of a command that reads turns from files. */
final class FormatOptions {
  @Mixin final ToolOptions tools = new ToolOptions();

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description =
          "turns, csv, openai, langfuse or otlp (default: turns or csv, by each file's name or first line).")
  @Nullable TurnFormat format;

  @Option(
      names = "--columns",
      paramLabel = "KEY=NAME",
      split = ",",
      description =
          "The column that gives a key, such as message=Pregunta. With sender=NAME, a row is one message.")
  Map<String, String> columns = new LinkedHashMap<>();

  @Option(
      names = "--senders",
      paramLabel = "NAME=SIDE",
      split = ",",
      description = "Whether a sender is the user, the bot, staff, or one to skip. * is any other.")
  Map<String, String> senders = new LinkedHashMap<>();

  /** Whether Langfuse's scores have a reading of their own, which counts those it leaves out. */
  boolean readsScores;

  private final Warnings warnings = new Warnings();

  private String lastNote = "";

  /** Whether the files are another tool's. */
  boolean isForeign() {
    return format != null && format != TurnFormat.TURNS && format != TurnFormat.CSV;
  }

  /** Returns the reader, or fails if the options make no sense. */
  TurnReader reader(Invocation invocation) throws IOException {
    Require.that(
        !isForeign() || (columns.isEmpty() && senders.isEmpty()),
        "--columns and --senders are for the formats csv and turns");
    TurnReader reader =
        TurnReader.of(invocation.settings().limits(), invocation.zone())
            .withColumns(columns)
            .withSenders(senders)
            .withSideEffectTools(tools.sideEffects)
            .withHandoffTools(tools.handoffs)
            .withNotes((file, note) -> note(invocation.output(), file, note));
    return format == null ? reader : reader.in(format);
  }

  /** A folder of daily files has the same columns in each. */
  private void note(Output output, Path file, String note) {
    if (!note.equals(lastNote)) {
      output.note(file + ": " + note);
    }
    lastNote = note.startsWith("columns") ? note : "";
  }

  /**
   * Reads the turns of files and folders, and says what was doubtful or left out.
   *
   * @return how many things were left out, by the reason
   */
  Map<String, Long> read(
      List<Path> files, Invocation invocation, Refusals refusals, Consumer<Row<Turn>> rows)
      throws IOException {
    Output output = invocation.output();
    Set<String> uncalled = new TreeSet<>(tools.sideEffects);
    uncalled.addAll(tools.handoffs);
    Map<String, Long> skipped =
        reader(invocation)
            .read(
                Folders.ROWS.expand(files, output),
                rows.andThen(
                    row -> row.value().toolCalls().forEach(call -> uncalled.remove(call.name()))),
                file -> warnings.in(file, refusals.in(file)));
    if (readsScores) {
      skipped = new LinkedHashMap<>(skipped);
      skipped.remove(LangfuseScores.NOT_TURNS);
    }
    skipped.forEach((what, count) -> output.note("Skipped " + what + ": " + count));
    warnings.print(output, !isForeign());
    uncalled.forEach(tool -> output.note("No turn calls the tool " + tool + "."));
    return skipped;
  }

  /** How many of the turns that were read are doubtful, by the reason. */
  Map<String, Long> warnings() {
    return warnings.counts();
  }
}
