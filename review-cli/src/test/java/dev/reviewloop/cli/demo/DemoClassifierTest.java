package dev.reviewloop.cli.demo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reviewloop.ReviewLoop;
import dev.reviewloop.intent.Classifiers;
import dev.reviewloop.store.Store;
import dev.reviewloop.tree.ChatEngine;
import java.time.Instant;
import org.junit.jupiter.api.Test;

class DemoClassifierTest {
  @Test
  void itHasEveryIntentThatTheDemosTreeBranchesOn() {
    Store store = Store.inMemory();
    DemoHistory.fill(store, "default", Instant.parse("2026-03-25T11:30:00Z"), 1);
    Classifiers classifiers = Classifiers.builder(store).build();
    try (ReviewLoop loop = ReviewLoop.builder().store(store).build();
        ChatEngine engine =
            ChatEngine.builder(store, name -> loop.turns())
                .classifier(classifiers.live())
                .build()) {
      DemoClassifier.train(loop.tenant("default"), classifiers);

      assertThat(classifiers.calibration(1).orElseThrow().readyIntents()).isNotEmpty();
      assertThat(engine.trees().intents().orElseThrow()).contains("talk_to_person");
      assertThat(engine.trees().validate(engine.trees().json(1).orElseThrow()).warnings())
          .isEmpty();
    }
  }
}
