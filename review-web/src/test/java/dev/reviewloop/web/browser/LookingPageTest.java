package dev.reviewloop.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reviewloop.tree.ChatEngine;
import dev.reviewloop.web.ReviewServlet;
import dev.reviewloop.web.TreeRoutes;
import dev.reviewloop.web.UsedLoop;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class LookingPageTest extends InBrowser {
  private final ChatEngine engine =
      ChatEngine.builder(store, name -> loop.tenant(name).turns()).build();

  @Override
  ReviewServlet.Builder configure(ReviewServlet.Builder servlet) {
    return servlet.routes(TreeRoutes.of(engine));
  }

  @AfterEach
  void closeEngine() {
    engine.close();
  }

  @Test
  @Tag("slow")
  void noPageWrites() {
    UsedLoop.fill(loop, classifiers, engine, now);
    now = now.plus(Duration.ofDays(20));
    watched.takeWrites();

    tab.open("");
    assertThat(tab.text(".empty")).contains("2 items left", "Start reviewing");
    List<String> pages = new ArrayList<>(List.of("curation/disagreements", "curation/guideline"));
    pages.addAll(tab.pages());
    for (String page : pages) {
      tab.open(page);
      assertThat(tab.text("[role=alert]")).as(page).isBlank();
      assertThat(watched.takeWrites()).as(page).isEmpty();
    }

    tab.open("review");
    tab.click("Start reviewing");
    assertThat(tab.turnId()).isEqualTo("late");
  }

  @Test
  void aReloadShowsTheHeldItemAndWritesNothing() {
    recordTurns(3);
    tab.startReviewing();
    String id = tab.turnId();
    watched.takeWrites();

    tab.reload();
    assertThat(tab.turnId()).isEqualTo(id);
    assertThat(watched.takeWrites()).isEmpty();

    tab.press("1");
    assertThat(tab.turnId()).isNotEqualTo(id);
  }

  @Test
  @Tag("slow")
  void neitherAVerdictsKeyNorRereadingTheLastVerdictStartsReviewing() {
    recordTurns(1);
    tab.startReviewing();
    tab.press("1");
    record(turn("more"));
    tab.reload();
    watched.takeWrites();

    tab.press("1", "s");
    tab.press("u");
    tab.press(Keys.ESCAPE);

    assertThat(tab.text(".empty")).contains("Start reviewing");
    assertThat(watched.takeWrites()).isEmpty();
  }
}
