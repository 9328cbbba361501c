package dev.reviewloop.internal.tags;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.reviewloop.store.Document;
import dev.reviewloop.store.DocumentDraft;
import dev.reviewloop.store.DocumentStore;
import dev.reviewloop.store.StoreException;
import dev.reviewloop.verdict.Tag;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Keeps a tenant's {@link TagList} as a versioned document, which every store can hold. */
public record TagDocument(DocumentStore documents) {
  private static final String NAME = "tags";
  private static final int FORMAT = 1;
  private static final ObjectMapper JSON = new ObjectMapper();

  public TagList read() {
    return documents.active(NAME).map(TagDocument::parse).orElse(new TagList(0, List.of()));
  }

  /** Stores a change, and returns the result. One that loses a race is made on a fresh read. */
  public TagList change(Instant at, UnaryOperator<TagList> change) {
    while (true) {
      TagList stored = read();
      TagList next = change.apply(stored);
      if (next.version() == stored.version()
          || documents
              .add(DocumentDraft.of(NAME, body(next), at).ifActive(stored.version()).build())
              .isPresent()) {
        return next;
      }
    }
  }

  /** Returns a tag as it is stored, and as the API gives it. */
  public static ObjectNode write(Tag tag) {
    ObjectNode json =
        JSON.createObjectNode()
            .put("name", tag.name())
            .put("description", tag.description())
            .put("revision", tag.revision());
    tag.formerNames().forEach(json.putArray("formerNames")::add);
    return json;
  }

  private static String body(TagList list) {
    ObjectNode body = JSON.createObjectNode().put("formatVersion", FORMAT);
    list.tags().stream().map(TagDocument::write).forEach(body.putArray("tags")::add);
    return body.toString();
  }

  private static TagList parse(Document document) {
    JsonNode body;
    try {
      body = JSON.readTree(document.body());
    } catch (JsonProcessingException e) {
      throw StoreException.refused("The stored tags are damaged", null);
    }
    if (body.path("formatVersion").asInt() > FORMAT) {
      throw StoreException.refused("The stored tags were written by a later release", null);
    }
    List<Tag> tags = new ArrayList<>();
    for (JsonNode tag : body.path("tags")) {
      List<String> formerNames = new ArrayList<>();
      tag.path("formerNames").forEach(name -> formerNames.add(name.asText()));
      tags.add(
          TagValue.of(
              tag.path("name").asText(),
              tag.path("description").asText(),
              tag.path("revision").asInt(),
              formerNames));
    }
    return new TagList(document.version(), tags);
  }
}
