package dev.reviewloop.internal.memory;

import static java.util.Objects.requireNonNull;

import dev.reviewloop.store.Document;
import dev.reviewloop.store.DocumentDraft;
import dev.reviewloop.store.DocumentPruning;
import dev.reviewloop.store.DocumentStore;
import dev.reviewloop.store.DocumentSummary;
import dev.reviewloop.store.DocumentSummary.State;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** One tenant's documents in the heap. */
final class MemoryDocumentStore implements DocumentStore {
  private final Map<String, List<Version>> versions = new HashMap<>();

  private final Map<String, Integer> lastNumbers = new HashMap<>();
  private final Predicate<String> isErased;

  MemoryDocumentStore(Predicate<String> isErased) {
    this.isErased = isErased;
  }

  private static final class Version {
    int parent;
    Document document;
    final String summary;
    Set<String> sourceTurns;
    State state = State.NEVER_ACTIVE;

    Version(int number, int parent, DocumentDraft draft) {
      this.parent = parent;
      this.document = Document.of(draft.name(), number, draft.body(), draft.at());
      this.summary = draft.summary();
      this.sourceTurns = draft.sourceTurns();
    }

    DocumentSummary summary() {
      return DocumentSummary.of(document.version(), summary, document.createdAt(), state);
    }
  }

  @Override
  public synchronized Optional<Document> add(DocumentDraft draft) {
    List<Version> earlier = versions.computeIfAbsent(draft.name(), unused -> new ArrayList<>());
    int active = activeVersion(draft.name()).orElse(0);
    int latest = earlier.isEmpty() ? 0 : earlier.get(earlier.size() - 1).document.version();
    if (!draft.mayFollow(latest, active) || draft.sourceTurns().stream().anyMatch(isErased)) {
      return Optional.empty();
    }
    var added = new Version(lastNumbers.merge(draft.name(), 1, Integer::sum), active, draft);
    earlier.add(added);
    if (draft.activate()) {
      activate(draft.name(), added.document.version());
    }
    return Optional.of(added.document);
  }

  @Override
  public synchronized boolean activate(String name, int version) {
    Optional<Version> next = numbered(name, version);
    if (next.isPresent()) {
      inUse(name).ifPresent(previous -> previous.state = State.ONCE_ACTIVE);
      next.get().state = State.ACTIVE;
    }
    return next.isPresent();
  }

  @Override
  public synchronized boolean activate(String name, int version, int ifActive) {
    return DocumentStore.super.activate(name, version, ifActive);
  }

  @Override
  public synchronized Optional<Document> active(String name) {
    return inUse(name).map(found -> found.document);
  }

  @Override
  public synchronized OptionalInt activeVersion(String name) {
    return active(name).stream().mapToInt(Document::version).findFirst();
  }

  @Override
  public synchronized Optional<Document> find(String name, int version) {
    return numbered(name, version).map(found -> found.document);
  }

  @Override
  public synchronized List<DocumentSummary> list(String name) {
    return named(name).map(Version::summary).toList();
  }

  @Override
  public synchronized Set<String> sourceTurns(String name, int version) {
    return numbered(name, version).map(found -> found.sourceTurns).orElse(Set.of());
  }

  synchronized void rewrite(String name, int version, String body) {
    numbered(name, version)
        .ifPresent(
            found -> found.document = Document.of(name, version, body, found.document.createdAt()));
  }

  /** Makes other turns stand for some of the versions' sources. */
  synchronized void replaceSources(Map<String, String> replacements) {
    for (List<Version> named : versions.values()) {
      for (Version version : named) {
        version.sourceTurns =
            Set.copyOf(
                version.sourceTurns.stream().map(id -> replacements.getOrDefault(id, id)).toList());
      }
    }
  }

  synchronized long deleteLearnedFrom(Set<String> turnIds) {
    Predicate<Version> learned = version -> !Collections.disjoint(turnIds, version.sourceTurns);
    long deleted = 0;
    for (Map.Entry<String, List<Version>> named : versions.entrySet()) {
      for (Version gone : named.getValue().stream().filter(learned).toList()) {
        remove(named.getKey(), gone);
        deleted++;
      }
    }
    return deleted;
  }

  /** See {@link DocumentPruning}. */
  synchronized boolean deleteVersion(String name, int version) {
    Optional<Version> gone = numbered(name, version).filter(found -> found.state != State.ACTIVE);
    gone.ifPresent(found -> remove(name, found));
    return gone.isPresent();
  }

  private void remove(String name, Version gone) {
    requireNonNull(versions.get(name)).remove(gone);
    named(name)
        .filter(child -> child.parent == gone.document.version())
        .forEach(child -> child.parent = gone.parent);
    if (gone.state == State.ACTIVE) {
      activate(name, gone.parent);
    }
  }

  private Optional<Version> inUse(String name) {
    return named(name).filter(each -> each.state == State.ACTIVE).findFirst();
  }

  private Optional<Version> numbered(String name, int version) {
    return named(name).filter(each -> each.document.version() == version).findFirst();
  }

  private Stream<Version> named(String name) {
    return versions.getOrDefault(name, List.of()).stream();
  }
}
