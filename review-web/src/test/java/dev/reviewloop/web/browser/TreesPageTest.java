package dev.reviewloop.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reviewloop.tree.ChatEngineBuilder;
import dev.reviewloop.tree.chat.ChatMode;
import dev.reviewloop.tree.definition.TreeVersion;
import dev.reviewloop.verdict.Category;
import dev.reviewloop.verdict.Verdict;
import dev.reviewloop.web.Caller;
import dev.reviewloop.web.Role;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class TreesPageTest extends OnTreesPage {
  private static final String DEFAULT =
      """
      {"nodes": [{"id": "start", "type": "entry", "next": "hi"}, {"id": "hi", "type": "reply", "text": "Hi"}]}""";

  @Override
  ChatEngineBuilder configureEngine(ChatEngineBuilder builder) {
    return builder.defaultTree(DEFAULT);
  }

  private int active() {
    return engine.trees().versions().stream()
        .filter(TreeVersion::active)
        .findFirst()
        .orElseThrow()
        .number();
  }

  private void greetWith(String greeting) {
    tab.find(node("hi") + " .face").click();
    tab.find("#node-text").click();
    tab.retype(greeting);
  }

  @Test
  void onlyAnAdminIsOfferedThePage() {
    tab.open("trees");
    assertThat(tab.pages()).contains("trees");

    caller = Caller.of("ana", Role.CURATOR);
    tab.open("trees");
    assertThat(tab.pages()).contains("curation").doesNotContain("trees");
  }

  @Test
  void aTurnsPathShowsInReviewAndItsVerdictOnTheGraphAndDashboard() {
    engine.trees().publish(TREE);
    record(turn("t").nodePath(List.of("start", "count", "again", "<mark>hi")).error(true));
    tab.startReviewing();
    assertThat(tab.text(".marked .path")).isEqualTo("Path: start → count → again → <mark>hi");
    loop.queue().submit(claimAs("ana").lease(), Verdict.of(Category.WRONG_INFORMATION));

    tab.open("trees");
    assertThat(tab.text("[data-node=again] .traffic")).contains("1 turn, 1 failed", "1 of 1 wrong");
    assertThat(tab.text("[data-node=order]")).doesNotContain("turn", "wrong");
    assertThat(tab.texts("mark")).isEmpty();

    tab.open("dashboard");
    assertThat(tab.text(".reports"))
        .containsPattern("(?s)Errors at each tree node.*<mark>hi\\s+1 of 1");
  }

  @Test
  void aTrialMarksItsPathAndRunsNoSideEffect() {
    engine.trees().publish(TREE);
    tab.open("trees");

    say("<mark>one");
    assertThat(tab.texts(".node.on-path .name"))
        .containsExactly("start", "count", "again", "<mark>hi");
    say("two");
    assertThat(tab.texts(".node.on-path .name")).contains("order");
    assertThat(tab.texts(".link.on-path")).hasSize(4);
    assertThat(tab.texts("#trial .bot .prose")).containsExactly("Hello <mark>one", "Hello two");
    assertThat(cancelled).isEmpty();

    tab.click("Start again");
    assertThat(tab.texts(".on-path")).isEmpty();
  }

  @Test
  @Tag("slow")
  void aDraftOutlastsAGuestsFirstMessageAndADiscard() {
    engine.trees().setMode(ChatMode.HYBRID);
    tab.open("trees");
    greetWith("Welcome");
    String draft = text();

    chat("hello");
    tab.reload();
    assertThat(tab.text("#shown")).contains("Version 1", "Draft");
    assertThat(text()).isEqualTo(draft);

    tab.click("Discard changes");
    assertThat(text()).isEqualTo(DEFAULT);
    tab.click("Bring them back");
    assertThat(text()).isEqualTo(draft);

    engine.trees().publish(TREE);
    tab.reload();
    tab.click("Open the draft");
    assertThat(text()).isEqualTo(draft);
  }

  @Test
  void publishingShowsTheDifferenceAndTheReplayAndSurvivesALostReply() {
    engine.trees().setMode(ChatMode.HYBRID);
    chat("<mark>hello");
    tab.open("trees");
    greetWith("Welcome");
    leave("hi", "next", "Reply");
    tab.press("<mark>How can I help?");

    tab.click("Publish…");
    assertThat(tab.texts("#difference del")).containsExactly("Hi");
    assertThat(tab.texts("#difference ins"))
        .containsExactly("Welcome", "reply", "<mark>How can I help?");
    assertThat(tab.text("#replay"))
        .contains("1 of 1 recorded turn", "start → hi → reply", "<mark>hello");
    assertThat(active()).isOne();

    lostReplies = "/conversation-trees";
    tab.click("Publish now");
    assertThat(tab.text(".publishing [role=alert]")).contains("Not confirmed");
    lostReplies = null;
    tab.click("Publish now");
    assertThat(tab.text("#result")).contains("Published version 2");
    assertThat(engine.trees().versions()).hasSize(2);
    assertThat(tab.text("#drafts")).isEmpty();
  }

  @Test
  @Tag("slow")
  void rollBackNamesTheVersionThatWasLiveBefore() {
    engine.trees().publish(DEFAULT.replace("Hi", "One"));
    engine.trees().publish(DEFAULT.replace("Hi", "Rejected"));
    tab.open("trees");

    tab.click("Roll back to version 1");
    greetWith("Three");
    publish();
    lostReplies = "/roll-back";
    tab.click("Roll back to version 1");
    lostReplies = null;
    tab.click("Roll back to version 1");
    assertThat(tab.text("#result")).contains("Rolled back to version 1");
    assertThat(active()).isOne();

    tab.click("Roll back to the default tree");
    assertThat(text()).isEqualTo(DEFAULT);
  }

  @Test
  @Tag("slow")
  void aStalePageUndoesNoColleaguesPublish() {
    engine.trees().publish(DEFAULT.replace("Hi", "One"));
    tab.open("trees");
    engine.trees().publish(DEFAULT.replace("Hi", "Two"));

    tab.click("Roll back to the default tree");
    assertThat(tab.text("#result")).contains("Not rolled back", "version 2 is live now");

    greetWith("Mine");
    tab.click("Publish…");
    engine.trees().publish(DEFAULT.replace("Hi", "Theirs"));
    tab.click("Publish now");
    assertThat(active()).isEqualTo(3);
    assertThat(tab.text(".publishing")).contains("Not published", "Version 3 is live");
    assertThat(tab.texts("#difference del")).containsExactly("Theirs");

    tab.click("Publish now");
    assertThat(active()).isEqualTo(4);
  }

  @Test
  @Tag("slow")
  void aPhoneShowsWhatBecameOfAnAction() {
    tab.devTools(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", 360, "height", 740, "deviceScaleFactor", 1, "mobile", false));
    try {
      tab.open("trees");
      greetWith("Welcome");
      publish();
      assertThat(tab.isInView("#result .notice")).isTrue();
      assertThat(tab.text("#result")).contains("Published version 1", "once you switch to hybrid");
      assertThat(tab.evaluate("document.documentElement.scrollWidth <= innerWidth"))
          .isEqualTo("true");

      tab.click("Switch to hybrid");
      assertThat(engine.trees().mode()).isEqualTo(ChatMode.HYBRID);
      tab.click("Switch to legacy");
      assertThat(engine.trees().mode()).isEqualTo(ChatMode.LEGACY);
    } finally {
      tab.devTools("Emulation.clearDeviceMetricsOverride", Map.of());
    }
  }
}
