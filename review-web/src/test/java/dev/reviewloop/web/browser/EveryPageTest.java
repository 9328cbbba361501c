package dev.reviewloop.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reviewloop.turn.Alternative;
import dev.reviewloop.turn.Passage;
import dev.reviewloop.turn.ToolCall;
import dev.reviewloop.turn.Turn;
import dev.reviewloop.verdict.Category;
import dev.reviewloop.verdict.Verdict;
import dev.reviewloop.web.Caller;
import dev.reviewloop.web.Role;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;

class EveryPageTest extends InBrowser {
  @ParameterizedTest
  @CsvSource({
    "VIEWER, dashboard classifiers, review intents curation incidents",
    "REVIEWER, review dashboard intents classifiers, curation incidents",
    "ADMIN, review dashboard intents curation classifiers incidents, trees"
  })
  void onlyThePagesOfTheCallersRoleAreOffered(Role role, String offered, String withheld) {
    caller = Caller.of("ana", role);

    tab.open("curation");

    assertThat(tab.pages())
        .containsSubsequence(offered.split(" "))
        .doesNotContain(withheld.split(" "));
    assertThat(tab.text("[role=alert]")).isEmpty();
  }

  @Test
  void aUserOfTheBotHasNoPages() {
    caller = Caller.of("ana", Role.USER);

    tab.open("curation");

    assertThat(tab.texts("#pages a, #pages button")).isEmpty();
    assertThat(tab.text("main")).contains("No pages for you yet");
  }

  @Test
  void anAdminSeesAtMostFiveEntriesAndOpensAGroupByKeyboard() {
    caller = Caller.of("ana", Role.ADMIN);
    tab.open("dashboard");
    List<String> closed = menu();
    assertThat(closed)
        .hasSizeLessThanOrEqualTo(5)
        .startsWith("Review")
        .endsWith("Improve", "Operate");

    tab.find("#pages .group button").sendKeys(Keys.ENTER);
    assertThat(menu()).contains("Intents", "Curation").doesNotContain("Incidents");
    tab.press(Keys.ESCAPE);
    assertThat(menu()).isEqualTo(closed);

    tab.press(Keys.ENTER, Keys.TAB, Keys.ENTER);
    tab.await(() -> tab.text("h1").equals("Intents"));
    assertThat(menu()).isEqualTo(closed);
    assertThat(tab.text("#pages button[aria-current]")).isEqualTo("Improve");
  }

  @Test
  void markupInAnyTextShowsAsText() {
    caller = Caller.of(markup("caller"), Role.ADMIN);
    loop.guidelines().publish(markup("guideline"));
    record(markedUp("t0", "model"));
    loop.queue().build(); // In a draw of its own, each turn is in the random slice.
    record(markedUp("t1", "other model").at(now.minusSeconds(3000)));
    loop.queue().build();

    tab.startReviewing();
    assertShownAsText(
        "caller",
        "guideline",
        "message",
        "response",
        "intent",
        "passage",
        "source",
        "tool",
        "arguments",
        "result",
        "skill",
        "channel",
        "version",
        "attribute",
        "value");
    tab.open("intents");
    tab.press("n");
    assertShownAsText("message", "response", "intent", "alternative");

    Verdict wrong =
        Verdict.of(Category.WRONG_INFORMATION)
            .expected(markup("expected"))
            .trueIntent(markup("label"));
    loop.queue().submit(claimAs(caller.name()).lease(), wrong);
    loop.queue().submit(claimAs(caller.name()).lease(), wrong);
    tab.open("curation");
    assertShownAsText("message", "response", "passage", "caller");
    assertThat(tab.value("#case-expected")).isEqualTo(markup("expected"));
    tab.open("curation/guideline");
    assertThat(tab.value("#guideline")).isEqualTo(markup("guideline"));
    tab.open("dashboard");
    assertShownAsText("model", "other model", "intent", "label");
  }

  @Test
  @Tag("slow")
  void noPageIsWiderThanAPhone() {
    String unbroken = "x".repeat(150);
    caller = Caller.of(unbroken, Role.ADMIN);
    for (String id : List.of("t0", "t1")) {
      record(
          turn(id)
              .message(unbroken + id)
              .response(unbroken)
              .intent(unbroken)
              .model(unbroken + id)
              .error(true));
    }
    loop.queue()
        .submit(claimAs("ben").lease(), Verdict.of(Category.WRONG_INFORMATION).expected("No"));
    tab.devTools(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", 360, "height", 740, "deviceScaleFactor", 1, "mobile", false));
    try {
      tab.open("dashboard");
      assertThat(menu()).containsExactly("Dashboard");
      tab.find("#pages > button").click();
      assertThat(menu()).hasSize(1 + tab.pages().size());
      for (String page : tab.pages()) {
        tab.open(page);
        if (page.equals("review")) {
          tab.press("n");
        }
        assertThat(
                tab.script(
                    "const root = document.documentElement; return root.scrollWidth - root.clientWidth"))
            .as(page)
            .isEqualTo(0L);
      }
    } finally {
      tab.devTools("Emulation.clearDeviceMetricsOverride", Map.of());
    }
  }

  /** The entries of the menu that are in view. */
  private List<String> menu() {
    return tab.texts("#pages a > span, #pages button").stream()
        .filter(text -> !text.isEmpty())
        .toList();
  }

  private static String markup(String name) {
    return "</textarea><mark title=\"x\">" + name + " &amp;</mark>";
  }

  private Turn.Builder markedUp(String id, String model) {
    return turn(id)
        .conversationId(markup("conversation"))
        .message(markup("message"))
        .response(markup("response"))
        .intent(markup("intent"))
        .confidence(0.5)
        .alternatives(List.of(new Alternative(markup("alternative"), 0.48)))
        .retrieved(List.of(Passage.of(markup("passage")).withSource(markup("source"))))
        .toolCalls(
            List.of(
                ToolCall.of(markup("tool"))
                    .withArguments(markup("arguments"))
                    .withResult(markup("result"))
                    .withError(true)))
        .skills(List.of(markup("skill")))
        .channel(markup("channel"))
        .model(markup(model))
        .promptVersion(markup("version"))
        .attribute(markup("attribute"), markup("value"));
  }

  private void assertShownAsText(String... names) {
    assertThat((String) tab.script("return document.body.textContent"))
        .contains(Stream.of(names).map(EveryPageTest::markup).toList());
    assertThat(tab.texts("mark")).isEmpty();
  }
}
