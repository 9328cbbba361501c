package dev.reviewloop.internal.reporting;

import com.google.auto.value.AutoValue;
import dev.reviewloop.internal.check.Require;
import dev.reviewloop.internal.rates.ClopperPearson;
import dev.reviewloop.queue.SliceName;
import dev.reviewloop.report.Agreement;
import dev.reviewloop.report.Capacity;
import dev.reviewloop.report.Change;
import dev.reviewloop.report.Coverage;
import dev.reviewloop.report.Effect;
import dev.reviewloop.report.Estimate;
import dev.reviewloop.report.Gaps;
import dev.reviewloop.report.JudgeAccuracy;
import dev.reviewloop.report.Report;
import dev.reviewloop.report.Span;
import dev.reviewloop.report.Tally;
import dev.reviewloop.report.Targeting;
import dev.reviewloop.report.ThresholdAdvice;
import dev.reviewloop.verdict.Category;
import dev.reviewloop.verdict.Cause;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Makes a {@link Report}. */
@AutoValue
abstract class ReportValue extends Report {
  static Builder builder() {
    return new AutoValue_ReportValue.Builder();
  }

  @Override
  public Optional<Long> drawsNeeded(double margin) {
    Require.that(
        margin >= 0.0001 && margin <= 0.5, "margin must be from 0.0001 to 0.5, but is " + margin);
    return errorRate()
        .map(
            rate ->
                Math.round(
                    ClopperPearson.sizeFor(rate.value(), margin)
                        * (rate.sample() / effectiveSample())));
  }

  @Override
  public List<String> findings() {
    return new Findings(this).sentences();
  }

  @AutoValue.Builder
  abstract static class Builder {
    abstract Builder from(LocalDate from);

    abstract Builder to(LocalDate to);

    abstract Builder errorRate(Optional<Estimate> errorRate);

    abstract Builder effectiveSample(double size);

    abstract Builder change(Optional<Change> change);

    abstract Builder assistedErrorRate(Optional<Estimate> errorRate);

    abstract Builder assistedChange(Optional<Change> change);

    abstract Builder assistedByPromptVersion(Map<String, Estimate> rates);

    abstract Builder assistedByModel(Map<String, Estimate> rates);

    abstract Builder assistedByKnowledgeVersion(Map<String, Estimate> rates);

    abstract Builder assistedByTag(Map<String, Estimate> rates);

    abstract Builder gaps(Gaps gaps);

    abstract Builder lift(Optional<Estimate> lift);

    abstract Builder targeting(Targeting targeting);

    abstract Builder slices(Map<SliceName, Tally> slices);

    abstract Builder signals(Map<String, Tally> signals);

    abstract Builder byNode(Map<String, Tally> nodes);

    abstract Builder byPromptVersion(Map<String, Estimate> rates);

    abstract Builder byModel(Map<String, Estimate> rates);

    abstract Builder byKnowledgeVersion(Map<String, Estimate> rates);

    abstract Builder bySkills(Map<List<String>, Estimate> rates);

    abstract Builder causes(Map<Cause, Long> causes);

    abstract Builder tags(Map<String, Long> tags);

    abstract Builder judges(List<JudgeAccuracy> judges);

    abstract Builder categories(Map<Category, Long> categories);

    abstract Builder threshold(ThresholdAdvice threshold);

    abstract Builder agreement(Agreement agreement);

    abstract Builder effect(Effect effect);

    abstract Builder capacity(Capacity capacity);

    abstract Builder coverage(Coverage coverage);

    abstract Builder weeks(List<Span> weeks);

    abstract Builder days(List<Span> days);

    abstract ReportValue build();
  }
}
