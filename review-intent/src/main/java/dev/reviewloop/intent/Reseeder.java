package dev.reviewloop.intent;

import dev.reviewloop.intent.Reseed.Outcome;
import dev.reviewloop.intent.classifier.Method;
import dev.reviewloop.intent.classifier.TrainedClassifier;
import dev.reviewloop.intent.classifier.Trainer;
import dev.reviewloop.intent.classifier.Trainer.Progress;
import dev.reviewloop.internal.embedding.RememberingEmbedder;
import dev.reviewloop.meaning.Embedder;
import dev.reviewloop.meaning.Example;
import dev.reviewloop.store.DocumentDraft;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Makes one tenant's versions, from seeds alone or from seeds and labels. */
record Reseeder(Versions versions, Reviews reviews, Settings settings) {
  int seed(List<Example> seeds, Method method, Progress progress) {
    Trainer trainer = trainer(method, settings.embedder());
    TrainedClassifier model = trainer.withProgress(progress).train(seeds);
    HeldOut.Scores scores = new HeldOut(seeds, trainer, progress).score(model.examples());
    Recipe recipe = Recipe.ofSeeds(seeds, settings.now());
    Optional<Integer> stored;
    do {
      int parent = versions.activeNumber().orElse(0);
      stored =
          versions.add(
              versions
                  .draft(model, recipe, parent, 0, scores, "Activated: trained on seed examples.")
                  .ifActive(parent)
                  .build());
    } while (stored.isEmpty());
    return stored.get();
  }

  List<List<Example>> conflicts() {
    List<ClassifierVersion> all = versions.list();
    return all.isEmpty() ? List.of() : new Proposal(versions, all, reviews.labels()).conflicts();
  }

  Classifiers.WaitingLabels waiting() {
    var proposal = new Proposal(versions, versions.list(), reviews.labels());
    return new Classifiers.WaitingLabels(
        proposal.newLabels(),
        settings.reseedLabels(),
        proposal.rejectedLabels(),
        proposal.conflicts().size());
  }

  Reseed reseed(boolean force, Progress progress) {
    List<ClassifierVersion> all = versions.list();
    var proposal = new Proposal(versions, all, reviews.labels());
    Optional<String> wait = force ? Optional.empty() : waitFor(all.get(0), proposal);
    if (wait.isPresent()) {
      return new Reseed(Outcome.NOT_DUE, wait.get(), null, proposal);
    }
    return proposal.repeats()
        ? new Reseed(
            Outcome.NOTHING_NEW,
            "No usable label has changed since the last training.",
            null,
            proposal)
        : train(Versions.requireActive(all), all.get(0).number(), proposal, progress);
  }

  private Optional<String> waitFor(ClassifierVersion latest, Proposal proposal) {
    List<String> waits = new ArrayList<>();
    if (proposal.newLabels() < settings.reseedLabels()) {
      waits.add(
          "for "
              + settings.reseedLabels()
              + " new labels, of which it has "
              + proposal.newLabels());
    }
    Instant due = latest.createdAt().plus(settings.reseedPeriod());
    if (settings.now().isBefore(due)) {
      waits.add("until " + due.truncatedTo(ChronoUnit.SECONDS));
    }
    return waits.isEmpty()
        ? Optional.empty()
        : Optional.of("Reseeding waits " + String.join(", and ", waits) + ".");
  }

  private Reseed train(ClassifierVersion active, int latest, Proposal proposal, Progress progress) {
    Trainer trainer = trainer(active.method(), embedderOf(active));
    Recipe recipe = proposal.recipe();
    int lastDraw = recipe.sourceTurns().isEmpty() ? 0 : reviews.lastDraw();
    TrainedClassifier model = trainer.withProgress(progress).train(recipe.examples());
    HeldOut.Scores scores =
        new HeldOut(proposal.trusted(reviews.randomSlice()), trainer, progress)
            .compare(proposal.old().examples(), recipe.examples());
    String reason =
        scores.reason()
            + (proposal.rejectedLabels() == 0
                ? ""
                : " Labels left out because their version was rolled back or discarded: "
                    + proposal.rejectedLabels()
                    + ".");
    DocumentDraft draft =
        versions
            .draft(model, recipe, active.number(), lastDraw, scores, reason)
            .activate(scores.passes())
            .ifLatest(latest)
            .ifActive(active.number())
            .build();
    Outcome outcome = scores.passes() ? Outcome.ACTIVATED : Outcome.CANDIDATE;
    return versions
        .add(draft)
        .map(number -> new Reseed(outcome, reason, versions.get(number), proposal))
        .orElseGet(
            () ->
                new Reseed(
                    Outcome.OVERTAKEN,
                    "Another version was added or activated meanwhile.",
                    null,
                    proposal));
  }

  /** A reseed keeps the embedder, or the lack of one, since that is what hosts can load. */
  private @Nullable Embedder embedderOf(ClassifierVersion active) {
    if (active.embedderName().isEmpty()) {
      return null;
    }
    Optional<String> given = Optional.ofNullable(settings.embedder()).map(Embedder::name);
    if (!given.equals(active.embedderName())) {
      throw new IllegalStateException(
          "Version "
              + active.number()
              + " was trained with the embedder "
              + active.embedderName().get()
              + ", but "
              + given.orElse("none")
              + " is given");
    }
    return settings.embedder();
  }

  private static Trainer trainer(Method method, @Nullable Embedder embedder) {
    return Trainer.standard()
        .withMethod(method)
        .withEmbedder(embedder == null ? null : new RememberingEmbedder(embedder));
  }
}
