package dev.reviewloop.intent;

import dev.reviewloop.intent.classifier.Method;
import dev.reviewloop.intent.classifier.TrainedClassifier;
import dev.reviewloop.intent.classifier.Trainer.Progress;
import dev.reviewloop.intent.classifier.TrainingSet;
import dev.reviewloop.internal.check.Require;
import dev.reviewloop.meaning.Embedder;
import dev.reviewloop.meaning.Example;
import dev.reviewloop.meaning.IntentClassifier;
import dev.reviewloop.store.Store;
import dev.reviewloop.turn.TurnEnricher;
import java.util.Collection;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * One tenant's classifier versions. Thread-safe; it starts no thread and needs no closing.
 *
 * <p>{@link #live} and {@link #shadow} outlast a failing store. Every other call throws {@code
 * StoreException} if the store fails, {@code ClassifierException} if the embedder fails or a saved
 * model cannot be used, {@link IllegalStateException} if it needs an active version and there is
 * none, and {@link IllegalArgumentException} for a version that does not exist. A call that throws
 * leaves the active version in place.
 */
public final class Classifiers {
  private final Settings settings;
  private final Map<String, Classifiers> tenants;
  private final Versions versions;
  private final LiveClassifier live;
  private final Calibrations calibrations;
  private final Reseeder reseeder;
  private final Pruner pruner;

  private Classifiers(Settings settings, Map<String, Classifiers> tenants, String tenant) {
    this.settings = settings;
    this.tenants = tenants;
    var reviews = new Reviews(settings.store(), tenant);
    this.versions = new Versions(settings.store().documents(tenant), settings);
    this.live = new LiveClassifier(versions, settings, tenant);
    this.calibrations =
        new Calibrations(settings.store().documents(tenant), versions, reviews, settings);
    this.reseeder = new Reseeder(versions, reviews, settings);
    this.pruner = new Pruner(versions, settings, tenant);
  }

  /** Returns a builder. Give it the store that the review loop uses. */
  public static ClassifiersBuilder builder(Store store) {
    return new ClassifiersBuilder(store);
  }

  static Classifiers of(Settings settings, Map<String, Classifiers> tenants, String tenant) {
    return tenants.computeIfAbsent(
        Require.id("tenant", tenant, 600), name -> new Classifiers(settings, tenants, name));
  }

  /** Returns another tenant's classifiers, with the same settings. */
  public Classifiers tenant(String name) {
    return of(settings, tenants, name);
  }

  /**
   * Returns a classifier that follows the active version, whichever process activates it. While
   * there is none that it can load, it answers {@code oos} with confidence 0.
   */
  public IntentClassifier live() {
    return live;
  }

  /**
   * Returns an enricher that runs each turn through its own tenant's {@link #live} classifier. It
   * sets the attributes {@code shadow.intent}, {@code shadow.confidence} and {@code
   * shadow.version}, and the turn's intent, confidence and alternatives if the bot gave no intent.
   */
  public TurnEnricher shadow() {
    return new Shadow(name -> tenant(name).live);
  }

  /** Trains with the default method. */
  public ClassifierVersion train(Collection<Example> seeds) {
    return train(seeds, Method.SOFTMAX, (stage, done) -> {});
  }

  /**
   * Trains on seed examples alone, and activates the result. They replace any earlier seeds.
   *
   * @param progress hears the stages {@code embedding}, {@code training} and {@code checking}
   * @throws IllegalArgumentException if there are examples of fewer than two intents
   */
  public ClassifierVersion train(Collection<Example> seeds, Method method, Progress progress) {
    ClassifierVersion trained = changed(reseeder.seed(List.copyOf(seeds), method, progress));
    pruner.prune();
    return trained;
  }

  /** Reseeds if it is due. A scheduler may call this on every host, as often as it likes. */
  public Reseed reseed() {
    return reseed(false, (stage, done) -> {});
  }

  /**
   * Trains on the active version's seeds plus reviewers' labels, with its method and embedder, and
   * activates the result if held-out examples show that it is no worse.
   *
   * @param force whether to skip the wait for labels and for time to pass; never skips the guard
   * @param progress hears the stages {@code embedding}, {@code training} and {@code checking}
   * @throws IllegalStateException if the active version needs an embedder that is not given
   */
  public Reseed reseed(boolean force, Progress progress) {
    Reseed result = reseeder.reseed(force, progress);
    live.lookAgain();
    if (result.version().isPresent()) {
      pruner.prune();
    }
    return result;
  }

  /** Counts the labels that wait for a reseed, and those that it would leave out. */
  public WaitingLabels waitingLabels() {
    return reseeder.waiting();
  }

  /** Returns the texts that a reseed would now leave out, each with an example of each intent. */
  public List<List<Example>> conflicts() {
    return reseeder.conflicts();
  }

  /**
   * Settles a conflict: from the next reseed, every seed and label that the text has so far counts
   * as having this intent.
   */
  public void settle(Example right) {
    Require.that(!TrainingSet.key(right.text()).isEmpty(), "The text must not be blank");
    versions.decide(decisions -> decisions.settling(right, settings.now()));
  }

  /** Returns every version that is kept, newest first, without loading a model. */
  public List<ClassifierVersion> versions() {
    return versions.list();
  }

  /** Returns the active version. */
  public Optional<ClassifierVersion> active() {
    return Versions.activeOf(versions.list());
  }

  /** Returns what a version was trained on, without loading its model. */
  public List<SourcedExample> examples(int version) {
    return versions.recipe(versions.get(version)).trained().stream()
        .map(SourcedExample::new)
        .toList();
  }

  /** Loads a version's model. */
  public TrainedClassifier load(int version) {
    return versions.load(version);
  }

  /** Activates a version, such as a candidate, whatever the guard said. */
  public ClassifierVersion activate(int version) {
    versions.activate(version);
    return changed(version);
  }

  /**
   * Activates a version in place of the one that the caller saw as active.
   *
   * @throws ConcurrentModificationException if a third has been activated since
   */
  public ClassifierVersion activate(int version, int active) {
    return changed(versions.activate(moves -> moves.to(version, active)));
  }

  /**
   * Returns to the version that the active one {@linkplain ClassifierVersion#parent followed}, or
   * to the nearest before it if that was erased or pruned. Later reseeds leave out the labels that
   * the active one added.
   *
   * @return the version that is now active
   * @throws IllegalStateException if the active version is the first
   */
  public ClassifierVersion rollback() {
    return changed(versions.activate(Moves::back));
  }

  /**
   * Rolls back the version that the caller saw as active. The same call again changes nothing.
   *
   * @throws ConcurrentModificationException if another has been activated since
   */
  public ClassifierVersion rollback(int active) {
    return changed(versions.activate(moves -> moves.backFrom(active)));
  }

  /**
   * Gives up on a candidate: later reseeds leave out the labels that it added.
   *
   * @throws IllegalArgumentException if the version is or was active
   */
  public ClassifierVersion discard(int candidate) {
    Moves.requireCandidate(versions.get(candidate));
    versions.discard(candidate);
    return versions.get(candidate);
  }

  /**
   * Calibrates a version on the verdicts of the random slice, and stores the result with it. It is
   * {@linkplain Calibration#isInUse put in use}, unless it has fewer labels than the one in use,
   * loses any of that one's ready intents, and is for no higher a precision.
   *
   * @param target the precision wanted, above 0 and below 1
   */
  public Calibration calibrate(int version, double target) {
    return calibrations.onVerdicts(version, target);
  }

  /** Like {@link #calibrate(int, double)}, on examples that are a fair sample of traffic. */
  public Calibration calibrate(int version, double target, List<Example> examples) {
    return calibrations.onExamples(version, target, examples);
  }

  /** Returns the calibration that a version uses. */
  public Optional<Calibration> calibration(int version) {
    return calibrations.inUse(version);
  }

  /** Returns a version's 20 latest calibrations and the one in use, newest first. */
  public List<Calibration> calibrations(int version) {
    return calibrations.list(version);
  }

  /** Puts any of a version's calibrations in use, by its {@linkplain Calibration#number number}. */
  public Calibration useCalibration(int version, int number) {
    return calibrations.use(version, number);
  }

  /**
   * Returns the confidence from which the live version's calibration finds an intent ready for a
   * deterministic branch, or nothing if it does not.
   */
  public OptionalDouble readyFrom(String intent) {
    return live.current()
        .flatMap(loaded -> calibration(loaded.version()))
        .map(found -> found.intents().get(intent))
        .map(Threshold::value)
        .orElse(OptionalDouble.empty());
  }

  /** Returns the builder's embedder, so that one instance can also serve a recommender. */
  public Optional<Embedder> embedder() {
    return Optional.ofNullable(settings.embedder());
  }

  private ClassifierVersion changed(int version) {
    live.lookAgain();
    return versions.get(version);
  }

  /**
   * What a reseed would now make of reviewers' labels.
   *
   * @param fresh the distinct examples that neither the active version nor its latest candidate has
   * @param needed how many of those a reseed waits for, unless it is forced
   * @param rejected the labels left out because their version was rolled back or discarded
   * @param conflicts the texts left out because they have two intents
   */
  public record WaitingLabels(int fresh, int needed, int rejected, int conflicts) {}
}
