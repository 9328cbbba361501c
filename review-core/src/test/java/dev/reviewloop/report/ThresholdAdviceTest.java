package dev.reviewloop.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.reviewloop.internal.rates.TallyValue;
import dev.reviewloop.queue.QueueItem;
import dev.reviewloop.queue.SliceName;
import dev.reviewloop.scoring.Score;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ThresholdAdviceTest {
  private final History history = new History();

  @Test
  void theSuggestionIsWhereAnswersTurnMoreOftenWrongThanRight() {
    history
        .draw(0, 1000)
        .judged(random(0.05), 80, 4)
        .judged(random(0.25), 10, 2)
        .judged(random(0.3), 10, 6)
        .judged(item(SliceName.BOUNDARY, 0.5, 0.51), 30, 24)
        .done();

    ThresholdAdvice threshold = history.report().threshold();

    assertThat(threshold.suggested()).contains(0.3);
    assertThat(threshold.handedOff().orElseThrow().value()).isEqualTo(0.1);
    assertThat(threshold.errorsCaught().orElseThrow().value()).isEqualTo(0.5);
    assertThat(threshold.currentHandedOff().orElseThrow().value()).isZero();
    assertThat(history.report().findings())
        .anyMatch(text -> text.contains("From a risk of 0.3") && text.contains("10% of traffic"));
  }

  @Test
  void itemsPickedByWhatCameLaterAreLeftOut() {
    history
        .draw(0, 1000)
        .judged(item(SliceName.RANDOM, 0.05, 0.9), 5, 1)
        .judged(random(1), 1, 1)
        .judged(item(SliceName.BOUNDARY, 0.05, 0.5), 30, 30)
        .judged(item(SliceName.HIGH_RISK, 0.9, 0.9), 30, 30)
        .done();

    assertThat(history.report().threshold().bands())
        .extracting(Band::from, Band::verdicts)
        .containsExactly(tuple(0.0, TallyValue.of(5, 1)), tuple(0.9, TallyValue.of(1, 1)));
  }

  @Test
  void theShareHandedOffIsWeightedByTraffic() {
    history.draw(0, 900).judged(random(0.1), 10, 0).done();
    history.draw(1, 100).judged(random(0.5), 10, 0).done();

    assertThat(history.report().threshold().currentHandedOff().orElseThrow().value())
        .isCloseTo(0.1, within(1e-9));
  }

  @ParameterizedTest
  @CsvSource({
    "19, 19, NOT_ENOUGH_DATA",
    "20, 20, SUGGESTED",
    "20, 9, NOT_ENOUGH_DATA",
    "40, 4, MOSTLY_RIGHT"
  })
  void adviceNeedsEvidence(int risky, int errors, ThresholdAdvice.Finding finding) {
    history.draw(0, 1000).judged(random(0.1), 100, 5).judged(random(0.7), risky, errors).done();

    assertThat(history.report().threshold().finding()).isEqualTo(finding);
  }

  @Test
  void aRiskThatTellsNothingGivesNoThreshold() {
    history.draw(0, 1000).judged(random(0.1), 50, 24).judged(random(0.7), 50, 27).done();

    assertThat(history.report().threshold().suggested()).isEmpty();
  }

  private static QueueItem.Builder random(double risk) {
    return item(SliceName.RANDOM, risk, risk);
  }

  private static QueueItem.Builder item(SliceName slice, double atReply, double risk) {
    return History.item(slice)
        .score(
            Score.builder()
                .risk(risk)
                .replyRisk(atReply)
                .priority(risk)
                .scorerVersion("test")
                .signals(Map.of())
                .build());
  }
}
