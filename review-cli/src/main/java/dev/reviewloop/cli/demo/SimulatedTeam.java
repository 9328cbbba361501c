package dev.reviewloop.cli.demo;

import static java.util.Objects.requireNonNull;

import dev.reviewloop.eval.EvalCase;
import dev.reviewloop.eval.EvalCases;
import dev.reviewloop.label.IntentGroup;
import dev.reviewloop.label.IntentQueue;
import dev.reviewloop.limit.Page;
import dev.reviewloop.queue.DailyQueue;
import dev.reviewloop.queue.QueueItem;
import dev.reviewloop.queue.ReviewQueue;
import dev.reviewloop.queue.Seat;
import dev.reviewloop.queue.SliceName;
import dev.reviewloop.verdict.Category;
import dev.reviewloop.verdict.Verdict;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** Reviewers and a curator who are code, and know which answers were generated as wrong. */
record SimulatedTeam(ReviewQueue queue, EvalCases evals, IntentQueue intents, Dice dice) {
  private static final List<String> REVIEWERS =
      List.of("simulated-1", "simulated-2", "simulated-3");
  private static final String SECOND_REVIEWER = "simulated-4";
  private static final String CURATOR = "simulated-curator";

  /** Reviews most of the latest queue. On some days an item is skipped, or the shift ends early. */
  void review(DailyQueue day, Map<String, Answer> answers) {
    List<QueueItem> items =
        day.seats().stream().filter(seat -> !seat.isSecondOpinion()).map(Seat::item).toList();
    int first = 0;
    if (dice.chance(0.3)) {
      queue.skip(items.get(0).turnId(), dice.pick(REVIEWERS));
      first = 1;
    }
    int end = items.size() - (dice.chance(0.3) ? dice.between(3, 14) : 0);
    for (QueueItem item : items.subList(first, end)) {
      Answer answer = requireNonNull(answers.get(item.turnId()));
      // A calibration counts an error that names no intent as the classifier's miss.
      Verdict truth =
          answer.truth().isError() && item.slice().equals(SliceName.RANDOM)
              ? answer.truth().trueIntent(answer.trueIntent())
              : answer.truth();
      String reviewer = dice.pick(REVIEWERS);
      Verdict verdict =
          truth.timeSpent(
              Duration.ofSeconds(truth.isError() ? dice.between(45, 190) : dice.between(12, 70)));
      queue.submit(item.turnId(), reviewer, dice.chance(0.3) ? verdict : verdict.expected(null));
    }
    day.seats().stream()
        .filter(Seat::isSecondOpinion)
        .map(seat -> seat.item().turnId())
        // Else it would fill the first seat, and the items before that would count as passed over.
        .filter(id -> items.subList(0, end).stream().anyMatch(item -> item.turnId().equals(id)))
        .forEach(id -> giveSecondOpinion(id, answers));
  }

  /** Now and then, the second reviewer sees an answer otherwise. */
  private void giveSecondOpinion(String turnId, Map<String, Answer> answers) {
    Category truth = requireNonNull(answers.get(turnId)).truth().category();
    Category other = truth.isError() ? Category.CORRECT : Category.MISSING_INFORMATION;
    queue.submit(turnId, SECOND_REVIEWER, Verdict.of(dice.chance(0.12) ? other : truth));
  }

  /** Labels most of the groups that the day's messages head. The rest wait, and some expire. */
  void label(Map<String, Answer> answers) {
    for (IntentGroup group : intents.today().groups()) {
      Answer answer = answers.get(group.first().turnId().orElseThrow());
      if (answer != null && dice.chance(0.9)) {
        intents.label(group.first().id(), answer.trueIntent(), dice.pick(REVIEWERS));
      }
    }
  }

  /** Takes a second look at one proposed case, and decides on the others. */
  void curate() {
    List<EvalCase> waiting = evals.list(EvalCase.Status.AWAITING_CURATION, Page.first(200)).items();
    for (int i = 0; i < waiting.size(); i++) {
      EvalCase proposed = waiting.get(i);
      if (i == 0) {
        withdrawExpectedResponse(proposed);
      } else if (i % 5 == 0) {
        evals.reject(proposed.id(), CURATOR);
      } else {
        evals.approve(proposed.id(), CURATOR);
      }
    }
  }

  private void withdrawExpectedResponse(EvalCase proposed) {
    Verdict verdict = queue.seatsOf(proposed.turnId()).get(0).verdict().orElseThrow();
    queue.correct(proposed.turnId(), proposed.reviewer(), verdict.expected(null));
  }
}
