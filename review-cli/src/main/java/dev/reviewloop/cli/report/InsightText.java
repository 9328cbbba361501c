package dev.reviewloop.cli.report;

import static dev.reviewloop.cli.report.Figures.count;
import static dev.reviewloop.cli.report.Figures.decimal;
import static dev.reviewloop.cli.report.Figures.interval;
import static dev.reviewloop.cli.report.Figures.percent;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.reviewloop.cli.terminal.Table;
import dev.reviewloop.cli.terminal.TerminalText;
import dev.reviewloop.incident.IncidentRequest;
import dev.reviewloop.report.Change;
import dev.reviewloop.report.Estimate;
import dev.reviewloop.report.FailureMode;
import dev.reviewloop.report.ReviewerWork;
import dev.reviewloop.report.Rise;
import dev.reviewloop.report.Traffic;
import dev.reviewloop.search.TurnFilter;
import java.io.PrintWriter;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Prints failure modes, traffic and reviewers' work for people. */
public final class InsightText {
  private InsightText() {}

  /** Prints some of a range's {@code total} failure modes. */
  public static void print(List<FailureMode> modes, int total, PrintWriter out) {
    if (modes.isEmpty()) {
      out.println("No failure modes on these days. They come from the errors that reviewers find.");
      return;
    }
    var table =
        new Table("Kind", "Failure mode", "A week", "95% interval", "Trend", "Found", "Example")
            .alignRight(2, 5);
    for (FailureMode mode : modes) {
      table.row(
          mode.kind().key(),
          mode.attribute().map(name -> name + ": ").orElse("") + mode.name(),
          mode.answersPerWeek().map(each -> answers(each.value())).orElse("-"),
          mode.answersPerWeek()
              .map(each -> answers(each.low()) + " to " + answers(each.high()))
              .orElse(Figures.NO_DATA),
          mode.trend().map(InsightText::trend).orElse("-"),
          count(mode.errors()),
          mode.turnIds().stream().findFirst().orElse("-"));
    }
    out.println(
        "Wrong answers a week, estimated for all traffic. An error can be in several rows.");
    out.println();
    table.print(out);
    if (total > modes.size()) {
      out.printf("%nAnd %s more: see --limit and --kind.%n", count(total - modes.size()));
    }
  }

  private static String answers(double answers) {
    return answers < 10 ? decimal(answers) : count(Math.round(answers));
  }

  private static String trend(Change change) {
    if (!change.exceedsNoise()) {
      return "unclear";
    }
    return change.difference().value() > 0 ? "rising" : "falling";
  }

  /** Prints the rises, and the counts by day, version and signal. */
  public static void print(Traffic traffic, PrintWriter out) {
    Traffic.Counts total = traffic.total();
    out.printf("%s from %s to %s%n", count(total.turns(), "turn"), total.from(), total.to());
    if (total.partial()) {
      out.println("Some are missing (+): of turns that no queue has counted, the latest are read.");
    }
    for (Rise rise : traffic.rises()) {
      out.println();
      out.println(TerminalText.harmless(rise.text()));
      out.println(TerminalText.harmless("  " + command(rise.incident())));
    }
    if (total.turns() == 0) {
      return;
    }
    print("Day", traffic.days(), day -> day.from().toString(), out);
    print("Version", traffic.versions(), InsightText::version, out);
    out.printf(
        "%nSignals, on the %s that queues have scored%n", count(total.scoredTurns(), "turn"));
    var signals = new Table("", "").indent(2).alignRight(1);
    total.signals().forEach((name, rate) -> signals.row(name, percent(rate)));
    signals.print(out);
  }

  private static String command(IncidentRequest incident) {
    return "review incident open "
        + quoted(incident.title())
        + option("from", incident.from())
        + option("to", incident.to())
        + option("prompt-version", incident.promptVersion())
        + option("model", incident.model())
        + option(
            "filter",
            incident
                .filter()
                .flatMap(TurnFilter::knowledgeVersion)
                .map(
                    known -> JsonNodeFactory.instance.objectNode().put("knowledgeVersion", known)));
  }

  private static String option(String name, Optional<?> value) {
    return value.map(given -> " --" + name + "=" + quoted(given.toString())).orElse("");
  }

  /** For a POSIX shell, since a version's name is whatever a turn said. */
  private static String quoted(String word) {
    return "'" + word.replace("'", "'\\''") + "'";
  }

  private static void print(
      String heading,
      List<Traffic.Counts> rows,
      Function<Traffic.Counts, String> nameOf,
      PrintWriter out) {
    var table =
        new Table(
                heading,
                "Turns",
                "Up",
                "Down",
                "Handoffs",
                "Failures",
                "Tokens/turn",
                "Median ms",
                "95% ms")
            .alignRight(1, 2, 3, 4, 5, 6, 7, 8);
    for (Traffic.Counts row : rows) {
      table.row(
          nameOf.apply(row),
          count(row.turns()) + (row.partial() ? "+" : ""),
          count(row.thumbsUp()),
          count(row.thumbsDown()),
          count(row.handoffs()),
          count(row.failures()),
          row.tokensPerTurn().map(tokens -> count(Math.round(tokens))).orElse("-"),
          row.medianLatencyMs().map(Figures::count).orElse("-"),
          row.p95LatencyMs().map(Figures::count).orElse("-"));
    }
    out.println();
    table.print(out);
  }

  private static String version(Traffic.Counts counts) {
    String name =
        Stream.of(
                counts.promptVersion().map(version -> "prompt " + version),
                counts.model(),
                counts.knowledgeVersion().map(version -> "knowledge " + version))
            .flatMap(Optional::stream)
            .collect(Collectors.joining(", "));
    return name.isEmpty() ? "none" : name;
  }

  /** Prints a row for each reviewer. */
  public static void print(List<ReviewerWork> team, PrintWriter out) {
    if (team.isEmpty()) {
      out.println("Nobody reviewed these days' queues.");
      return;
    }
    var table =
        new Table(
                "Reviewer",
                "Verdicts",
                "Errors",
                "Skipped",
                "Days",
                "Median s",
                "Agreed on error or not",
                "On category")
            .alignRight(1, 2, 3, 4, 5);
    for (ReviewerWork work : team) {
      table.row(
          work.name(),
          count(work.verdicts()),
          count(work.errors()),
          count(work.skipped()),
          count(work.days()),
          work.medianSeconds().map(Figures::decimal).orElse("-"),
          work.agreementOnError().map(InsightText::agreement).orElse("-"),
          percent(work.agreementOnCategory()));
    }
    table.print(out);
  }

  private static String agreement(Estimate share) {
    return "%s of %s (%s)"
        .formatted(percent(share.value()), count(share.sample()), interval(share));
  }
}
