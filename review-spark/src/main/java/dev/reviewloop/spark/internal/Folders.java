package dev.reviewloop.spark.internal;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.reviewloop.internal.json.TurnInput;
import java.util.HashMap;
import java.util.Map;
import org.apache.spark.sql.catalyst.catalog.ExternalCatalogUtils;

/**
 * The keys of a turn that a file's folders give, as in {@code userId=u1}. Spark and Hive take such
 * a column out of the rows when they partition by it.
 */
final class Folders {
  private final String file;
  private final Map<String, String> values = new HashMap<>();

  Folders(String file) {
    this.file = file;
    for (String folder : file.substring(0, file.lastIndexOf('/') + 1).split("/", -1)) {
      String[] pair = folder.split("=", 2);
      String key = pair.length == 2 ? TurnInput.KEYS.find(pair[0]) : null;
      if (key != null && !pair[1].equals(ExternalCatalogUtils.DEFAULT_PARTITION_NAME())) {
        values.put(key, ExternalCatalogUtils.unescapePathName(pair[1]));
      }
    }
  }

  boolean areOf(String file) {
    return this.file.equals(file);
  }

  /** Gives a row the values that it lacks. */
  void fill(JsonNode row) {
    if (values.isEmpty() || !(row instanceof ObjectNode object)) {
      return;
    }
    var lacking = new HashMap<>(values);
    for (Map.Entry<String, JsonNode> given : object.properties()) {
      String value = lacking.remove(TurnInput.KEYS.find(given.getKey()));
      if (value != null && given.getValue().isNull()) {
        given.setValue(object.textNode(value));
      }
    }
    lacking.forEach(object::put);
  }
}
