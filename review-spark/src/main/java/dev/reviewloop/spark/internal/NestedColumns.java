package dev.reviewloop.spark.internal;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.NullNode;
import dev.reviewloop.assessment.Assessment;
import dev.reviewloop.internal.check.Require;
import dev.reviewloop.internal.fields.Field;
import dev.reviewloop.internal.fields.Kind;
import dev.reviewloop.internal.fields.TurnFields;
import dev.reviewloop.internal.json.Fields;
import dev.reviewloop.internal.json.JsonInput;
import dev.reviewloop.internal.json.Names;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Reads one task's lists and objects, which a table may also keep as JSON in a column of text. */
final class NestedColumns {
  private static final String ASSESSMENTS = "assessments";
  private static final String ONE = "an assessment";
  private static final Names<String> ONE_KEY = Names.of(ONE);
  private static final int MOST_SPELLINGS = 1000;
  private static final Set<Kind> KINDS = Set.of(Kind.OBJECTS, Kind.NAMES, Kind.ATTRIBUTES);
  private static final Names<String> KEYS =
      Names.of(
          Stream.concat(
                  Stream.of(ASSESSMENTS),
                  TurnFields.TURN.fields().stream()
                      .filter(field -> KINDS.contains(field.kind()))
                      .map(Field::name))
              .toArray(String[]::new));

  private final JsonInput json;
  // Most names are none of the keys, which is slow to tell, and every row has the same ones.
  private final Map<String, Optional<String>> keysBySpelling = new HashMap<>();

  NestedColumns(JsonInput json) {
    this.json = json;
  }

  /** Parses those that are text, and takes the assessments out of the row. */
  Map<String, Double> parseAndTakeAssessments(JsonNode row) {
    Map<String, Double> assessments = new TreeMap<>();
    for (Iterator<Map.Entry<String, JsonNode>> all = row.properties().iterator(); all.hasNext(); ) {
      Map.Entry<String, JsonNode> column = all.next();
      String key = keyOf(column.getKey()).orElse(null);
      if (key != null && column.getValue().isTextual()) {
        String text = column.getValue().asText();
        column.setValue(text.isBlank() ? NullNode.getInstance() : json.parse(key, text));
      }
      if (ASSESSMENTS.equals(key)) {
        read(column.getValue(), assessments);
        all.remove();
      }
    }
    return assessments;
  }

  private Optional<String> keyOf(String spelling) {
    if (keysBySpelling.size() > MOST_SPELLINGS) {
      keysBySpelling.clear();
    }
    return keysBySpelling.computeIfAbsent(spelling, name -> Optional.ofNullable(KEYS.find(name)));
  }

  private static void read(JsonNode column, Map<String, Double> assessments) {
    Require.that(column.isObject() || column.isNull(), "assessments must be a JSON object");
    for (Map.Entry<String, JsonNode> given : column.properties()) {
      JsonNode alone = JsonNodeFactory.instance.objectNode().set(ONE, given.getValue());
      Double value = Fields.of(alone, ONE, ONE_KEY).fraction(ONE);
      if (value != null) {
        assessments.put(Assessment.nameOf(given.getKey()), value);
      }
    }
  }
}
