package dev.reviewloop.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reviewloop.eval.EvalCase;
import dev.reviewloop.limit.Page;
import dev.reviewloop.verdict.Category;
import dev.reviewloop.verdict.Resolution;
import dev.reviewloop.verdict.Review;
import dev.reviewloop.verdict.Verdict;
import dev.reviewloop.web.Caller;
import dev.reviewloop.web.Role;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

class ConversationsPageTest extends InBrowser {
  private static final Verdict WRONG = Verdict.of(Category.WRONG_INFORMATION);

  @BeforeEach
  void talk() {
    loop.turns().recordAll(AirlineTurns.endingBefore(now.minusSeconds(3600)));
    record(
        turn("bags")
            .conversationId("other")
            .userId("kim")
            .message("<mark>환불</mark> for my BAG?")
            .response("A handbag counts.")
            .handoff(true)
            .attribute("plan", "a&b=c?"));
  }

  private List<String> listed() {
    return List.of(
        tab.evaluate("[...document.querySelectorAll('.hit')].map(a => a.dataset.id).join()")
            .split(","));
  }

  /** A link's new address is followed a moment after its click. */
  private void follow(String selector, BooleanSupplier arrived) {
    tab.find(selector).click();
    tab.await(() -> arrived.getAsBoolean() && tab.texts("[aria-busy=true]").isEmpty());
  }

  private void awaitTurn(String id) {
    tab.await(() -> !tab.texts("[data-turn=" + id + "][aria-busy=false]").isEmpty());
  }

  @Test
  void aSearchAndItsFiltersAreInTheAddress() {
    watched.takeWrites();
    tab.open("conversations");
    assertThat(tab.text(".hits > p")).isEqualTo("4 turns in 2 conversations");

    tab.press("/");
    tab.press("bag 환불", Keys.ENTER);
    assertThat(tab.texts(".hit .found")).containsExactly("환불", "BAG");
    assertThat(tab.text(".hit")).contains("<mark>", "Handed over");

    tab.click("Filters");
    tab.find("#filter-attributeName").sendKeys("plan");
    tab.find("#filter-attributeValue").sendKeys("a&b=c?");
    tab.find("#filter-userId").sendKeys("kim ");
    tab.click("Apply");
    tab.reload();
    assertThat(tab.texts(".filter-chips .chip bdi"))
        .containsExactlyInAnyOrder("“bag 환불”", "User: kim", "plan: a&b=c?");
    assertThat(listed()).containsExactly("bags");

    follow(".shortcut", () -> tab.shown(".hits").contains("Nothing matches"));
    tab.script("history.back()");
    tab.await(() -> listed().equals(List.of("bags")));
    assertThat(watched.takeWrites()).isEmpty();
  }

  @Test
  void aWrongAddressSaysWhatIsWrong() {
    tab.open("conversations?thumb=sideways&open=nope");

    assertThat(tab.shown("main")).contains("Thumb: Sideways", "must be one of", "No such turn");
  }

  @Test
  @Tag("slow")
  void aLongListComesAPageAtATime() {
    recordTurns(50);
    tab.open("conversations");
    assertThat(listed()).hasSize(50);

    tab.click("Show more");

    assertThat(listed()).hasSize(54).doesNotHaveDuplicates();
  }

  @Test
  void aVerdictSurvivesALostReplyAndCanBeChangedAndWithdrawn() {
    tab.open("conversations?conversationId=trip");
    tab.press("j");
    awaitTurn("finds");
    tab.find(".mark[data-id=misquotes]").click();
    awaitTurn("misquotes");
    tab.press("2");
    tab.retype("RL212 costs $248.");
    tab.reload();

    lostReplies = "/spot-checks/turns/misquotes";
    tab.click("Submit");
    assertThat(tab.text(".answer-card [role=alert]")).contains("Not confirmed");
    lostReplies = null;
    tab.click("Try again");
    assertThat(tab.isInView(".answer-card .saved")).isTrue();
    assertThat(tab.text(".hit[aria-current]")).contains("Wrong information");
    assertThat(loop.evals().list(Page.first(9)).items())
        .extracting(EvalCase::expectedOutput)
        .containsExactly("RL212 costs $248.");

    tab.press("1");
    assertThat(loop.spotChecks().ofTurn("misquotes"))
        .as("no key replaces a verdict unasked")
        .hasSize(1);
    tab.click("Change");
    assertThat(tab.value("#correction")).isEqualTo("RL212 costs $248.");
    tab.click("Correct");
    tab.click("Withdraw");
    assertThat(tab.texts(".answer-card .history .badge"))
        .containsExactly("Withdrawn", "Correct", "Wrong information");
  }

  @Test
  @Tag("slow")
  void aColleaguesWordIsShownAndNotOverwritten() {
    tab.open("conversations?open=pretends");
    loop.spotChecks().judge("pretends", "ben", WRONG.note("<mark>The card had expired</mark>"));
    loop.spotChecks().resolve("trip", Resolution.of(true, "ben"));

    tab.press("1");
    assertThat(tab.text(".answer-card")).contains("Not saved", "<mark>The card had expired</mark>");
    tab.click("Use mine instead");
    assertThat(loop.spotChecks().ofTurn("pretends"))
        .extracting(Review::reviewer)
        .containsExactly("ben", "ana");

    loop.spotChecks().resolve("trip", Resolution.of(true, "cy"));
    tab.find(".outcome-card summary").click();
    tab.find("#outcome-tags").sendKeys("false claim", Keys.TAB, "Flight unchanged");
    tab.click("Not resolved");
    assertThat(tab.text(".outcome-card")).contains("Not saved", "cy");
    tab.click("Use mine instead");
    assertThat(loop.spotChecks().ofConversation("trip"))
        .hasSize(3)
        .endsWith(
            Resolution.of(false, "ana")
                .tags(List.of("false claim"))
                .note("Flight unchanged")
                .at(now));
  }

  @Test
  void anOpenSeatHidesOthersVerdictsAndStaysOpen() {
    loop.queue().build();
    loop.spotChecks().judge("bags", "ben", WRONG.tags(List.of("secret")));

    tab.open("conversations?open=bags");
    assertThat(tab.shown("main"))
        .contains("You may still judge it")
        .doesNotContain("ben", "secret");
    tab.press("1");
    tab.click("Use mine instead");

    assertThat(loop.spotChecks().ofTurn("bags")).hasSize(2);
    assertThat(seat("bags").reviews()).isEmpty();
  }

  @Test
  @Tag("slow")
  void aFilterBecomesAnIncident() {
    tab.open("conversations?handoff=true");

    tab.click("Open an incident");
    tab.click("Open it");

    tab.await(
        () -> tab.shown("h1").equals("Incidents") && tab.shown("main").contains("Handed over"));
    assertThat(loop.incidents().list(Page.first(9)).items())
        .singleElement()
        .satisfies(incident -> assertThat(incident.turns()).isOne());
  }

  @Test
  void anAdminExportsAFilter(@TempDir Path folder) throws IOException {
    caller = Caller.of("cy", Role.CURATOR);
    tab.open("conversations?handoff=true");
    assertThat(tab.texts(".bar button")).containsExactly("Search", "Filters");

    caller = Caller.of("ana", Role.ADMIN);
    tab.reload();
    tab.devTools(
        "Page.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", folder.toString()));
    tab.click("Export");
    tab.click("Download");
    tab.await(() -> folder.resolve("turns.csv").toFile().length() > 0);
    assertThat(Files.readString(folder.resolve("turns.csv")))
        .contains("환불")
        .doesNotContain("QX7R2M");
  }

  @Test
  @Tag("slow")
  void aPhoneShowsTheListOrTheConversation() {
    tab.devTools(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", 360, "height", 740, "deviceScaleFactor", 1, "mobile", false));
    try {
      tab.open("conversations");
      tab.find(".hit[data-id=misquotes]").click();
      awaitTurn("misquotes");
      assertThat(tab.shown(".hits")).isEmpty();
      assertThat(tab.isInView(".marked .speaker")).isTrue();
      assertThat(tab.evaluate("document.documentElement.scrollWidth <= innerWidth"))
          .isEqualTo("true");

      follow(".back", () -> !tab.shown(".hits").isEmpty());
      assertThat(tab.isInView(".hit[data-id=misquotes]")).isTrue();
    } finally {
      tab.devTools("Emulation.clearDeviceMetricsOverride", Map.of());
    }
  }
}
