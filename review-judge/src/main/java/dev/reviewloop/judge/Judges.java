package dev.reviewloop.judge;

import static java.util.Objects.requireNonNull;

import dev.reviewloop.ReviewLoop;
import dev.reviewloop.Tenant;
import dev.reviewloop.assessment.Assessment;
import dev.reviewloop.eval.Checker;
import dev.reviewloop.internal.capability.Capabilities;
import dev.reviewloop.internal.check.Require;
import dev.reviewloop.internal.check.StorableText;
import dev.reviewloop.internal.recording.TenantTurns;
import dev.reviewloop.internal.scope.TenantScope;
import dev.reviewloop.judge.JudgeProgress.State;
import dev.reviewloop.store.AssessmentStore;
import dev.reviewloop.store.Document;
import dev.reviewloop.tree.llm.LlmClient;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * One tenant's LLM judges. Each has a name, under which its assessments are stored and reported.
 *
 * <p>It is thread-safe, any number of hosts may share its database, and it needs no closing: its
 * threads end with the call that started them. Every call throws {@code StoreException} if the
 * store fails.
 */
public final class Judges {
  private static final int LONGEST_INSTRUCTIONS = 20_000;

  private final ReviewLoop loop;
  private final Tenant tenant;
  private final TenantScope scope;
  private final Settings settings;

  Judges(ReviewLoop loop, Tenant tenant, Settings settings) {
    this.loop = loop;
    this.tenant = tenant;
    this.scope = TenantTurns.scopeOf(tenant.turns());
    this.settings = settings;
  }

  /** Returns a builder of judges that use a loop's store, clock and time zone. */
  public static JudgesBuilder builder(ReviewLoop loop) {
    return new JudgesBuilder(loop);
  }

  /** Returns another tenant's judges, with the same settings and budgets of their own. */
  public Judges tenant(String name) {
    return new Judges(loop, loop.tenant(name), settings);
  }

  /** Returns the names of the judges that have a version, in order. */
  public List<String> names() {
    return Versions.names(scope);
  }

  /**
   * Makes a version from today's guideline and tags, and tries it on past verdicts beside the
   * active one. A judge's first version becomes active; any other waits for {@link #activate}. If
   * there is a version with the same model, prompt and examples, returns that and calls no model.
   *
   * <p>A trial makes at most twice {@link JudgesBuilder#trialSize} calls, outside the daily budget.
   * It waits for any other host's trial of this judge.
   *
   * @param model the {@linkplain LlmClient#model name} of one of the builder's clients
   * @param instructions what to tell it besides the guideline, in up to 20,000 characters; may be
   *     empty
   * @throws IllegalStateException if the model's server takes no calls. Nothing is stored then.
   */
  public JudgeVersion tryVersion(String name, String model, String instructions)
      throws InterruptedException {
    Require.atMost("instructions", instructions, LONGEST_INSTRUCTIONS);
    LlmClient llm = clientOf(model);
    Versions versions = versionsOf(name);
    return versions.shown(
        new Trials(versions, settings).versionOf(llm, StorableText.of(instructions.strip())));
  }

  /** Returns a judge's versions, newest first. */
  public List<JudgeVersion> versions(String name) {
    Versions versions = versionsOf(name);
    return versions.all().stream().map(versions::shown).toList();
  }

  /** Returns the version that a run would use. */
  public Optional<JudgeVersion> active(String name) {
    Versions versions = versionsOf(name);
    return versions.active().map(versions::shown);
  }

  /**
   * Has later runs use a version, whatever its trial said. Turns that were judged stay so.
   *
   * @throws IllegalArgumentException if there is no such version
   */
  public void activate(String name, int version) {
    Require.that(
        versionsOf(name).activate(version), "The judge " + name + " has no version " + version);
  }

  /**
   * Activates a version in place of the one that the caller saw as active.
   *
   * @throws ConcurrentModificationException if a third has been activated since
   */
  public void activate(String name, int version, int replaces) {
    Require.that(
        versionsOf(name).all().stream().anyMatch(each -> each.number() == version),
        "The judge " + name + " has no version " + version);
    if (!versionsOf(name).activate(version, replaces)) {
      int active = active(name).map(JudgeVersion::number).orElse(0);
      throw new ConcurrentModificationException("Version " + active + " has been activated since");
    }
  }

  /** Like {@link #run(String, Consumer)}, with no listener. */
  public JudgeProgress run(String name) throws InterruptedException {
    return run(name, progress -> {});
  }

  /**
   * Has the active version assess the turns that are new since the last run, or a random sample of
   * them if all would be over the day's budget. It first finishes what an earlier run left. A
   * scheduler may call this on every host, as often as it likes: one host does the work, and the
   * others return {@link State#RUNNING}. Trouble with the model is in the result, and not thrown.
   *
   * @param listener hears of each step, on the calling thread
   * @throws IllegalStateException if the judge has no version
   * @throws InterruptedException after cancelling the calls in flight, which the next run repeats
   */
  public JudgeProgress run(String name, Consumer<JudgeProgress> listener)
      throws InterruptedException {
    requireNonNull(listener, "listener");
    Versions versions = versionsOf(name);
    Versions.Stored active =
        versions
            .active()
            .orElseThrow(
                () -> new IllegalStateException("The judge " + name + " has no version; try one"));
    Capabilities.require(scope.store(), AssessmentStore.class, "The judge");
    loop.flush();
    Optional<Lease> taken = Lease.take(scope, ledgerOf(name), settings.takeover());
    if (taken.isEmpty()) {
      return progress(name, true);
    }
    try (Lease lease = taken.get()) {
      return new Job(versions, settings, active, lease, listener).run();
    } catch (Lease.Lost overtaken) {
      return progress(name, true);
    }
  }

  /** Returns how far the latest run has come, on whichever host. */
  public JudgeProgress progress(String name) {
    return progress(name, false);
  }

  /**
   * Returns a checker of eval cases that asks a model whether an answer means what the expected one
   * does, and whether it meets each criterion. Tools and phrases are checked {@linkplain
   * Checker#plain plainly}. Its calls are outside the daily budget.
   *
   * @param model the {@linkplain LlmClient#model name} of one of the builder's clients
   */
  public Checker checker(String model) {
    return new ModelChecker(clientOf(model), settings, settings.quoter(scope));
  }

  private LlmClient clientOf(String model) {
    LlmClient llm = settings.llms().get(model);
    if (llm == null) {
      throw new IllegalArgumentException("The builder was given no client of the model " + model);
    }
    return llm;
  }

  private JudgeProgress progress(String name, boolean knownToBeHeld) {
    // Asked before and after, since a run may start or end in between.
    boolean held = knownToBeHeld || Lease.seemsHeld(scope, ledgerOf(name));
    Optional<Document> stored = scope.documents().active(ledgerOf(name));
    Ledger ledger = stored.map(each -> StoredJson.read(each, Ledger.class)).orElseGet(Ledger::new);
    ledger.turnTo(scope.today());
    if (knownToBeHeld) {
      ledger.state = State.RUNNING;
      ledger.problem = null;
    } else if (ledger.state == State.RUNNING && !held && !Lease.seemsHeld(scope, ledgerOf(name))) {
      ledger.stop("The run was cut short");
    }
    return JudgeProgress.of(ledger, stored.map(Document::createdAt));
  }

  private Versions versionsOf(String name) {
    return new Versions(tenant, scope, Assessment.nameOf(name));
  }

  private static String ledgerOf(String name) {
    return "judge-run:" + Assessment.nameOf(name);
  }
}
