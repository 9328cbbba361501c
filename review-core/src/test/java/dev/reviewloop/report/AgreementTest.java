package dev.reviewloop.report;

import static dev.reviewloop.verdict.Category.CORRECT;
import static dev.reviewloop.verdict.Category.IMPROPER_REFUSAL;
import static dev.reviewloop.verdict.Category.WRONG_INFORMATION;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reviewloop.internal.json.ReportJson;
import dev.reviewloop.internal.rates.TallyValue;
import dev.reviewloop.internal.reporting.ConcordanceValue;
import dev.reviewloop.internal.reporting.DisagreementValue;
import dev.reviewloop.queue.SliceName;
import dev.reviewloop.verdict.Category;
import dev.reviewloop.verdict.Review;
import dev.reviewloop.verdict.Verdict;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class AgreementTest {
  private static final SliceName SECOND = SliceName.SECOND_OPINION;

  /**
   * The table cont3x3abstractors, as worked in the README of K. L. Gwet's R package irrCAC
   * (https://github.com/kgwet/irrCAC, commit 00b8451), under "Computing agreement Coefficients from
   * Contingency tables".
   */
  private static final int[][] ABSTRACTORS = {{13, 0, 0}, {0, 20, 7}, {0, 4, 56}};

  private final History history = new History();
  private final History.Drawing draw = history.draw(0, 1000);
  private int turns;

  @Test
  void theCoefficientsMatchGwetsWorkedExample() {
    List<Integer> first = new ArrayList<>();
    List<Integer> second = new ArrayList<>();
    for (int row = 0; row < 3; row++) {
      for (int column = 0; column < 3; column++) {
        first.addAll(Collections.nCopies(ABSTRACTORS[row][column], row));
        second.addAll(Collections.nCopies(ABSTRACTORS[row][column], column));
      }
    }

    Concordance found = ConcordanceValue.of(first, second, 3).orElseThrow();

    assertThat(found.share().value()).isEqualTo(0.89);
    assertThat(found.alpha().orElseThrow()).isCloseTo(0.7972585, within(1e-7));
    assertThat(found.ac1()).isCloseTo(0.8493305, within(1e-7));
  }

  @Test
  void theReportGivesThePublishedAlphaAndCountsAllSixCategoriesInAc1() {
    List<Category> categories = List.of(IMPROPER_REFUSAL, WRONG_INFORMATION, CORRECT);
    for (int row = 0; row < 3; row++) {
      for (int column = 0; column < 3; column++) {
        pairs(ABSTRACTORS[row][column], categories.get(row), categories.get(column));
      }
    }

    Agreement agreement = draw.done().report().agreement();

    Concordance onCategory = agreement.onCategory().orElseThrow();
    assertThat(onCategory.alpha().orElseThrow()).isCloseTo(0.7972585, within(1e-7));
    // The categories' shares are 0.13, 0.255 and 0.615, so chance is 0.53985 / 5.
    assertThat(onCategory.ac1()).isCloseTo((0.89 - 0.10797) / (1 - 0.10797), within(1e-9));
    // Chance is 2 x 0.615 x 0.385.
    assertThat(agreement.onError().orElseThrow().ac1())
        .isCloseTo((0.89 - 0.47355) / (1 - 0.47355), within(1e-9));
    assertThat(agreement.disagreements()).hasSize(11);
  }

  @Test
  void twoKindsOfErrorAgreeThatItIsOne() {
    pairs(1, WRONG_INFORMATION, IMPROPER_REFUSAL);

    JsonNode json = ReportJson.of(draw.done().report()).get("agreement");

    assertThat(json.at("/onCategory/share/value").asDouble()).isZero();
    assertThat(json.at("/onError/share/value").asDouble()).isEqualTo(1);
    assertThat(json.at("/onError/alpha").isNull()).isTrue();
    assertThat(json.at("/onError/ac1").asDouble()).isEqualTo(1);
    assertThat(json.at("/disagreements/0"))
        .hasToString(
            "{\"turnId\":\"t0\",\"day\":\"2026-03-02\",\"first\":\"wrong_information\",\"second\":\"improper_refusal\"}");
  }

  @Test
  void eachSeatSpeaksByItsOwnReviewersLastVerdict() {
    draw.reviewed(
            "a",
            SliceName.RANDOM,
            by("ana", IMPROPER_REFUSAL),
            by("ana", CORRECT),
            by("curator", IMPROPER_REFUSAL),
            Review.builder()
                .verdict(History.WRONG)
                .reviewer("ana")
                .at(History.NOW)
                .settlement(true)
                .build())
        .reviewed("a", SECOND, by("ben", WRONG_INFORMATION))
        .reviewed("unanswered", SliceName.RANDOM, by("ana", CORRECT))
        .reviewed("unanswered", SECOND);

    Report report = draw.done().report();

    assertThat(report.agreement().pairs()).isEqualTo(1);
    assertThat(report.agreement().disagreements())
        .containsExactly(DisagreementValue.of("a", History.START, CORRECT, WRONG_INFORMATION));
    assertThat(report.errorRate().orElseThrow().value()).isEqualTo(0.5);
  }

  @Test
  void everyOtherFigureCountsTheItemOnce() {
    pairs(10, WRONG_INFORMATION, CORRECT);

    Report report = draw.done().report();

    assertThat(report.coverage().selected()).isEqualTo(10);
    assertThat(report.coverage().open()).isZero();
    assertThat(report.slices()).doesNotContainKey(SECOND);
    assertThat(report.days().get(0).total()).isEqualTo(TallyValue.of(10, 10));
    assertThat(report.findings())
        .anyMatch(finding -> finding.contains("only 0% of 10 second opinions"));
  }

  private void pairs(int count, Category first, Category second) {
    for (int i = 0; i < count; i++) {
      String id = "t" + turns++;
      draw.reviewed(id, SECOND, by("ben", second)).reviewed(id, SliceName.RANDOM, by("ana", first));
    }
  }

  private static Review by(String reviewer, Category category) {
    return Review.builder()
        .verdict(Verdict.of(category))
        .reviewer(reviewer)
        .at(History.NOW)
        .build();
  }
}
