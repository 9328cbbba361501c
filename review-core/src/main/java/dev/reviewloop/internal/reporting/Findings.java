package dev.reviewloop.internal.reporting;

import dev.reviewloop.report.Change;
import dev.reviewloop.report.Coverage;
import dev.reviewloop.report.Effect;
import dev.reviewloop.report.Release;
import dev.reviewloop.report.Report;
import dev.reviewloop.report.Span;
import dev.reviewloop.report.ThresholdAdvice;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Says what matters most in a report: the rate, what moved it, what undermines it, what to do. */
public record Findings(Report report) {
  private static final int MOST = 5;

  private static final int FEWEST_PAIRS = 10;

  private static final double POOR_AC1 = 0.6;

  private static final double MANY_EXPIRED = 0.25;

  List<String> sentences() {
    if (report.days().isEmpty()) {
      return List.of("No queue was built on these days.");
    }
    var rate = new RateFindings(report);
    Optional<Release> release =
        report.effect().releases().stream()
            .filter(each -> each.assistedChange().exceedsNoise())
            .reduce((earlier, later) -> later);
    Optional<Span> week =
        Optional.of(report.weeks().get(report.weeks().size() - 1))
            .filter(last -> last.assistedChange().filter(Change::exceedsNoise).isPresent())
            .filter(last -> release.filter(each -> accountsFor(each, last)).isEmpty());
    List<Change> told =
        Stream.of(release.map(Release::assistedChange), week.flatMap(Span::assistedChange))
            .flatMap(Optional::stream)
            .toList();
    Optional<String> commonest = commonestError();
    Stream<String> before =
        Stream.of(
                rate.unjudged(),
                Optional.of(rate.errorRate(told)),
                release.map(this::release),
                week.map(Findings::week),
                disagreement(),
                expired())
            .flatMap(Optional::stream)
            .limit(commonest.isPresent() ? MOST - 1 : MOST);
    return Stream.concat(
            before,
            Stream.of(commonest, targeting(), rate.measure(), threshold(), effect())
                .flatMap(Optional::stream))
        .limit(MOST)
        .toList();
  }

  /** A release in this week or the one before moves the week's rate too. */
  private static boolean accountsFor(Release release, Span week) {
    return !release.day().isBefore(week.from().minusWeeks(1))
        && moved(release.assistedChange()).equals(moved(week.assistedChange().orElseThrow()));
  }

  private String release(Release release) {
    return say(
        "With %s %s, first seen on %s, the error rate %s from %s to %s, by more than chance.%s",
        release.kind().key(),
        release.version(),
        release.day(),
        moved(release.assistedChange()),
        percent(release.assistedChange().earlier().value()),
        percent(release.assistedErrorRate().value()),
        report.effect().releases().size() > 1
            ? " Other versions changed too, and may be the cause."
            : "");
  }

  private static String week(Span week) {
    Change change = week.assistedChange().orElseThrow();
    return say(
        "In the week from %s the error rate %s from %s to %s, by more than chance.",
        week.from(),
        moved(change),
        percent(change.earlier().value()),
        percent(week.assistedErrorRate().orElseThrow().value()));
  }

  private Optional<String> disagreement() {
    return report
        .agreement()
        .onError()
        .filter(on -> on.share().sample() >= FEWEST_PAIRS && on.ac1() < POOR_AC1)
        .map(
            on ->
                say(
                    "Reviewers agree on whether an answer is wrong in only %s of %s: clarify the guideline.",
                    percent(on.share().value()), count(on.share().sample(), "second opinion")));
  }

  private Optional<String> expired() {
    Coverage coverage = report.coverage();
    return coverage.expired() > MANY_EXPIRED * coverage.selected()
        ? Optional.of(
            say(
                "%,d of %s expired unreviewed: lower the capacity, or find more time.",
                coverage.expired(), count(coverage.selected(), "item")))
        : Optional.empty();
  }

  private Optional<String> commonestError() {
    long errors = report.categories().values().stream().mapToLong(n -> n).sum();
    String cause =
        report.causes().entrySet().stream()
            .findFirst()
            .map(
                top ->
                    say(
                        " The cause given most is “%s” (%,d).",
                        words(top.getKey().name()), top.getValue()))
            .orElse("");
    return report.categories().entrySet().stream()
        .findFirst()
        .map(
            top ->
                say(
                    "The commonest error is %s: %,d of the %,d found.%s",
                    words(top.getKey().key()), top.getValue(), errors, cause));
  }

  private Optional<String> targeting() {
    return switch (report.targeting().finding()) {
      case PAYING ->
          report
              .lift()
              .map(
                  lift ->
                      say(
                          "High-risk items hold %.1f times as many errors as random ones.",
                          lift.value()));
      case NOT_PAYING ->
          Optional.of(
              "High-risk items hold few more errors than random ones, if any: change the signals.");
      case NOT_ENOUGH_DATA -> Optional.empty();
    };
  }

  private Optional<String> threshold() {
    ThresholdAdvice threshold = report.threshold();
    return threshold
        .suggested()
        .filter(risk -> risk != threshold.current())
        .flatMap(
            risk ->
                threshold
                    .handedOff()
                    .map(
                        share ->
                            say(
                                "From a risk of %s, answers are more often wrong than right. Handing off there, in place of %s, would send %s of traffic to a person.",
                                risk, threshold.current(), percent(share.value()))));
  }

  private Optional<String> effect() {
    Effect effect = report.effect();
    return effect.evalCasesProposed() + effect.intentExamples() == 0
        ? Optional.empty()
        : Optional.of(
            say(
                "Reviews gave %s (%,d approved) and %s.",
                count(effect.evalCasesProposed(), "eval case"),
                effect.evalCasesApproved(),
                count(effect.intentExamples(), "intent example")));
  }

  static String moved(Change change) {
    return change.difference().value() > 0 ? "rose" : "fell";
  }

  public static String words(String key) {
    return key.replace('_', ' ');
  }

  public static String percent(double share) {
    return say("%.1f%%", 100 * share).replace(".0%", "%");
  }

  public static String count(long count, String noun) {
    return say("%,d %s%s", count, noun, count == 1 ? "" : "s");
  }

  public static String say(String format, Object... values) {
    return String.format(Locale.ROOT, format, values);
  }
}
