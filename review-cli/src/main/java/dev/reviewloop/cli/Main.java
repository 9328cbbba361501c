package dev.reviewloop.cli;

import static java.util.Objects.requireNonNullElse;

import dev.reviewloop.intent.classifier.ClassifierException;
import dev.reviewloop.langchain4j.Embedders;
import dev.reviewloop.store.StoreException;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.time.InstantSource;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** Runs one command, and turns any failure into a line of text and an exit code. */
@Command(
    name = "review",
    description = "Picks the chatbot answers worth a person's time, and measures the error rate.",
    synopsisSubcommandLabel = "COMMAND",
    footer = "%nExit codes: 0 done; 1 failed, or some input was refused; 2 wrong usage.")
public final class Main {
  @Mixin final CommonOptions options = new CommonOptions();

  @Option(
      names = {"-V", "--version"},
      versionHelp = true,
      description = "Print the version.")
  boolean version;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Print this help.")
  boolean help;

  private Main() {}

  public static void main(String[] args) {
    Embedders.stayOffline();
    System.getProperties().putIfAbsent("org.slf4j.simpleLogger.log.org.eclipse.jetty", "warn");
    System.exit(
        run(utf8(FileDescriptor.out), utf8(FileDescriptor.err), InstantSource.system(), args));
  }

  /** Runs a command line, and returns its exit code. */
  public static int run(PrintWriter out, PrintWriter err, InstantSource clock, String... args) {
    var main = new Main();
    var output = new Output(out, err, main.options, new Passwords(List.of(args)));
    int code;
    try {
      code =
          commands(main, new Invocation(main.options, output, clock))
              .setOut(out)
              .setErr(err)
              .setParameterExceptionHandler((e, unused) -> wrongUsage(e, output, args))
              .setExecutionExceptionHandler((e, command, parsed) -> output.fail(describe(e)))
              .execute(args);
    } catch (OutOfMemoryError e) {
      code = output.fail("out of memory; allow more with JAVA_OPTS=-Xmx2g");
    }
    if (out.checkError() && code == ExitCode.OK) {
      code = output.fail("could not write all of the output");
    }
    err.flush();
    return code;
  }

  private static CommandLine commands(Main main, Invocation invocation) {
    CommandLine commands =
        new CommandLine(main)
            .addSubcommand(new DemoCommand(invocation))
            .addSubcommand(new ServeCommand(invocation))
            .addSubcommand(new ImportCommand(invocation))
            .addSubcommand(new QueueCommand(invocation))
            .addSubcommand(new VerdictsCommand(invocation))
            .addSubcommand(new ReportCommand(invocation))
            .addSubcommand(new InsightsCommand(invocation))
            .addSubcommand(new IncidentCommand(invocation))
            .addSubcommand(new TurnsCommand(invocation))
            .addSubcommand(new ExportCommand(invocation))
            .addSubcommand(new DigestCommand(invocation))
            .addSubcommand(new DisagreementsCommand(invocation))
            .addSubcommand(EvalRunsCommands.evals(invocation))
            .addSubcommand(new IntentsCommand(invocation))
            .addSubcommand(TreeCommand.of(invocation))
            .addSubcommand(new RecommendationsCommand(invocation))
            .addSubcommand(new AssessmentsCommand(invocation))
            .addSubcommand(new ScorerCommand(invocation))
            .addSubcommand(new JudgeCommand(invocation))
            .addSubcommand(new GuidelineCommand(invocation))
            .addSubcommand(new ResolveCommand(invocation))
            .addSubcommand(new TagsCommand(invocation))
            .addSubcommand(new SettingsCommand(invocation))
            .addSubcommand(new BacktestCommand(invocation))
            .addSubcommand(new EraseCommand(invocation))
            .addSubcommand(new PurgeCommand(invocation))
            .addSubcommand(new SchemaCommand(invocation))
            // Otherwise an id or an answer that starts with @ would be read as a file of arguments.
            .setExpandAtFiles(false);
    Arguments.register(commands);
    String version = requireNonNullElse(Main.class.getPackage().getImplementationVersion(), "dev");
    commands.getCommandSpec().version("review " + version);
    return commands;
  }

  private static int wrongUsage(ParameterException failure, Output output, String[] args) {
    // Parsing may have stopped before it reached the option.
    output.fail(String.valueOf(failure.getMessage()), List.of(args).contains("--json"));
    CommandLine command = failure.getCommandLine();
    if (!UnmatchedArgumentException.printSuggestions(failure, command.getErr())) {
      command.usage(command.getErr());
    }
    return ExitCode.USAGE;
  }

  private static String describe(Exception failure) {
    boolean explained =
        failure instanceof IllegalArgumentException
            || failure instanceof IllegalStateException
            || failure instanceof StoreException
            || failure instanceof ClassifierException
            || failure instanceof IOException;
    return explained && failure.getMessage() != null
        ? failure.getMessage()
        : "unexpected failure: " + failure;
  }

  private static PrintWriter utf8(FileDescriptor stream) {
    return new PrintWriter(new FileOutputStream(stream), false, StandardCharsets.UTF_8);
  }
}
