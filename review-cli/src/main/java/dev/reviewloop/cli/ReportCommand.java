package dev.reviewloop.cli;

import dev.reviewloop.cli.Invocation.IfMissing;
import dev.reviewloop.cli.Invocation.Workspace;
import dev.reviewloop.cli.report.ReportText;
import dev.reviewloop.internal.json.ReportJson;
import dev.reviewloop.report.Report;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;

@Command(
    name = "report",
    description = "Print the error rate, the lift and where errors come from.")
final class ReportCommand implements Callable<Integer> {
  @Mixin final DayOptions days = new DayOptions();

  private final Invocation invocation;

  ReportCommand(Invocation invocation) {
    this.invocation = invocation;
  }

  @Override
  public Integer call() throws IOException {
    try (Workspace workspace = invocation.open(IfMissing.SHOW_NOTHING)) {
      Report report = workspace.tenant().reports().between(days.from, days.to);
      invocation.output().result(ReportJson.of(report), out -> ReportText.print(report, out));
    }
    return ExitCode.OK;
  }
}
