package dev.reviewloop.internal.json;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.reviewloop.incident.IncidentRequest;
import dev.reviewloop.report.FailureMode;
import dev.reviewloop.report.ReviewerWork;
import dev.reviewloop.report.Rise;
import dev.reviewloop.report.Traffic;
import dev.reviewloop.search.TurnFilter;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Insights as JSON. Every key is always there, and is null where there is no figure. */
public final class InsightJson {
  private static final JsonNodeFactory NODES = JsonNodeFactory.instance;
  private static final int MOST_EXAMPLES = 200;

  private InsightJson() {}

  /** Returns the first modes of each kind, in their order. */
  public static List<FailureMode> firstOfEachKind(List<FailureMode> modes, int limit) {
    Map<FailureMode.Kind, Integer> taken = new EnumMap<>(FailureMode.Kind.class);
    return modes.stream()
        .filter(mode -> taken.merge(mode.kind(), 1, Integer::sum) <= limit)
        .toList();
  }

  /** Unless {@code personal}, leaves out topics' words, attributes' values and turns' ids. */
  public static ObjectNode failureModes(List<FailureMode> modes, int limit, boolean personal) {
    ObjectNode json = NODES.objectNode();
    ArrayNode rows = json.putArray("items");
    for (FailureMode mode : firstOfEachKind(modes, limit)) {
      ObjectNode row =
          rows.addObject()
              .put("kind", mode.kind().key())
              .put("name", personal || !mode.kind().isPersonal() ? mode.name() : null)
              .put("attribute", mode.attribute().orElse(null))
              .put("errors", mode.errors());
      row.set("share", ReportJson.estimate(mode.share()));
      row.set("answersPerWeek", ReportJson.estimate(mode.answersPerWeek()));
      row.set("trend", ReportJson.change(mode.trend()));
      mode.turnIds().stream()
          .limit(personal ? MOST_EXAMPLES : 0)
          .forEach(row.putArray("turnIds")::add);
    }
    return json.put("total", modes.size());
  }

  public static ObjectNode traffic(Traffic traffic) {
    ObjectNode json = NODES.objectNode().put("today", traffic.today().toString());
    json.putArray("rises").addAll(traffic.rises().stream().map(InsightJson::rise).toList());
    json.set("total", counts(traffic.total()));
    json.set("days", counts(traffic.days()));
    json.set("versions", counts(traffic.versions()));
    json.set("daysByVersion", counts(traffic.daysByVersion()));
    return json;
  }

  public static ObjectNode reviewers(List<ReviewerWork> reviewers) {
    ObjectNode json = NODES.objectNode();
    ArrayNode rows = json.putArray("items");
    for (ReviewerWork work : reviewers) {
      ObjectNode row =
          rows.addObject()
              .put("name", work.name())
              .put("verdicts", work.verdicts())
              .put("errors", work.errors())
              .put("skipped", work.skipped())
              .put("days", work.days())
              .put("medianSeconds", work.medianSeconds().orElse(null));
      row.set("agreementOnError", ReportJson.estimate(work.agreementOnError()));
      row.set("agreementOnCategory", ReportJson.estimate(work.agreementOnCategory()));
    }
    return json;
  }

  private static ArrayNode counts(List<Traffic.Counts> rows) {
    return NODES.arrayNode().addAll(rows.stream().map(InsightJson::counts).toList());
  }

  private static ObjectNode counts(Traffic.Counts counts) {
    ObjectNode json =
        NODES
            .objectNode()
            .put("from", counts.from().toString())
            .put("to", counts.to().toString())
            .put("promptVersion", counts.promptVersion().orElse(null))
            .put("model", counts.model().orElse(null))
            .put("knowledgeVersion", counts.knowledgeVersion().orElse(null))
            .put("partial", counts.partial())
            .put("turns", counts.turns())
            .put("thumbsUp", counts.thumbsUp())
            .put("thumbsDown", counts.thumbsDown())
            .put("handoffs", counts.handoffs())
            .put("failures", counts.failures())
            .put("inputTokens", counts.inputTokens())
            .put("outputTokens", counts.outputTokens())
            .put("tokensPerTurn", counts.tokensPerTurn().orElse(null))
            .put("medianLatencyMs", counts.medianLatencyMs().orElse(null))
            .put("p95LatencyMs", counts.p95LatencyMs().orElse(null))
            .put("scoredTurns", counts.scoredTurns());
    counts.signals().forEach(json.putObject("signals")::put);
    return json;
  }

  private static ObjectNode rise(Rise rise) {
    ObjectNode json =
        NODES
            .objectNode()
            .put("text", rise.text())
            .put("measure", rise.measure())
            .put("from", rise.from().toString())
            .put("to", text(rise.to()))
            .put("recent", rise.recent())
            .put("usual", rise.usual())
            .put("value", rise.value());
    rise.alongWith().forEach(json.putArray("alongWith")::add);
    IncidentRequest incident = rise.incident();
    json.putObject("incident")
        .put("title", incident.title())
        .put("from", text(incident.from()))
        .put("to", text(incident.to()))
        .put("promptVersion", text(incident.promptVersion()))
        .put("model", text(incident.model()))
        .set(
            "filter",
            incident
                .filter()
                .flatMap(TurnFilter::knowledgeVersion)
                .map(known -> NODES.objectNode().put("knowledgeVersion", known))
                .orElse(null));
    return json;
  }

  private static @Nullable String text(Optional<?> value) {
    return value.map(Object::toString).orElse(null);
  }
}
