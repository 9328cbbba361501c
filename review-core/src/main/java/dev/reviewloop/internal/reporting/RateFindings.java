package dev.reviewloop.internal.reporting;

import static dev.reviewloop.internal.reporting.Findings.count;
import static dev.reviewloop.internal.reporting.Findings.moved;
import static dev.reviewloop.internal.reporting.Findings.percent;
import static dev.reviewloop.internal.reporting.Findings.say;

import dev.reviewloop.queue.SliceName;
import dev.reviewloop.report.Change;
import dev.reviewloop.report.Coverage;
import dev.reviewloop.report.Estimate;
import dev.reviewloop.report.Gaps;
import dev.reviewloop.report.Report;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The findings on the error rate itself: what it is, what may hide errors, how to narrow it. */
record RateFindings(Report report) {
  private static final int FEWEST_DAYS = 5;
  // An interval that is narrower than this share of the rate needs no more seats.
  private static final double NARROW = 0.25;

  /** Leaves out a rise or fall that another finding has {@code told}. */
  String errorRate(List<Change> told) {
    if (report.errorRate().isEmpty()) {
      return "The error rate is unknown until a random item has a verdict.";
    }
    Estimate random = report.errorRate().get();
    Estimate rate = report.assistedErrorRate().orElse(random);
    boolean assisted = rate.sample() > random.sample();
    return say(
            "About %s of these days' answers were wrong (likely %s, from %s%s).",
            percent(rate.value()),
            range(rate),
            count(rate.sample(), assisted ? "verdict" : "random verdict"),
            assisted
                ? say(
                    "; the random ones alone say %s, likely %s",
                    percent(random.value()), range(random))
                : "")
        + report
            .assistedChange()
            .filter(
                change ->
                    !change.exceedsNoise()
                        || told.stream().map(Findings::moved).noneMatch(moved(change)::equals))
            .map(RateFindings::sinceBefore)
            .orElse("");
  }

  /**
   * Warns if the random items that nobody would judge could move the rate by half of its margin.
   */
  Optional<String> unjudged() {
    Gaps gaps = report.gaps();
    if (gaps.ifUnjudgedWereWrong().isEmpty() || report.errorRate().isEmpty()) {
      return Optional.empty();
    }
    Estimate random = report.errorRate().get();
    Estimate rate = report.assistedErrorRate().orElse(random);
    double worst = gaps.ifUnjudgedWereWrong().get().value();
    if (worst - random.value() <= (rate.high() - rate.value()) / 2) {
      return Optional.empty();
    }
    List<String> deeds = new ArrayList<>();
    if (gaps.skipped() > 0) {
      deeds.add(say("skipped %,d", gaps.skipped()));
    }
    if (gaps.passedOver() > 0) {
      deeds.add(say("passed over %,d", gaps.passedOver()));
    }
    return Optional.of(
        say(
            "The error rate may be too low: reviewers %s of %s, and hard items are often the wrong ones. If all of those are wrong, the random items say %s, not %s.",
            String.join(" and ", deeds),
            count(random.sample() + gaps.skipped() + gaps.passedOver(), "random item"),
            percent(worst),
            percent(random.value())));
  }

  /** The measure slice helps where most turns go unread, whatever the scorer is worth. */
  Optional<String> measure() {
    Coverage coverage = report.coverage();
    if (report.slices().containsKey(SliceName.MEASURE)
        || report.days().size() < FEWEST_DAYS
        || coverage.discarded() < coverage.selected() / 2) {
      return Optional.empty();
    }
    return report
        .assistedErrorRate()
        .filter(rate -> rate.sample() > report.errorRate().map(Estimate::sample).orElse(0L))
        .filter(rate -> rate.high() - rate.low() > NARROW * rate.value())
        .map(
            rate ->
                "To narrow the error rate's range with the same number of reviews, set measureShare to 0.2. That leaves fewer seats for finding errors.");
  }

  private static String sinceBefore(Change change) {
    String before = percent(change.earlier().value());
    return change.exceedsNoise()
        ? say(" It %s from %s in the period before, by more than chance.", moved(change), before)
        : say(" The period before had %s, and the difference may be chance.", before);
  }

  private static String range(Estimate rate) {
    return percent(rate.low()) + " to " + percent(rate.high());
  }
}
