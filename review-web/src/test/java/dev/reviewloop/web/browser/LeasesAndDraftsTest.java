package dev.reviewloop.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reviewloop.verdict.Category;
import dev.reviewloop.verdict.Verdict;
import dev.reviewloop.web.Caller;
import dev.reviewloop.web.Role;
import java.time.Duration;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class LeasesAndDraftsTest extends InBrowser {
  private static final String DRAFT = "Closed on Sundays";

  private String startADraft() {
    recordTurns(2);
    tab.startReviewing();
    tab.press("2");
    tab.retype(DRAFT);
    return tab.turnId();
  }

  @Test
  @Tag("slow")
  void aFailedSubmitKeepsTheDraftAcrossAReload() {
    String id = startADraft();
    outage = "/verdict";

    tab.pressWithControl(Keys.ENTER);
    assertThat(tab.text("[role=alert]")).contains("Not saved", "Try again");
    assertThat(tab.value("#correction")).isEqualTo(DRAFT);

    outage = null;
    tab.reload();
    tab.pressWithControl(Keys.ENTER);
    assertThat(verdict(id).timeSpent(null))
        .isEqualTo(Verdict.of(Category.WRONG_INFORMATION).expected(DRAFT));
  }

  @Test
  void aLostLeaseKeepsTheDraftAndOffersTheNextItem() {
    String id = startADraft();
    now = now.plus(Duration.ofMinutes(20));
    assertThat(claimAs("ben").item().turn().id()).isEqualTo(id);

    tab.pressWithControl(Keys.ENTER);
    assertThat(tab.text("[role=alert]")).contains("gone to someone else", "Next item");
    assertThat(tab.value("#correction")).isEqualTo(DRAFT);
    assertThat(seat(id).reviews()).isEmpty();

    tab.press("n");
    assertThat(tab.turnId()).isNotEqualTo(id);
    tab.reload();
    tab.find("#unsent summary").click();
    assertThat(tab.text("#unsent")).contains("Question " + id, DRAFT);
    tab.click("Discard draft");
    assertThat(tab.text("#unsent")).isEmpty();
  }

  @Test
  @Tag("slow")
  void anItemThatAnotherTabGaveBackIsStillJudged() {
    String id = startADraft();
    loop.queue().release(claimAs("ana").lease());

    tab.pressWithControl(Keys.ENTER);

    assertThat(verdict(id).expected()).contains(DRAFT);
  }

  @Test
  @Tag("slow")
  void aPageLeftOpenForDaysStillSubmitsThoughAColleagueHadTheItemMeanwhile() {
    String id = startADraft();
    now = now.plus(Duration.ofMinutes(20));
    assertThat(claimAs("ben").item().turn().id()).isEqualTo(id);
    now = now.plus(Duration.ofDays(2));
    record(turn("later"));
    loop.queue().build();

    tab.pressWithControl(Keys.ENTER);

    assertThat(verdict(id).expected()).contains(DRAFT);
    assertThat(tab.turnId()).isEqualTo("later");
  }

  @Test
  @Tag("slow")
  void aVerdictWhoseReplyWasLostCanBeReplaced() {
    String id = startADraft();
    caller = Caller.of("ana", Role.REVIEWER);
    loop.queue().submit(claimAs("ana").lease(), Verdict.of(Category.CORRECT));

    tab.pressWithControl(Keys.ENTER);
    tab.click("Replace it with mine");

    assertThat(verdict(id).expected()).contains(DRAFT);
  }

  @Test
  @Tag("slow")
  void aCorrectionUnderWayOutlivesAReload() {
    recordTurns(2);
    tab.startReviewing();
    String id = tab.turnId();
    tab.press("1");
    tab.press("u", "2");
    tab.retype(DRAFT);

    tab.reload();
    tab.pressWithControl(Keys.ENTER);

    assertThat(verdict(id).expected()).contains(DRAFT);
  }

  @Test
  void activityRenewsTheLease() {
    String id = startADraft();
    now = now.plus(Duration.ofMinutes(10));
    tab.idle(Duration.ofMinutes(10));

    tab.press(".");

    tab.await(() -> seat(id).isHeldAt(now.plus(Duration.ofMinutes(14))));
    now = now.plus(Duration.ofMinutes(10));
    assertThat(claimAs("ben").item().turn().id()).isNotEqualTo(id);
  }

  @Test
  void anUntouchedItemIsGivenBackOnLeavingThePage() {
    recordTurns(1);
    tab.startReviewing();

    tab.find("a[href='#/dashboard']").click();

    tab.await(() -> seat("t0").hold().isEmpty());
    assertThat(claimAs("ben").item().turn().id()).isEqualTo("t0");
  }

  @Test
  @Tag("slow")
  void whenTheNextItemFailsToLoadNoKeyJudgesAnything() {
    recordTurns(2);
    tab.startReviewing();
    outage = "/claim";

    tab.press("1");
    tab.press("1");
    assertThat(loop.queue().progress().reviewed()).isEqualTo(1);

    outage = null;
    tab.click("Try again");
    assertThat(seat(tab.turnId()).reviews()).isEmpty();
  }

  @Test
  void anEmptyQueueSaysWhy() {
    tab.startReviewing();
    assertThat(tab.text(".empty")).contains("Nothing to review yet");

    recordTurns(1);
    claimAs("ben");
    tab.press("n");
    assertThat(tab.text(".empty")).contains("Colleagues have the last items");
  }
}
