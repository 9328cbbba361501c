package dev.reviewloop.cli;

import dev.reviewloop.incident.IncidentRequest;
import dev.reviewloop.internal.json.Fields;
import dev.reviewloop.internal.json.IncidentJson;
import dev.reviewloop.internal.json.JsonInput;
import dev.reviewloop.internal.json.TurnFilterJson;
import dev.reviewloop.limit.Limits;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What a turn must meet to belong to an incident. */
final class IncidentOptions {
  @Option(
      names = "--from",
      paramLabel = "TIME",
      description = "Like 2026-03-02T08:00 (default: the first --turn, or 24 hours ago).")
  @Nullable String from;

  @Option(names = "--to", paramLabel = "TIME", description = "Its end (default: it goes on).")
  @Nullable String to;

  @Option(names = "--intent", paramLabel = "NAME", description = "Turns with this intent.")
  @Nullable String intent;

  @Option(names = "--model", paramLabel = "NAME", description = "Turns of this model.")
  @Nullable String model;

  @Option(names = "--prompt-version", paramLabel = "NAME", description = "Turns of this prompt.")
  @Nullable String promptVersion;

  @Option(names = "--tool", paramLabel = "NAME", description = "Turns that called this tool.")
  @Nullable String tool;

  @Option(names = "--text", paramLabel = "TEXT", description = "In the message or the answer.")
  @Nullable String text;

  @Option(names = "--turn", paramLabel = "ID", description = "One turn; may be repeated.")
  List<String> turnIds = new ArrayList<>();

  @Option(
      names = "--filter",
      paramLabel = "JSON",
      description = "A search's filter, like {\"thumb\": \"down\"}.")
  @Nullable String filter;

  IncidentRequest.Builder titled(String title, ZoneId zone) {
    Fields times =
        Fields.of(Output.object().put("from", from).put("to", to), "options", IncidentJson.KEYS);
    return IncidentRequest.titled(title)
        .from(times.time("from", zone))
        .to(times.time("to", zone))
        .intent(intent)
        .model(model)
        .promptVersion(promptVersion)
        .tool(tool)
        .text(text)
        .filter(
            filter == null
                ? null
                : TurnFilterJson.read(
                    new JsonInput(Limits.defaults()).parse("--filter", filter), zone))
        .turnIds(Set.copyOf(turnIds));
  }
}
