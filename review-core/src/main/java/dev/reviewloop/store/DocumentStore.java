package dev.reviewloop.store;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/**
 * One tenant's versioned documents. A version never changes, and at most one per name is active.
 */
public interface DocumentStore {
  /**
   * Stores the next version of a name, counting from 1, unless a condition of the draft fails.
   *
   * @return the stored version, or nothing if nothing was stored
   */
  Optional<Document> add(DocumentDraft draft);

  /** Stores the next version of a name, and makes it the active one. */
  default Document publish(String name, String body, Instant at) {
    return add(DocumentDraft.of(name, body, at).build()).orElseThrow();
  }

  /** Publishes version 1, unless the name has a version. Of callers who race, one wins. */
  default Optional<Document> publishFirst(String name, String body, Instant at) {
    return add(DocumentDraft.of(name, body, at).ifLatest(0).build());
  }

  /** Makes a version the active one, and returns whether there is such a version. */
  boolean activate(String name, int version);

  /**
   * Makes a version the active one if {@code ifActive} still is, and returns whether it did. The
   * default looks and then activates, so override it to do both in one step.
   *
   * @param ifActive 0 if the name must have no active version
   */
  default boolean activate(String name, int version, int ifActive) {
    return activeVersion(name).orElse(0) == ifActive && activate(name, version);
  }

  /** Returns the active version. */
  Optional<Document> active(String name);

  /** Returns the active version's number, without reading its body. */
  OptionalInt activeVersion(String name);

  /** Returns one version. */
  Optional<Document> find(String name, int version);

  /** Returns a name's versions, oldest first, without reading their bodies. */
  List<DocumentSummary> list(String name);

  /** Returns a version's {@link DocumentDraft#sourceTurns}; none if there is no such version. */
  Set<String> sourceTurns(String name, int version);
}
