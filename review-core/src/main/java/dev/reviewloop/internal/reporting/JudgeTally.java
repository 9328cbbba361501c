package dev.reviewloop.internal.reporting;

import dev.reviewloop.assessment.Assessment;
import dev.reviewloop.internal.rates.FlaggedShare;
import dev.reviewloop.internal.rates.Strata;
import dev.reviewloop.internal.rates.Stratum;
import dev.reviewloop.internal.rates.WeightedShare;
import dev.reviewloop.internal.sampling.WeightedVerdict;
import dev.reviewloop.report.JudgeAccuracy;
import dev.reviewloop.store.AssessmentStore;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The counts of one name's assessments, kept apart by version. */
final class JudgeTally {
  private static final class Version {
    final Optional<String> name;
    final Map<Stratum, FlaggedShare> byDraw = new LinkedHashMap<>();
    final WeightedShare onErrors = new WeightedShare();
    final WeightedShare onCorrect = new WeightedShare();
    int lastDraw;
    Instant lastStored = Instant.MIN;
    double leastChance = 1;
    long verdicts;

    Version(Optional<String> name) {
      this.name = name;
    }
  }

  private static final Comparator<Version> OLDEST_FIRST =
      Comparator.<Version>comparingInt(version -> version.lastDraw)
          .thenComparing(version -> version.lastStored)
          .thenComparing(version -> version.name.orElse("").length())
          .thenComparing(version -> version.name.orElse(""));

  private final String name;
  private final Map<Optional<String>, Version> versions = new HashMap<>();
  private long tokens;

  JudgeTally(String name) {
    this.name = name;
  }

  /** Takes the draws oldest first. */
  void add(Stratum stratum, AssessmentStore.Total total) {
    Version version = versions.computeIfAbsent(total.version(), Version::new);
    version.byDraw.computeIfAbsent(stratum, unused -> new FlaggedShare()).add(total);
    version.lastDraw = stratum.draw().number();
    if (total.latest().isAfter(version.lastStored)) {
      version.lastStored = total.latest();
    }
    version.leastChance = Math.min(version.leastChance, total.chance().orElse(1.0));
    tokens += total.tokens();
  }

  /** A pair stands for 1 over its chance of being both reviewed and assessed. */
  void compare(Assessment assessment, WeightedVerdict verdict) {
    Version version = versions.get(assessment.version());
    if (version != null) {
      boolean error = verdict.verdict().isError();
      (error ? version.onErrors : version.onCorrect)
          .add(assessment.flagged() == error, verdict.weight() / assessment.chance().orElse(1.0));
      version.verdicts++;
    }
  }

  /** Empty if the assessments were deleted while they were read. */
  Optional<JudgeAccuracy> accuracy() {
    return versions.values().stream().max(OLDEST_FIRST).map(this::accuracyOf);
  }

  private JudgeAccuracy accuracyOf(Version version) {
    var all = new FlaggedShare();
    var ofCovered = new FlaggedShare();
    List<Stratum> covered = new ArrayList<>();
    version.byDraw.forEach(
        (stratum, share) -> {
          all.add(share);
          if (share.covers(stratum.draw().turns())) {
            ofCovered.add(share);
            covered.add(stratum);
          }
        });
    double heaviest =
        new Strata(List.copyOf(version.byDraw.keySet()))
            .weighted().stream().mapToDouble(WeightedVerdict::weight).max().orElse(1);
    return JudgeAccuracyValue.builder()
        .name(name)
        .version(version.name)
        .assessed(all.assessed())
        .flagged(all.flagged())
        .verdicts(version.verdicts)
        .sensitivity(version.onErrors.estimate(heaviest / version.leastChance))
        .specificity(version.onCorrect.estimate(heaviest / version.leastChance))
        .errorRate(
            ofCovered.estimate(covered.stream().mapToLong(each -> each.draw().turns()).sum()))
        .assistedErrorRate(new Strata(covered).assisted().rate())
        .tokens(tokens)
        .build();
  }
}
