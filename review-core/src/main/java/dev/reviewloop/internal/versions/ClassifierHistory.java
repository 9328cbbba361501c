package dev.reviewloop.internal.versions;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.reviewloop.internal.json.Documents;
import dev.reviewloop.internal.versions.Lineage.Added;
import dev.reviewloop.store.Document;
import dev.reviewloop.store.DocumentDraft;
import dev.reviewloop.store.DocumentStore;
import dev.reviewloop.store.DocumentSummary;
import dev.reviewloop.store.DocumentSummary.State;
import dev.reviewloop.store.StoreException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Works out a tenant's {@link Lineage} from its classifier versions, and saves it before any is
 * deleted. It is in core because a process that erases need not have the module that trains.
 */
public record ClassifierHistory(DocumentStore documents) {
  public static final String MODEL = "classifier";
  public static final String RECIPE = "classifier-examples";
  public static final String DECISIONS = "classifier-decisions";
  public static final String LINEAGE = "classifier-lineage";

  private static final Logger log = LoggerFactory.getLogger(ClassifierHistory.class);
  private static final ObjectMapper JSON = new ObjectMapper();

  /** Returns the lineage as it is now, and changes nothing. */
  public Lineage read() {
    return complete(saved(documents.active(LINEAGE)), documents.list(MODEL), OptionalInt.empty());
  }

  /** Returns a version and its ancestors, nearest first, without reading any examples. */
  public List<Integer> lineOf(int version, List<DocumentSummary> versions) {
    Lineage lineage = saved(documents.active(LINEAGE));
    addParents(lineage, versions);
    return lineage.from(version);
  }

  /** Saves the lineage, if it has changed. */
  public void save(Instant now) {
    save(Map.of(), now);
  }

  /** Like {@link #save}, but a damaged document, which no retry would mend, is passed over. */
  public void saveIfReadable(Instant now) {
    unlessDamaged(() -> save(now));
  }

  /**
   * Activates a version and saves what that turns down. Returns false if there is no such version,
   * or if {@code ifActive} is not the active one.
   */
  public boolean activate(int version, OptionalInt ifActive, Instant now) {
    // Read first: an erasure under way may delete the version that is being left.
    Map<Integer, Added> left = new TreeMap<>();
    unlessDamaged(
        () ->
            left.putAll(
                complete(
                        saved(documents.active(LINEAGE)),
                        documents.list(MODEL),
                        OptionalInt.of(version))
                    .rejected()));
    boolean activated =
        ifActive.isEmpty()
            ? documents.activate(MODEL, version)
            : documents.activate(MODEL, version, ifActive.getAsInt());
    if (activated) {
      unlessDamaged(() -> save(left, now));
    }
    return activated;
  }

  private void save(Map<Integer, Added> known, Instant now) {
    while (true) {
      Optional<Document> last = documents.active(LINEAGE);
      Lineage lineage = saved(last);
      lineage.rejected().putAll(known);
      String body = write(complete(lineage, documents.list(MODEL), OptionalInt.empty()));
      DocumentDraft draft =
          DocumentDraft.of(LINEAGE, body, now)
              .ifActive(last.map(Document::version).orElse(0))
              .build();
      if (lineage.parents().isEmpty()
          || last.filter(same -> same.body().equals(body)).isPresent()
          || documents.add(draft).isPresent()) {
        return;
      }
    }
  }

  private static void unlessDamaged(Runnable work) {
    try {
      work.run();
    } catch (StoreException e) {
      if (e.isRetryable()) {
        throw e;
      }
      log.warn("Which labels were turned down cannot be saved: {}", e.getMessage());
    }
  }

  /** Adds what the stored versions tell, with another than the active one in use if it is given. */
  private Lineage complete(Lineage lineage, List<DocumentSummary> versions, OptionalInt inUse) {
    if (versions.isEmpty()) {
      return lineage;
    }
    addParents(lineage, versions);
    int active =
        versions.stream()
            .filter(each -> each.state() == State.ACTIVE)
            .mapToInt(DocumentSummary::version)
            .findFirst()
            .orElse(0);
    Set<Integer> line = Set.copyOf(lineage.from(inUse.orElse(active)));
    Set<Integer> discarded = new HashSet<>();
    documents
        .active(DECISIONS)
        .map(Documents::read)
        .ifPresent(found -> found.path("discarded").forEach(each -> discarded.add(each.asInt())));
    lineage.rejected().keySet().removeAll(line);
    for (DocumentSummary each : versions) {
      int number = each.version();
      if (!line.contains(number)
          && !lineage.rejected().containsKey(number)
          && (each.state() != State.NEVER_ACTIVE || discarded.contains(number))) {
        documents
            .find(RECIPE, facts(each).path("recipe").asInt())
            .ifPresent(recipe -> lineage.rejected().put(number, added(recipe, each.createdAt())));
      }
    }
    return lineage;
  }

  /**
   * A version that is damaged, or was erased before a lineage was saved, is taken to have followed
   * the last one that was active before it.
   */
  private static void addParents(Lineage lineage, List<DocumentSummary> versions) {
    TreeSet<Integer> served = new TreeSet<>(Set.of(0));
    for (DocumentSummary each : versions) {
      int parent = facts(each).path("parent").asInt(served.last());
      lineage.parents().putIfAbsent(each.version(), parent);
      if (parent > 0) {
        lineage.parents().putIfAbsent(parent, served.headSet(parent).last());
      }
      if (each.state() != State.NEVER_ACTIVE) {
        served.add(each.version());
      }
    }
  }

  private static JsonNode facts(DocumentSummary version) {
    try {
      return JSON.readTree(version.summary());
    } catch (JsonProcessingException e) {
      return MissingNode.getInstance();
    }
  }

  private static Added added(Document recipe, Instant at) {
    Map<String, List<String>> sources = new TreeMap<>();
    for (JsonNode entry : Documents.read(recipe).path("trained")) {
      if (entry.path("added").asBoolean()) {
        JsonNode example = entry.path("example");
        List<String> ofIntent =
            sources.computeIfAbsent(example.path("intent").asText(), unused -> new ArrayList<>());
        entry.path("turns").forEach(turn -> ofIntent.add(turn.asText()));
        if (entry.path("seed").asBoolean()) {
          ofIntent.add(Lineage.seedSource(example.path("text").asText()));
        }
      }
    }
    return new Added(at.toEpochMilli(), sources);
  }

  private static Lineage saved(Optional<Document> document) {
    var lineage = new Lineage(new TreeMap<>(), new TreeMap<>());
    for (JsonNode each :
        document.map(Documents::read).orElseGet(Documents::body).path("versions")) {
      int version = each.path("version").asInt();
      lineage.parents().put(version, each.path("parent").asInt());
      if (each.has("rejected")) {
        Map<String, List<String>> sources = new TreeMap<>();
        for (Map.Entry<String, JsonNode> intent : each.path("rejected").properties()) {
          List<String> ofIntent = new ArrayList<>();
          intent.getValue().forEach(source -> ofIntent.add(source.asText()));
          sources.put(intent.getKey(), ofIntent);
        }
        lineage.rejected().put(version, new Added(each.path("at").asLong(), sources));
      }
    }
    return lineage;
  }

  private static String write(Lineage lineage) {
    ObjectNode body = Documents.body();
    ArrayNode versions = body.putArray("versions");
    lineage
        .parents()
        .forEach(
            (version, parent) -> {
              ObjectNode each = versions.addObject().put("version", version).put("parent", parent);
              Added added = lineage.rejected().get(version);
              if (added != null) {
                each.put("at", added.at()).set("rejected", JSON.valueToTree(added.sources()));
              }
            });
    return body.toString();
  }
}
