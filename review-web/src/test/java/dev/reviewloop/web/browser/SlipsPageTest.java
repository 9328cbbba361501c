package dev.reviewloop.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reviewloop.verdict.Category;
import dev.reviewloop.verdict.Verdict;
import dev.reviewloop.web.Caller;
import dev.reviewloop.web.Role;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** Slips of the hand, lost replies and changes behind the reviewer's back. */
class SlipsPageTest extends InBrowser {
  private String start(int turns) {
    recordTurns(turns);
    tab.startReviewing();
    return tab.turnId();
  }

  @Test
  @Tag("slow")
  void afterAReloadTypingGoesOnWhereItStopped() {
    String id = start(2);
    tab.press("2", Keys.TAB, Keys.TAB, "so 1 us", Keys.ARROW_LEFT, Keys.ARROW_LEFT, "of");

    tab.reload();
    tab.press(" 1 s ");

    assertThat(tab.turnId()).isEqualTo(id);
    assertThat(tab.value("#note")).isEqualTo("so 1 of 1 s us");
  }

  @Test
  @Tag("slow")
  void lettersThatMissTheBoxDoNotCostTheDraft() {
    String id = start(2);
    tab.press("2", " is wrong", Keys.ESCAPE);

    tab.press("ss1");
    assertThat(seat(id).reviews()).isEmpty();
    assertThat(tab.text(".verdict")).contains("This leaves out what you typed");

    tab.pressWithControl(Keys.ENTER);
    assertThat(verdict(id).category()).isEqualTo(Category.CORRECT);
  }

  @Test
  void aDoubledKeyCountsOnce() {
    start(3);
    stopTheClock();

    tab.press("1");
    tab.press("1");
    tab.press("s");
    assertThat(loop.queue().progress().reviewed()).isEqualTo(1);

    tab.reload();
    stopTheClock();
    tab.press("22");
    assertThat(tab.value("#correction")).isEqualTo("Answer " + tab.turnId());
  }

  @Test
  void wordsTypedOutsideAnyBoxJudgeNothing() {
    start(2);
    stopTheClock();

    tab.press("ask us in 1 hour");

    assertThat(loop.queue().progress().reviewed()).isZero();
  }

  /** Makes every key as quick as the second of a double. */
  private void stopTheClock() {
    tab.script("performance.now = () => 1e9; Object.freeze(performance)");
  }

  @Test
  void undoReachesEarlierItemsAndTurnsAVerdictIntoASkip() {
    start(4);
    List<String> judged = new ArrayList<>();
    for (int i = 0; i < 3; i++) {
      judged.add(tab.turnId());
      now = now.plusSeconds(5);
      tab.press("1");
    }
    String held = tab.turnId();

    tab.press("u");
    tab.press("u");
    tab.reload();
    tab.press("u");
    assertThat(tab.turnId()).isEqualTo(judged.get(0));
    tab.press("s");

    assertThat(judged).map(id -> seat(id).verdict().isPresent()).containsExactly(false, true, true);
    assertThat(tab.turnId()).isEqualTo(held);
  }

  @Test
  @Tag("slow")
  void aVerdictWhoseReplyWasLostIsKnownToBeStored() {
    String id = start(2);
    lostReplies = "/verdict";

    tab.press("2", " not");
    tab.pressWithControl(Keys.ENTER);

    assertThat(tab.turnId()).isNotEqualTo(id);
    assertThat(tab.text("[role=alert], #unsent")).isBlank();
    assertThat(tab.text("#receipt")).contains("Wrong information");
  }

  @Test
  @Tag("slow")
  void aVerdictThatWasInDoubtIsNoUnsentDraftOnceTheServerAnswers() {
    String id = start(2);
    lostReplies = "/verdict";
    outage = "/verdicts/" + id;
    tab.press("2", " not");
    tab.pressWithControl(Keys.ENTER);
    assertThat(tab.text("[role=alert]")).contains("Not confirmed");

    outage = null;
    tab.reload();

    assertThat(tab.text("#unsent")).isEmpty();
    assertThat(seat(id).reviews()).hasSize(1);
  }

  @Test
  void verdictsAndSkipsAreFiledUnderTheGuidelineOnScreen() {
    loop.guidelines().publish("First");
    String judged = start(2);
    loop.guidelines().publish("Second");
    tab.press("1");
    String skipped = tab.turnId();
    loop.guidelines().publish("Third");
    tab.press("s");

    assertThat(List.of(judged, skipped))
        .map(id -> seat(id).review().orElseThrow().guidelineVersion())
        .containsExactly(1, 2);
  }

  @Test
  @Tag("slow")
  void aTabFilesNothingUnderSomeoneWhoSignedInLater() {
    caller = Caller.of("민지 K+", Role.ADMIN);
    String id = start(1);
    Caller first = caller;
    caller = Caller.of("ben", Role.ADMIN);

    tab.press("1");
    assertThat(tab.text("[role=alert]")).contains("This tab was opened as 민지 K+");
    assertThat(seat(id).reviews()).isEmpty();

    caller = first;
    tab.click("Try again");
    assertThat(seat(id).review().orElseThrow().reviewer()).isEqualTo(first.name());
  }

  @Test
  void aRefusalNamesTheFieldAsThePageDoes() {
    start(1);
    tab.press("2");
    tab.script("document.getElementById('true-intent').value = 'x'.repeat(201)");

    tab.pressWithControl(Keys.ENTER);

    assertThat(tab.text("[role=alert]"))
        .contains("The true intent is longer than the limit of 200 characters.");
  }

  @Test
  void aKnownTagIsPickedByAFewLettersAndIsNotLostWithoutEnter() {
    start(2);
    tab.press("2", Keys.TAB, "wrong fare,slip", Keys.ENTER, Keys.BACK_SPACE);
    tab.pressWithControl(Keys.ENTER);
    String id = tab.turnId();

    tab.press("t", "FAR");
    tab.await(() -> tab.text("#tag-results").startsWith("wrong fare"));
    tab.press(Keys.TAB, "Close call", Keys.ESCAPE, "1");

    assertThat(verdict(id).timeSpent(null))
        .isEqualTo(Verdict.of(Category.CORRECT).tags(List.of("wrong fare")).note("Close call"));
    assertThat(loop.tags().list()).hasSize(1);
  }

  @Test
  void anEmptyDatabaseSaysHowToGetTurnsInAndLateTurnsAreCounted() {
    tab.open("review");
    assertThat(tab.text(".empty")).contains("review import FILE", "/review/api/turns");

    record(turn("tomorrow").at(now.plusSeconds(86_400)));
    tab.press("n");
    assertThat(tab.text(".empty")).contains("1 turn is waiting", "dated ahead");
    assertThat(tab.text(".empty")).doesNotContain("Start now");
  }
}
