package dev.reviewloop.cli.demo;

import static java.util.Objects.requireNonNull;

import dev.reviewloop.ReviewLoop;
import dev.reviewloop.Tenant;
import dev.reviewloop.cli.storage.ForwardingStore;
import dev.reviewloop.internal.settings.SettingValues;
import dev.reviewloop.queue.BuildRequest;
import dev.reviewloop.queue.DailyQueue;
import dev.reviewloop.queue.QueueSettings;
import dev.reviewloop.store.Store;
import dev.reviewloop.turn.Turn;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;

/**
 * Four weeks in the life of a small shop's support bot. The traffic and the verdicts are generated,
 * from model-written text; the queues and the report are computed from them as from any others.
 */
public final class DemoHistory {
  /** What to tell anyone who is shown this history. */
  public static final String NOTICE =
      "The demo's traffic and verdicts are generated: its text is model-written, and its reviewers and its judge are simulated.";

  private static final String SETTINGS = "{\"measureShare\": 0.2, \"secondOpinions\": 10}";
  private static final int PAST_DAYS = 28;
  private static final int UNLABELLED_DAYS = 2;
  private static final LocalTime REVIEW_HOUR = LocalTime.of(18, 0);

  private DemoHistory() {}

  /**
   * Fills a tenant that has no queue yet, in UTC, with the measure slice and ten second opinions a
   * week, which it stores if the tenant has no settings. Each past day's queue is mostly reviewed,
   * and today's is built and open. The last days' intent items wait for labels. The store is left
   * open.
   *
   * @param seed the same seed and time give the same turns, queues and verdicts
   */
  public static void fill(Store store, String tenant, Instant now, long seed) {
    Script script = Script.load();
    var dice = new Dice(seed);
    var traffic = new Traffic(script, dice);
    LocalDate today = LocalDate.ofInstant(now, ZoneOffset.UTC);
    var clock = new AtomicReference<>(reviewHourOf(today.minusDays(PAST_DAYS + 1)));
    try (var loop =
        ReviewLoop.builder()
            .store(ForwardingStore.borrowed(store))
            .settings(SettingValues.parse(SETTINGS).queue(QueueSettings.defaults()))
            .clock(() -> requireNonNull(clock.get()))
            .build()) {
      var shop = loop.tenant(tenant);
      var team = new SimulatedTeam(shop.queue(), shop.evals(), shop.intents(), dice);
      if (shop.settings().current().version() == 0) {
        shop.settings().publish(SETTINGS, "simulated-admin");
      }
      shop.guidelines().publish(script.guideline());
      script.tags().forEach(shop.tags()::add);
      var judge = new SimulatedJudge(loop, tenant);
      var evals = new SimulatedEvals(shop);
      var tree = new DemoTree();
      tree.publish(store, shop, () -> requireNonNull(clock.get()));
      for (int daysAgo = PAST_DAYS; daysAgo >= 0; daysAgo--) {
        // A queue's traffic starts the evening before, so today's is full even just after midnight.
        LocalDate day = today.minusDays(daysAgo);
        Instant cutoff = daysAgo == 0 ? now : reviewHourOf(day);
        Map<String, Answer> answers =
            traffic.between(reviewHourOf(day.minusDays(1)), cutoff, Conditions.on(day, today));
        clock.set(cutoff);
        record(shop, answers.values().stream().map(Answer::turn).map(tree::routed).toList());
        judge.work(daysAgo, answers.values());
        DailyQueue queue = shop.queue().build(BuildRequest.builder().seed(dice.seed()).build());
        if (daysAgo > 0) {
          team.review(queue, answers);
          evals.curate(queue);
        }
        if (daysAgo > UNLABELLED_DAYS) {
          team.label(answers);
        }
        if (daysAgo % 7 == 4) {
          team.curate();
        }
      }
      evals.run(now, clock::set);
    }
  }

  /** Thumbs come after their turns, as they do from a chat page. */
  private static void record(Tenant shop, List<Turn> turns) {
    shop.turns()
        .recordAll(turns.stream().map(turn -> turn.toBuilder().feedback(null).build()).toList());
    for (Turn turn : turns) {
      turn.feedback()
          .ifPresent(thumb -> shop.feedback().give(turn.id(), turn.userId().orElse(null), thumb));
    }
  }

  private static Instant reviewHourOf(LocalDate day) {
    return day.atTime(REVIEW_HOUR).toInstant(ZoneOffset.UTC);
  }
}
