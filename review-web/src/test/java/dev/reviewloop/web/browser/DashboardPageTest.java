package dev.reviewloop.web.browser;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.reviewloop.ReviewLoop;
import dev.reviewloop.incident.IncidentRequest;
import dev.reviewloop.queue.QueueItem;
import dev.reviewloop.queue.QueueSettings;
import dev.reviewloop.queue.SliceName;
import dev.reviewloop.report.Estimate;
import dev.reviewloop.verdict.Category;
import dev.reviewloop.verdict.Verdict;
import dev.reviewloop.web.Caller;
import dev.reviewloop.web.Role;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class DashboardPageTest extends InBrowser {
  @Test
  void theErrorRateComesWithItsInterval() {
    recordTurns(60);
    List<QueueItem> sample =
        loop.queue().build().items().stream()
            .filter(item -> item.slice().equals(SliceName.RANDOM))
            .toList();
    for (int i = 0; i < 12; i++) {
      loop.queue()
          .submit(
              sample.get(i).turnId(),
              "ben",
              Verdict.of(i < 3 ? Category.IMPROPER_REFUSAL : Category.CORRECT));
    }

    tab.open("dashboard");

    Estimate rate = loop.reports().latest().assistedErrorRate().orElseThrow();
    assertThat(tab.texts(".big"))
        .first()
        .isEqualTo(
            String.format(
                Locale.ROOT, "25%% %.1f%% to %.1f%%", 100 * rate.low(), 100 * rate.high()));
    assertThat(heightOf(".time-chart .dot", "cy") - heightOf(".time-chart .band", "y1"))
        .isCloseTo(
            (heightOf(".time-chart .band", "y2") - heightOf(".time-chart .band", "y1"))
                * (0.25 - rate.low())
                / (rate.high() - rate.low()),
            within(0.1));
    assertThat(tab.text(".reports")).contains("Improper refusal", "When to hand off", "3 of 12");
    assertThat(tab.texts(".findings li")).isEqualTo(loop.reports().latest().findings());
  }

  private double heightOf(String selector, String attribute) {
    return Double.parseDouble(requireNonNull(tab.find(selector).getDomAttribute(attribute)));
  }

  @Test
  void aQueueWithNoVerdictsShowsNoFigures() {
    recordTurns(3);
    loop.queue().build();

    tab.open("dashboard");

    assertThat(tab.texts(".big")).containsOnly("Not enough data");
    assertThat(tab.text("main")).doesNotContain("NaN", "null", "undefined");
  }

  @Test
  void theRangeIsAPresetOrAnyTwoDays() {
    recordTurns(1);
    loop.queue().build();
    tab.open("dashboard?days=7");
    assertThat(tab.value("[aria-label='First day']")).isEqualTo("2026-02-24");

    tab.script("arguments[0].value = '2026-03-01'", tab.find("[aria-label='Last day']"));
    tab.find(".range button").sendKeys(Keys.ENTER);

    tab.await(() -> !tab.texts(".empty").isEmpty());
    assertThat(tab.text(".empty")).contains("No queues in this range");
  }

  @Test
  void aDisagreementIsListedWithoutTheUsersText() {
    recordTurns(1);
    try (var twice =
        ReviewLoop.builder()
            .store(store)
            .clock(() -> now)
            .settings(QueueSettings.builder().secondOpinions(7).build())
            .build()) {
      twice.queue().build();
      twice.queue().submit("t0", "ana", Verdict.of(Category.CORRECT));
      twice.queue().submit("t0", "ben", Verdict.of(Category.IMPROPER_REFUSAL));
    }

    tab.open("dashboard");

    assertThat(tab.texts(".listing td"))
        .containsExactly("t0", "2 Mar", "Correct", "Improper refusal");
    assertThat(tab.text("main"))
        .contains("How far reviewers agree", "AC1 -1.00")
        .doesNotContain("Question", "NaN", "undefined");
  }

  @Test
  @Tag("slow")
  void aRefusedRangeLeavesTheControlsToMendIt() {
    recordTurns(1);
    loop.queue().build();

    for (String page : List.of("dashboard", "traffic")) {
      tab.open(page + "?from=0026-03-01&to=2026-03-02");
      assertThat(tab.text("[role=alert]")).contains("1970");
      assertThat(tab.value("[aria-label='First day']")).isEqualTo("0026-03-01");

      tab.script("arguments[0].value = '2026-03-01'", tab.find("[aria-label='First day']"));
      tab.find(".range button").sendKeys(Keys.ENTER);
      tab.await(() -> !tab.texts(".report").isEmpty());
    }
  }

  @Test
  @Tag("slow")
  void aPresetThatEndsLongAgoSaysSo() {
    recordTurns(1);
    loop.queue().build();
    tab.open("dashboard?days=7");
    assertThat(tab.texts(".range-note")).isEmpty();
    now = Instant.parse("2026-12-29T12:00:00Z");

    for (String page : List.of("traffic", "dashboard")) {
      tab.open(page + "?days=7");
      assertThat(tab.text(".range-note")).contains("on 2 March 2026. Today is 29 December 2026");
    }
  }

  @Test
  @Tag("slow")
  void aDayWithOnlyAnIncidentsItemsHasAReport() {
    recordTurns(100);
    loop.queue().build();
    now = now.plus(Duration.ofDays(1));
    loop.incidents().open(IncidentRequest.titled("Down").from(Instant.EPOCH).build(), "ana");
    loop.queue().submit(claimAs("ben").lease(), Verdict.of(Category.IMPROPER_REFUSAL));

    tab.open("dashboard?from=2026-03-03&to=2026-03-03");

    assertThat(tab.text("main")).contains("Improper refusal").doesNotContain("No queues");
  }

  @Test
  void failureModesAndCountsLinkToTheirExamplesForACuratorAlone() {
    record(turn("t0").message("My parcel is lost").attribute("plan", "gold"));
    record(turn("t1").message("Parcel lost again").attribute("plan", "gold"));
    loop.queue().build();
    Verdict wrong = Verdict.of(Category.WRONG_INFORMATION);
    loop.queue().submit("t0", "ben", wrong.tags(List.of("made up")));
    loop.queue().submit("t1", "ben", wrong);

    tab.open("dashboard");

    assertThat(tab.texts("#fix-first a")).hasSize(2).last().isEqualTo("made up");
    assertThat(tab.find("#fix-first a").getDomAttribute("href"))
        .contains("#/conversations?", "parcel", "turnIds=t0", "turnIds=t1");
    assertThat(tab.find(".figure a").getDomAttribute("href"))
        .isEqualTo(
            "#/conversations?queueFrom=2026-02-01&queueTo=2026-03-02&verdict=wrong_information");
    assertThat(tab.texts("a[href='#/conversations?from=2026-02-01&to=2026-03-02']"))
        .containsExactly("2 turns");
    tab.click("Attributes");
    assertThat(tab.texts("#fix-first a")).containsExactly("plan: gold");
    assertThat(tab.find("#fix-first a").getDomAttribute("href"))
        .endsWith("verdict=error&attribute.plan=gold");

    caller = Caller.of("vi", Role.VIEWER);
    tab.reload();
    assertThat(tab.text("#fix-first")).contains("made up").doesNotContain("parcel");
    tab.click("Attributes");
    assertThat(tab.text("#fix-first")).contains("plan").doesNotContain("gold");
    assertThat(tab.texts("main a.examples")).isEmpty();
  }

  @Test
  @Tag("slow")
  void aConfusedPairOfIntentsOpensItsOwnTurns() {
    List.of("t0", "t1").forEach(id -> record(turn(id).intent("refund").confidence(0.1)));
    loop.queue().build();
    Verdict wrong = Verdict.of(Category.WRONG_INFORMATION);
    loop.queue().submit("t0", "ben", wrong.trueIntent("delivery"));
    loop.queue().submit("t1", "ben", wrong.trueIntent("warranty"));
    tab.open("dashboard");
    assertThat(tab.texts(".confusions td")).startsWith("refund", "delivery", "1");

    tab.find(".confusions button").sendKeys(Keys.ENTER);

    tab.await(() -> !tab.texts(".hit").isEmpty());
    assertThat(tab.texts(".hit .said")).containsExactly("Question t0");
  }

  @Test
  void aSuddenRiseOffersAnIncidentWithNoQueueOrReview() {
    loop.turns()
        .recordAll(
            IntStream.range(0, 400)
                .mapToObj(
                    i ->
                        turn("t" + i)
                            .at(now.minus(Duration.ofDays(i / 100)))
                            .promptVersion(i < 100 ? "v8" : "v7")
                            .handoff(i < 40)
                            .build())
                .toList());

    for (String page : List.of("dashboard", "traffic")) {
      tab.open(page);
      assertThat(tab.text(".rise")).contains("Handoffs rose on 2026-03-02 from 0% to 40%");
      assertThat(tab.find(".rise a:last-child").getDomAttribute("href"))
          .contains("#/incidents?title=Handoffs", "promptVersion=v8");
    }
    assertThat(tab.find(".time-chart svg").getDomAttribute("aria-label"))
        .isEqualTo("Handoffs. 27 Feb: 0%. 28 Feb: 0%. 1 Mar: 0%. 2 Mar: 40%");
    assertThat(tab.text("main")).contains("Prompt v7").doesNotContain("NaN", "null", "undefined");
  }
}
