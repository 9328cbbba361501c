package dev.reviewloop.intent.internal.json;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.reviewloop.intent.Calibration;
import dev.reviewloop.intent.ClassifierVersion;
import dev.reviewloop.intent.Classifiers;
import dev.reviewloop.intent.Reseed;
import dev.reviewloop.intent.Threshold;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Writes what {@code Classifiers} returns. A figure that is absent is {@code null}. */
@SuppressWarnings("exports") // Whoever reads this package reads Jackson too.
public final class ClassifierJson {
  private ClassifierJson() {}

  public static ObjectNode of(ClassifierVersion version) {
    return object()
        .put("version", version.number())
        .put("status", version.status().key())
        .put("createdAt", version.createdAt().toString())
        .put("reason", version.reason())
        .put("parent", orNull(version.parent()))
        .put("method", version.method().key())
        .put("embedder", version.embedderName().orElse(null))
        .put("intents", version.intents())
        .put("seeds", version.seeds())
        .put("labels", version.labels())
        .put("heldOut", version.heldOut())
        .put("accuracy", orNull(version.accuracy()))
        .put("parentAccuracy", orNull(version.parentAccuracy()))
        .put("gainLowerBound", orNull(version.gainLowerBound()));
  }

  public static ObjectNode of(List<ClassifierVersion> versions) {
    ObjectNode json = object();
    versions.stream().map(ClassifierJson::of).forEach(json.putArray("versions")::add);
    return json;
  }

  public static ObjectNode of(Calibration calibration) {
    ObjectNode json =
        of(calibration.overall())
            .put("version", calibration.version())
            .put("number", calibration.number())
            .put("inUse", calibration.isInUse())
            .put("at", calibration.at().toString())
            .put("target", calibration.target())
            .put("source", calibration.source().key())
            .put("leftOutTrainedOn", calibration.leftOutTrainedOn())
            .put("leftOutEarlier", calibration.leftOutEarlier());
    calibration.readyIntents().forEach(json.putArray("readyIntents")::add);
    ArrayNode intents = json.putArray("intents");
    calibration
        .intents()
        .forEach(
            (intent, threshold) ->
                intents.add(object().put("intent", intent).setAll(of(threshold))));
    return json;
  }

  public static ObjectNode ofHistory(List<Calibration> calibrations) {
    ObjectNode json = object();
    calibrations.stream().map(ClassifierJson::of).forEach(json.putArray("calibrations")::add);
    return json;
  }

  public static ObjectNode of(Classifiers.WaitingLabels labels) {
    return object()
        .put("fresh", labels.fresh())
        .put("needed", labels.needed())
        .put("rejected", labels.rejected())
        .put("conflicts", labels.conflicts());
  }

  public static ObjectNode of(Reseed reseed) {
    return object()
        .put("outcome", reseed.outcome().key())
        .put("reason", reseed.reason())
        .put("newLabels", reseed.newLabels())
        .put("rejectedLabels", reseed.rejectedLabels())
        .put("conflicts", reseed.conflicts().size())
        .set("version", reseed.version().map(ClassifierJson::of).orElse(null));
  }

  public static @Nullable Double orNull(OptionalDouble figure) {
    return figure.isPresent() ? figure.getAsDouble() : null;
  }

  private static @Nullable Integer orNull(OptionalInt count) {
    return count.isPresent() ? count.getAsInt() : null;
  }

  private static ObjectNode of(Threshold threshold) {
    return object()
        .put("threshold", orNull(threshold.value()))
        .put("coverage", threshold.coverage())
        .put("precision", orNull(threshold.precision()))
        .put("status", threshold.status().key())
        .put("labels", threshold.labels())
        .put("labelsNeeded", orNull(threshold.labelsNeeded()));
  }

  private static ObjectNode object() {
    return JsonNodeFactory.instance.objectNode();
  }
}
