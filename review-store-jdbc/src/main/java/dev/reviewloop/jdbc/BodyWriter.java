package dev.reviewloop.jdbc;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import java.io.CharArrayWriter;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Writes a row's JSON body. A field that is absent, false or an empty collection is left out. */
final class BodyWriter {
  /** Writes one value, or the fields of one object. */
  interface Part<T> {
    void write(T value, BodyWriter out) throws IOException;
  }

  static final int FORMAT_VERSION = 1;

  private static final JsonFactory JSON =
      JsonFactory.builder().enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER).build();

  private final JsonGenerator json;

  private BodyWriter(JsonGenerator json) {
    this.json = json;
  }

  static <T> String write(T value, Part<T> fields) {
    // It copies in bulk, where a StringWriter looks at each character.
    var text = new CharArrayWriter(0);
    try (JsonGenerator json = JSON.createGenerator(text)) {
      json.writeStartObject();
      json.writeNumberField("formatVersion", FORMAT_VERSION);
      fields.write(value, new BodyWriter(json));
      json.writeEndObject();
    } catch (IOException e) {
      throw new AssertionError("Writing to memory does not fail", e);
    }
    return text.toString();
  }

  /** Returns a part that writes {@code fields} as an object. */
  static <T> Part<T> object(Part<T> fields) {
    return (value, out) -> {
      out.json.writeStartObject();
      fields.write(value, out);
      out.json.writeEndObject();
    };
  }

  static void textValue(String value, BodyWriter out) throws IOException {
    out.json.writeString(value);
  }

  static void integerValue(Long value, BodyWriter out) throws IOException {
    out.json.writeNumber(value);
  }

  void text(String name, String value) throws IOException {
    json.writeStringField(name, value);
  }

  void text(String name, Optional<String> value) throws IOException {
    optional(name, value, BodyWriter::textValue);
  }

  void integer(String name, long value) throws IOException {
    json.writeNumberField(name, value);
  }

  void decimal(String name, double value) throws IOException {
    json.writeNumberField(name, value);
  }

  void decimal(String name, Optional<Double> value) throws IOException {
    optional(name, value, (number, out) -> json.writeNumber(number));
  }

  void flag(String name, boolean value) throws IOException {
    if (value) {
      json.writeBooleanField(name, true);
    }
  }

  <T> void optional(String name, Optional<T> value, Part<T> part) throws IOException {
    if (value.isPresent()) {
      json.writeFieldName(name);
      part.write(value.get(), this);
    }
  }

  <T> void list(String name, List<T> values, Part<T> element) throws IOException {
    if (!values.isEmpty()) {
      json.writeArrayFieldStart(name);
      for (T value : values) {
        element.write(value, this);
      }
      json.writeEndArray();
    }
  }

  <T> void map(String name, Map<String, T> values, Part<T> element) throws IOException {
    if (!values.isEmpty()) {
      json.writeObjectFieldStart(name);
      for (Map.Entry<String, T> entry : values.entrySet()) {
        json.writeFieldName(entry.getKey());
        element.write(entry.getValue(), this);
      }
      json.writeEndObject();
    }
  }
}
