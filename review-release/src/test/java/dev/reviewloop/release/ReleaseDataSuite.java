package dev.reviewloop.release;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reviewloop.ReviewLoop;
import dev.reviewloop.incident.Incident;
import dev.reviewloop.label.IntentQuery;
import dev.reviewloop.limit.Page;
import dev.reviewloop.queue.Claim;
import dev.reviewloop.queue.DailyQueue;
import dev.reviewloop.report.Coverage;
import dev.reviewloop.scoring.RiskModel;
import dev.reviewloop.tree.chat.Card;
import dev.reviewloop.tree.chat.ChatMode;
import dev.reviewloop.tree.chat.Frame;
import dev.reviewloop.turn.Thumb;
import dev.reviewloop.turn.Turn;
import dev.reviewloop.verdict.Category;
import dev.reviewloop.verdict.Cause;
import dev.reviewloop.verdict.Guideline;
import dev.reviewloop.verdict.Review;
import dev.reviewloop.verdict.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * What a release stored opens, says the same, and takes more work. Every sample has these kinds.
 */
abstract class ReleaseDataSuite {
  static final LocalDate FIRST_DAY = LocalDate.of(2026, 3, 2);

  private final Path sample;
  Path database;
  SampleShop shop;
  ReviewLoop loop;

  ReleaseDataSuite(String version) {
    sample = Path.of("src/test/resources", version);
  }

  @BeforeEach
  void openACopy(@TempDir Path folder) throws IOException {
    database = Files.copy(sample.resolve("reviews.sqlite"), folder.resolve("copy.sqlite"));
    shop = new SampleShop(database, 2);
    loop = shop.loop;
  }

  @AfterEach
  void close() {
    shop.close();
  }

  @Test
  void turnsKeepEveryField() {
    assertThat(loop.turns().find("full")).contains(SampleShop.fullTurn());
    for (int number = 0; number < 20; number++) {
      assertThat(loop.turns().find("d0-t" + number)).contains(SampleShop.turn(0, number));
    }
    assertThat(loop.turns().before("d0-t1", 5)).containsExactly(SampleShop.turn(0, 0));
  }

  @Test
  void queuesKeepTheirVerdicts() {
    DailyQueue first = loop.queue().find(FIRST_DAY).orElseThrow();
    assertThat(first.turns()).isEqualTo(21);
    assertThat(first.seed()).isEqualTo(1);
    assertThat(first.seats())
        .hasSize(10)
        .allSatisfy(
            seat -> {
              assertThat(seat.review().map(Review::reviewer)).contains("reviewer");
              assertThat(seat.review().map(Review::guidelineVersion)).contains(1);
              assertThat(seat.item().score().signals()).isNotEmpty();
            });
    assertThat(first.seats().get(0).verdict())
        .contains(
            Verdict.of(Category.WRONG_INFORMATION)
                .cause(Cause.POLICY_CHANGED)
                .expected("It arrives tomorrow.")
                .timeSpent(Duration.ofSeconds(40)));
    Coverage coverage = loop.reports().between(FIRST_DAY, FIRST_DAY).coverage();
    assertThat(coverage.reviewed()).isEqualTo(9);
    assertThat(coverage.skipped()).isEqualTo(1);
  }

  @Test
  void theNextQueueTakesOnlyNewTurnsAndCanBeReviewed() {
    DailyQueue next = shop.work(2);
    assertThat(next.turns())
        .as("twenty new turns, and two chats since the last queue")
        .isEqualTo(22);
    var granted = (Claim.Granted) loop.queue().claim("newcomer");
    assertThat(loop.queue().submit(granted.lease(), Verdict.of(Category.CORRECT)).isStored())
        .isTrue();
    assertThat(loop.reports().latest().coverage().reviewed()).isEqualTo(10);
  }

  @Test
  void theEvalCaseIsStillApprovedAndCanBeRejected() {
    assertThat(loop.evals().approved())
        .singleElement()
        .satisfies(
            stored -> {
              assertThat(stored.expectedOutput()).isEqualTo("It arrives tomorrow.");
              assertThat(stored.input())
                  .isEqualTo(loop.turns().find(stored.turnId()).orElseThrow().message());
              assertThat(stored.curator()).contains("curator");
              assertThat(loop.evals().reject(stored.id(), "newcomer")).isPresent();
            });
    assertThat(loop.evals().approved()).isEmpty();
  }

  @Test
  void intentItemsKeepTheirLabelsAndTakeMore() {
    assertThat(
            loop.intents()
                .list(IntentQuery.builder().labelled(true).build(), Page.first(9))
                .items())
        .singleElement()
        .satisfies(
            item -> {
              assertThat(item.turnId()).contains("d1-t3");
              assertThat(item.feedback()).contains(Thumb.DOWN);
              assertThat(item.trueIntent()).contains("hours");
            });
    loop.intents()
        .label(loop.intents().today().groups().get(0).first().id(), "delivery", "newcomer");
    assertThat(loop.intents().stats().labelled()).isEqualTo(2);
  }

  @Test
  void theClassifierPredictsAndLearnsFromTheStoredLabel() {
    assertThat(shop.classifiers.live().classify("when do you close").intent()).isEqualTo("hours");
    assertThat(shop.classifiers.live().classify("will my parcel arrive").intent())
        .isEqualTo("delivery");
    assertThat(shop.classifiers.examples(1)).hasSize(10);
    assertThat(shop.classifiers.calibration(1).orElseThrow().overall().labels()).isEqualTo(2);
    assertThat(shop.classifiers.reseed(true, (stage, done) -> {}).newLabels()).isEqualTo(1);
  }

  @Test
  void theScorerIsStillPinned() {
    assertThat(loop.risks().pinned()).hasValue(1);
    RiskModel model = loop.risks().current().orElseThrow();
    assertThat(model.day()).isEqualTo(FIRST_DAY);
    assertThat(model.weights()).containsKey("handoff");
  }

  @Test
  void theIncidentIsStillOpenAndCanBeClosed() {
    Incident incident = loop.incidents().find(1).orElseThrow();
    assertThat(incident.isOpen()).isTrue();
    assertThat(incident.request().title()).isEqualTo("Wrong dates");
    assertThat(incident.turns()).isEqualTo(40);
    assertThat(loop.incidents().close(1, "newcomer").orElseThrow().isOpen()).isFalse();
  }

  @Test
  void theGuidelineStandsUntilTheNext() {
    assertThat(loop.guidelines().current())
        .isEqualTo(Guideline.of(1, "An answer is correct if it matches the order."));
    assertThat(loop.guidelines().publish("Be brief.").version()).isEqualTo(2);
  }

  @Test
  void theConversationGoesOnWithItsTreeStateAndRecommendations() {
    assertThat(shop.engine.trees().mode()).isEqualTo(ChatMode.HYBRID);
    assertThat(text(shop.say("second"))).as("a retry").isEqualTo("Question 2.");
    List<Frame> third = shop.say("third");
    assertThat(text(third)).isEqualTo("Question 3.");
    assertThat(third.stream().flatMap(frame -> frame.cards().stream()).map(Card::productId))
        .startsWith("soup");
  }

  @Test
  void theTreeFileIsStillValid() throws IOException {
    String tree = Files.readString(sample.resolve("tree.json"));
    assertThat(shop.engine.trees().json(1)).contains(tree);
    assertThat(shop.engine.trees().publish(tree).number()).isEqualTo(2);
    assertThat(shop.engine.rehearse(ReviewLoop.DEFAULT_TENANT, tree).say("Hello").reply())
        .isEqualTo("Question 1.");
  }

  @Test
  void anErasedUserStaysErasedAndAnotherCanBe() {
    Turn again =
        SampleShop.turn(0, 0).toBuilder()
            .id("again")
            .conversationId("again-c")
            .userId("leaver")
            .build();
    assertThat(loop.turns().recordAll(List.of(again)).stored()).isZero();
    assertThat(loop.turns().find("erased")).isEmpty();
    assertThat(loop.privacy().eraseUser("full-user").turns()).isEqualTo(1);
  }

  private static String text(List<Frame> frames) {
    return frames.stream().map(Frame::text).collect(Collectors.joining());
  }
}
