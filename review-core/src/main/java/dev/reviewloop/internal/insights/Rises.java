package dev.reviewloop.internal.insights;

import static dev.reviewloop.internal.reporting.Findings.percent;
import static dev.reviewloop.internal.reporting.Findings.say;
import static dev.reviewloop.internal.reporting.Findings.words;

import dev.reviewloop.incident.IncidentRequest;
import dev.reviewloop.internal.traffic.Measure;
import dev.reviewloop.internal.traffic.RiseDetector.Run;
import dev.reviewloop.internal.traffic.Version;
import dev.reviewloop.report.Rise;
import dev.reviewloop.search.TurnFilter;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Tells the measures that rose together as one rise, with an incident for it. */
final class Rises {
  private Rises() {}

  /** Takes the runs in the order of their measures, and returns the latest rise first. */
  static List<Rise> of(List<Run> runs, LocalDate lastDay, ZoneId zone) {
    List<List<Run>> together = new ArrayList<>();
    for (Run run : runs.stream().sorted(Comparator.comparing(Run::from)).toList()) {
      if (together.isEmpty() || !isPartOf(together.get(0).get(0), run)) {
        together.add(0, new ArrayList<>());
      }
      together.get(0).add(run);
    }
    return together.stream().map(group -> rise(group, lastDay, zone)).toList();
  }

  /** A weaker sign of the same trouble may need another day to show. */
  private static boolean isPartOf(Run first, Run later) {
    return !later.from().isAfter(first.to()) && !later.from().isAfter(first.from().plusDays(1));
  }

  private static Rise rise(List<Run> group, LocalDate lastDay, ZoneId zone) {
    Run run = group.get(0);
    List<Measure> others =
        group.stream().map(Run::measure).filter(each -> !each.equals(run.measure())).toList();
    Optional<LocalDate> to = Optional.of(run.to()).filter(day -> !run.ongoing());
    String name = name(run.measure());
    String subject = Character.toUpperCase(name.charAt(0)) + name.substring(1);
    String text =
        say(
                "%s rose on %s from %s to %s%s%s%s.",
                subject,
                run.from(),
                amount(run.measure(), run.usual()),
                amount(run.measure(), run.value()),
                run.measure().isShare() ? " of turns" : "",
                version(run.version()).map(version -> ", mostly with " + version).orElse(""),
                to.map(
                        day ->
                            ", and fell back after " + (day.equals(run.from()) ? "that day" : day))
                    .orElse(""))
            + (others.isEmpty()
                ? ""
                : others.stream()
                    .map(Rises::name)
                    .collect(Collectors.joining(", ", " Also up: ", ".")));
    return RiseValue.builder()
        .measure(run.measure().name())
        .alongWith(others.stream().map(Measure::name).toList())
        .from(run.from())
        .to(to)
        .recent(
            run.from().isAfter(lastDay.minusWeeks(2)) && run.to().isAfter(lastDay.minusWeeks(1)))
        .usual(run.usual())
        .value(run.value())
        .text(text)
        .incident(
            IncidentRequest.titled(subject + " rose on " + run.from())
                .from(run.from().atStartOfDay(zone).toInstant())
                .to(to.map(day -> day.plusDays(1).atStartOfDay(zone).toInstant()).orElse(null))
                .promptVersion(run.version().promptVersion().orElse(null))
                .model(run.version().model().orElse(null))
                .filter(
                    run.version()
                        .knowledgeVersion()
                        .map(known -> TurnFilter.builder().knowledgeVersion(known).build())
                        .orElse(null))
                .build())
        .build();
  }

  private static String name(Measure measure) {
    return switch (measure.name()) {
      case "failures", "handoffs" -> measure.name();
      case "thumbsDown" -> "thumbs down";
      case "medianLatencyMs" -> "the median latency";
      case "tokensPerTurn" -> "tokens per turn";
      default -> "the signal “" + words(measure.name().substring(Measure.SIGNAL.length())) + "”";
    };
  }

  private static String amount(Measure measure, double value) {
    return measure.isShare()
        ? percent(value)
        : say("%,.0f%s", value, measure.name().endsWith("Ms") ? " ms" : "");
  }

  private static Optional<String> version(Version version) {
    return version
        .promptVersion()
        .map(name -> "prompt " + name)
        .or(() -> version.model().map(name -> "model " + name))
        .or(() -> version.knowledgeVersion().map(name -> "knowledge " + name));
  }
}
