package dev.reviewloop.release;

import static dev.reviewloop.release.SampleShop.FIRST_MORNING;

import dev.reviewloop.Tenant;
import dev.reviewloop.eval.EvalCase;
import dev.reviewloop.eval.EvalEdit;
import dev.reviewloop.incident.IncidentRequest;
import dev.reviewloop.internal.recording.TenantTurns;
import dev.reviewloop.internal.selection.io.LakeMark;
import dev.reviewloop.limit.Page;
import dev.reviewloop.meaning.Example;
import dev.reviewloop.queue.Claim;
import dev.reviewloop.queue.ReviewQueue;
import dev.reviewloop.search.TurnFilter;
import dev.reviewloop.tree.chat.ChatMode;
import dev.reviewloop.turn.Thumb;
import dev.reviewloop.turn.Turn;
import dev.reviewloop.verdict.Category;
import dev.reviewloop.verdict.Resolution;
import dev.reviewloop.verdict.Tag;
import dev.reviewloop.verdict.Verdict;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Adds two days of the {@link SampleAgent} to a sample database. */
final class SampleAgentWriter {
  private final SampleAgent agent;
  private final Tenant tenant;

  private SampleAgentWriter(SampleShop shop) {
    agent = new SampleAgent(shop);
    tenant = agent.tenant;
  }

  static void write(Path database, String tree) throws InterruptedException {
    try (var shop = new SampleShop(database, 0)) {
      new SampleAgentWriter(shop).firstDay();
      // All else that a lake's build stores is a draw, its seats and its traffic counts.
      new LakeMark(TenantTurns.scopeOf(shop.loop.tenant(SampleAgent.LAKE_TENANT).turns())).set();
    }
    try (var shop = new SampleShop(database, 1)) {
      new SampleAgentWriter(shop).secondDay(tree);
    }
  }

  private void firstDay() throws InterruptedException {
    tenant.settings().publish("{\"secondOpinions\":5}", "founder");
    tenant.settings().publish(SampleAgent.SETTINGS, "admin");
    Tag kept = tenant.tags().add("wrong date", "A date that no tool gave.");
    Tag other = tenant.tags().add("late", "");
    tenant.tags().merge("late", other.revision(), "wrong date", kept.revision());
    eraseAndPurge();
    agent.record(0);
    tenant.assessments().add(SampleAgent.ASSESSMENT);
    agent.build();
    review(tenant.queue());
    curateAndRun();
    agent.judges.tryVersion("judge", "doubter", "Check dates.");
    agent.judges.tryVersion("judge", "doubter", "Check dates against tools.");
    agent.judges.run("judge");
  }

  private void secondDay(String tree) {
    agent.record(1);
    Verdict correct = Verdict.of(Category.CORRECT);
    tenant.spotChecks().judge("d1-t2", "curator", correct);
    tenant.spotChecks().judge("d1-t2", "curator", correct.note("The date is the tool's."));
    tenant
        .spotChecks()
        .resolve(
            "d1-c1", Resolution.of(false, "curator").tags(List.of("wrong date")).note("Gave up."));
    IncidentRequest.Builder incident =
        IncidentRequest.titled("The new prompt")
            .filter(TurnFilter.builder().promptVersion("p1").handoff(false).build());
    int id = tenant.incidents().open(incident.build(), "admin").id();
    tenant.incidents().addSeats(id, 2, 0, "admin");
    tenant.feedback().give("d1-t5", "user-2", Thumb.DOWN);
    tenant.intents().claim("labeller", List.of());
    trainAndRollBack();
    for (int version = 1; version <= 3; version++) {
      agent.trees.publish(tree.replace("Which order?", "Which order (" + version + ")?"));
    }
    agent.trees.activate(1);
    agent.trees.setMode(ChatMode.HYBRID);
    List.of("Send it back", "12345", "the broth", "05/03/2026").forEach(agent::say);
    tenant.search().index();
  }

  /** Leaves a tombstone, and a conversation whose first user has no turn in it any more. */
  private void eraseAndPurge() {
    Turn.Builder turn = SampleAgent.turn(0, 0).toBuilder().handoff(false);
    tenant.turns().recordNow(turn.id("erased").conversationId("erased-c").userId("leaver").build());
    tenant.privacy().eraseConversation("erased-c");
    tenant.turns().recordNow(turn.id("recent").conversationId("shared-c").userId(null).build());
    turn.id("purged").userId("visitor").at(FIRST_MORNING.minus(Duration.ofDays(100)));
    tenant.turns().recordNow(turn.build());
    tenant.privacy().purge(Duration.ofDays(90));
  }

  /** Finds one error. A second opinion disagrees with its first, and a curator settles it. */
  private static void review(ReviewQueue queue) {
    Verdict verdict = SampleAgent.ERROR;
    while (queue.claim("reviewer") instanceof Claim.Granted granted) {
      queue.submit(granted.lease(), verdict);
      verdict = Verdict.of(Category.CORRECT);
    }
    var second = (Claim.Granted) queue.claim("colleague");
    String turnId = second.item().turn().id();
    queue.submit(second.lease(), Verdict.of(Category.INAPPROPRIATE_TONE));
    queue.settle(turnId, "curator", queue.seatsOf(turnId).get(0).verdict().orElseThrow());
  }

  private void curateAndRun() throws InterruptedException {
    String id = tenant.evals().list(Page.first(1)).items().get(0).id();
    EvalEdit.Builder edit =
        EvalEdit.builder()
            .checks(SampleAgent.CHECKS)
            .mustPass(true)
            .status(EvalCase.Status.APPROVED);
    tenant.evals().edit(id, edit.build(), "curator");
    agent.run("before", "I promise it for today.");
    agent.run("after", "It arrives tomorrow.");
    tenant.evalRuns().overrule("after", id, 2, false, "curator");
  }

  private void trainAndRollBack() {
    List<Example> seeds = new ArrayList<>();
    for (String day : List.of("today", "tomorrow", "on Monday", "on Friday", "this week")) {
      seeds.add(new Example("can I return it " + day, "returns"));
      seeds.add(new Example("will my parcel arrive " + day, "delivery"));
    }
    List<Example> labels =
        List.of(
            new Example("can I return this", "returns"),
            new Example("where is my parcel", "delivery"));
    agent.classifiers.train(seeds);
    agent.classifiers.calibrate(1, 0.9, labels);
    agent.classifiers.calibrate(1, 0.8, labels);
    agent.classifiers.useCalibration(1, 1);
    seeds.addAll(labels);
    agent.classifiers.activate(agent.classifiers.train(seeds).number());
    agent.classifiers.rollback();
  }
}
