package dev.reviewloop.release;

import dev.reviewloop.ReviewLoop;
import dev.reviewloop.incident.IncidentRequest;
import dev.reviewloop.intent.Classifiers;
import dev.reviewloop.label.IntentQuery;
import dev.reviewloop.limit.Page;
import dev.reviewloop.meaning.Example;
import dev.reviewloop.queue.Claim;
import dev.reviewloop.queue.Lease;
import dev.reviewloop.queue.ReviewQueue;
import dev.reviewloop.tree.chat.ChatMode;
import dev.reviewloop.turn.Thumb;
import dev.reviewloop.verdict.Category;
import dev.reviewloop.verdict.Cause;
import dev.reviewloop.verdict.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Writes a release's sample database of generated text, as a host would. */
public final class SampleWriter {
  private SampleWriter() {}

  /** Takes a folder that holds {@code tree.json}, and adds {@code reviews.sqlite} to it. */
  public static void main(String[] folder) throws IOException, InterruptedException {
    String tree = Files.readString(Path.of(folder[0], "tree.json"));
    Path database = Files.createFile(Path.of(folder[0], "reviews.sqlite"));
    try (var shop = new SampleShop(database, 0)) {
      shop.loop.guidelines().publish("An answer is correct if it matches the order.");
      shop.loop
          .turns()
          .recordNow(
              SampleShop.turn(0, 0).toBuilder()
                  .id("erased")
                  .conversationId("erased-c")
                  .userId("leaver")
                  .build());
      shop.loop.privacy().eraseUser("leaver");
      shop.loop.turns().recordNow(SampleShop.fullTurn());
      shop.work(0);
      judge(shop.loop.queue());
      var evals = shop.loop.evals();
      evals.approve(evals.list(Page.first(1)).items().get(0).id(), "curator");
      train(shop.classifiers);
    }
    try (var shop = new SampleShop(database, 1)) {
      shop.work(1);
      shop.loop
          .incidents()
          .open(
              IncidentRequest.titled("Wrong dates")
                  .from(SampleShop.FIRST_MORNING)
                  .model("small")
                  .build(),
              "admin");
      shop.loop.feedback().give("d1-t3", "user-1", Thumb.DOWN);
      var intents = shop.loop.intents();
      var disliked =
          intents.list(
              IntentQuery.builder().feedback(Thumb.DOWN).predictedIntent("delivery").build(),
              Page.first(1));
      intents.label(disliked.items().get(0).id(), "hours", "reviewer");
      shop.loop.risks().pin(1);
      shop.recommender.recompute(
          ReviewLoop.DEFAULT_TENANT,
          List.of(List.of("soup"), List.of("soup"), List.of("soup", "salad")));
      shop.engine.trees().publish(tree);
      shop.engine.trees().setMode(ChatMode.HYBRID);
      shop.say("first");
      shop.say("second");
    }
    SampleAgentWriter.write(database, tree);
  }

  /** Gives a day's ten seats one error, one skip and eight correct answers. */
  private static void judge(ReviewQueue queue) {
    queue.submit(
        lease(queue),
        Verdict.of(Category.WRONG_INFORMATION)
            .cause(Cause.POLICY_CHANGED)
            .expected("It arrives tomorrow.")
            .timeSpent(Duration.ofSeconds(40)));
    queue.skip(lease(queue));
    for (int i = 0; i < 8; i++) {
      queue.submit(lease(queue), Verdict.of(Category.CORRECT));
    }
  }

  private static Lease lease(ReviewQueue queue) {
    return ((Claim.Granted) queue.claim("reviewer")).lease();
  }

  private static void train(Classifiers classifiers) {
    List<Example> seeds = new ArrayList<>();
    for (String day : List.of("today", "tomorrow", "on Monday", "on Friday", "this week")) {
      seeds.add(new Example("when do you close " + day, "hours"));
      seeds.add(new Example("will my parcel arrive " + day, "delivery"));
    }
    classifiers.calibrate(
        classifiers.train(seeds).number(),
        0.9,
        List.of(
            new Example("do you close late", "hours"),
            new Example("where is my parcel", "delivery")));
  }
}
