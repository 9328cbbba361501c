package dev.reviewloop.intent;

import static dev.reviewloop.internal.versions.ClassifierHistory.DECISIONS;
import static dev.reviewloop.internal.versions.ClassifierHistory.MODEL;
import static dev.reviewloop.internal.versions.ClassifierHistory.RECIPE;

import dev.reviewloop.intent.ClassifierVersion.Facts;
import dev.reviewloop.intent.ClassifierVersion.Status;
import dev.reviewloop.intent.classifier.TrainedClassifier;
import dev.reviewloop.internal.versions.ClassifierHistory;
import dev.reviewloop.internal.versions.Lineage;
import dev.reviewloop.store.Document;
import dev.reviewloop.store.DocumentDraft;
import dev.reviewloop.store.DocumentStore;
import dev.reviewloop.store.DocumentSummary;
import dev.reviewloop.store.DocumentSummary.State;
import dev.reviewloop.store.StoreException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps one tenant's classifiers, their recipes and people's decisions as documents. */
final class Versions {
  private static final Logger log = LoggerFactory.getLogger(Versions.class);

  private final DocumentStore documents;
  private final ClassifierHistory history;
  private final Settings settings;

  Versions(DocumentStore documents, Settings settings) {
    this.documents = documents;
    this.history = new ClassifierHistory(documents);
    this.settings = settings;
  }

  static Optional<ClassifierVersion> activeOf(List<ClassifierVersion> all) {
    return all.stream().filter(version -> version.status() == Status.ACTIVE).findFirst();
  }

  /** Returns the active version's nearest ancestor that is still stored. */
  static Optional<ClassifierVersion> replacedOf(List<ClassifierVersion> all) {
    return all.stream().filter(version -> version.status() == Status.REPLACED).findFirst();
  }

  static ClassifierVersion requireActive(List<ClassifierVersion> all) {
    return activeOf(all)
        .orElseThrow(() -> new IllegalStateException("No classifier has been trained yet"));
  }

  /** Newest first. */
  List<ClassifierVersion> list() {
    List<DocumentSummary> stored = new ArrayList<>(documents.list(MODEL));
    List<Integer> line =
        stored.stream()
            .filter(each -> each.state() == State.ACTIVE)
            .findFirst()
            .map(active -> history.lineOf(active.version(), stored))
            .orElse(List.of());
    Collections.reverse(stored);
    List<Integer> discarded = decisions().discarded();
    List<ClassifierVersion> all = new ArrayList<>();
    for (DocumentSummary each : stored) {
      Facts facts;
      try {
        facts = StoredJson.read(each.summary(), Facts.class, "classifier " + each.version());
      } catch (StoreException e) {
        // Versions never change, so one that has been trained over must not block the rest for
        // good.
        if (all.isEmpty() || each.state() == State.ACTIVE) {
          throw e;
        }
        log.warn("{}, and is left out of the list", e.getMessage());
        continue;
      }
      Status status =
          switch (each.state()) {
            case ACTIVE -> Status.ACTIVE;
            case ONCE_ACTIVE ->
                line.contains(each.version()) ? Status.REPLACED : Status.ROLLED_BACK;
            case NEVER_ACTIVE ->
                discarded.contains(each.version()) ? Status.DISCARDED : Status.CANDIDATE;
          };
      all.add(new ClassifierVersion(each, facts, status));
    }
    return List.copyOf(all);
  }

  ClassifierVersion get(int number) {
    return list().stream()
        .filter(version -> version.number() == number)
        .findFirst()
        .orElseThrow(() -> unknown(number));
  }

  OptionalInt activeNumber() {
    return documents.activeVersion(MODEL);
  }

  TrainedClassifier load(int number) {
    String body = documents.find(MODEL, number).orElseThrow(() -> unknown(number)).body();
    return TrainedClassifier.load(body, settings.embedder());
  }

  Recipe recipe(ClassifierVersion version) {
    String body = documents.find(RECIPE, version.facts().recipe()).map(Document::body).orElse("");
    return StoredJson.read(body, Recipe.class, "the examples of classifier " + version.number());
  }

  void activate(int number) {
    if (!history.activate(number, OptionalInt.empty(), settings.now())) {
      throw unknown(number);
    }
  }

  /** Activates the version that {@code choice} picks, which picks again if another came first. */
  int activate(ToIntFunction<Moves> choice) {
    while (true) {
      List<ClassifierVersion> all = list();
      int number = choice.applyAsInt(new Moves(all));
      if (all.stream().noneMatch(each -> each.number() == number)) {
        throw unknown(number);
      }
      int active = activeOf(all).map(ClassifierVersion::number).orElse(0);
      if (history.activate(number, OptionalInt.of(active), settings.now())) {
        return number;
      }
    }
  }

  /**
   * Stores a recipe and returns the draft of its model. The model goes last, since only it makes a
   * version: if it is never stored, nothing refers to the recipe.
   */
  DocumentDraft.Builder draft(
      TrainedClassifier model,
      Recipe recipe,
      int parent,
      int lastDraw,
      HeldOut.Scores scores,
      String reason) {
    Instant now = settings.now();
    Set<String> turns = recipe.sourceTurns();
    DocumentDraft examples =
        DocumentDraft.of(RECIPE, StoredJson.write(recipe), now).sourceTurns(turns).build();
    int seeds = (int) recipe.trained().stream().filter(Recipe.Entry::seed).count();
    var facts =
        new Facts(
            model.method(),
            model.embedderName().orElse(null),
            parent,
            documents
                .add(examples)
                .orElseThrow(
                    () ->
                        new IllegalStateException(
                            "One of the examples was erased meanwhile; reseed again"))
                .version(),
            lastDraw,
            model.intents().size(),
            seeds,
            recipe.trained().size() - seeds,
            scores,
            reason);
    return DocumentDraft.of(MODEL, model.save(), now)
        .summary(StoredJson.write(facts))
        .sourceTurns(turns);
  }

  Optional<Integer> add(DocumentDraft draft) {
    return documents.add(draft).map(Document::version);
  }

  /** Returns what rolled-back and discarded versions added, those since deleted too. */
  Collection<Lineage.Added> rejected() {
    return history.read().rejected().values();
  }

  void discard(int candidate) {
    decide(decisions -> decisions.discarding(candidate));
    history.saveIfReadable(settings.now());
  }

  Decisions decisions() {
    return decisionsIn(documents.active(DECISIONS));
  }

  void decide(UnaryOperator<Decisions> change) {
    DocumentDraft draft;
    do {
      Optional<Document> current = documents.active(DECISIONS);
      draft =
          DocumentDraft.of(
                  DECISIONS, StoredJson.write(change.apply(decisionsIn(current))), settings.now())
              .ifActive(current.map(Document::version).orElse(0))
              .build();
    } while (documents.add(draft).isEmpty());
  }

  private static Decisions decisionsIn(Optional<Document> document) {
    return document
        .map(found -> StoredJson.read(found.body(), Decisions.class, "the settled conflicts"))
        .orElse(Decisions.NONE);
  }

  private static IllegalArgumentException unknown(int number) {
    return new IllegalArgumentException("There is no classifier version " + number);
  }
}
