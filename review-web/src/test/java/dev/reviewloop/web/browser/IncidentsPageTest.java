package dev.reviewloop.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reviewloop.incident.IncidentRequest;
import dev.reviewloop.verdict.Category;
import dev.reviewloop.verdict.Verdict;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class IncidentsPageTest extends InBrowser {
  private static final String TITLE = "<mark>Wrong</mark> prices";

  @Test
  void anAdminOpensAnIncidentWhoseTurnsComeNextAndClosesIt() {
    recordTurns(80);
    loop.queue().build();
    record(turn("bad").response("It is FREE."));
    tab.open("incidents");
    tab.find("#incident-title").sendKeys(TITLE);
    tab.find("#incident-text").sendKeys("free");
    tab.pressWithControl(Keys.ENTER);

    assertThat(tab.text(".incident")).contains(TITLE, "Open", "1 conversation", "free");
    assertThat(tab.value("#incident-title")).isEmpty();
    tab.startReviewing();
    assertThat(tab.turnId()).isEqualTo("bad");

    tab.open("incidents");
    tab.click("Close");
    assertThat(tab.text(".incident")).contains("Closed by ana");
    assertThat(loop.incidents().find(1).orElseThrow().isOpen()).isFalse();
  }

  @Test
  @Tag("slow")
  void lostRepliesMakeOneIncidentAndAddItsSeatsOnce() {
    recordTurns(60);
    loop.queue()
        .build()
        .items()
        .forEach(item -> loop.queue().submit(item.turnId(), "ben", Verdict.of(Category.CORRECT)));
    IntStream.range(0, 75).forEach(i -> record(turn("bad" + i).promptVersion("v8").handoff(true)));
    record(turn("good").promptVersion("v8"));
    tab.open("incidents?title=Handoffs&promptVersion=v8+&handoff=true&from=2026-03-02T10:00:00Z");

    pressTwice("Open incident", "/incidents");
    assertThat(tab.texts(".incident"))
        .singleElement()
        .asString()
        .contains("0 seats drawn", "75 turns have no seat");
    assertThat(loop.incidents().find(1).orElseThrow().request().from())
        .contains(now.minusSeconds(7200));

    pressTwice("Add seats", "/seats");
    assertThat(tab.text(".incident"))
        .contains("15 seats drawn, 0 reviewed, 15 waiting")
        .doesNotContain("no seat");

    tab.click("Show its turns");
    tab.click("Show more of the 75");
    assertThat(tab.texts(".incident-turns a")).hasSize(75).contains("Question bad7");
  }

  private void pressTwice(String button, String route) {
    lostReplies = route;
    tab.click(button);
    assertThat(tab.texts("[role=alert]")).anyMatch(text -> text.contains("safe to try again"));
    lostReplies = null;
    tab.click(button);
  }

  @Test
  void aRefusalKeepsTheFormAndEveryFieldArrives() {
    record(turn("a b"));
    tab.open("incidents");
    Map.of(
            "title",
            "T",
            "intent",
            "i",
            "model",
            "m",
            "promptVersion",
            "p",
            "tool",
            "o",
            "extraSeats",
            "4",
            "turnIds",
            "a b\nunknown")
        .forEach((name, text) -> tab.find("#incident-" + name).sendKeys(text));
    tab.click("Open incident");
    assertThat(tab.text("[role=alert]")).contains("1 of 2 do not");

    tab.find("#incident-turnIds").click();
    tab.retype("a b");
    tab.click("Open incident");

    assertThat(loop.incidents().find(1).orElseThrow().request())
        .isEqualTo(
            IncidentRequest.titled("T")
                .intent("i")
                .model("m")
                .promptVersion("p")
                .tool("o")
                .extraSeats(4)
                .turnIds(Set.of("a b"))
                .from(now.minusSeconds(3600))
                .build());
    assertThat(tab.text("[role=alert]")).isBlank();
  }
}
