package dev.reviewloop.internal.reporting;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.reviewloop.internal.rates.ChangeValue;
import dev.reviewloop.internal.rates.Strata;
import dev.reviewloop.internal.rates.Stratum;
import dev.reviewloop.report.Estimate;
import dev.reviewloop.report.Span;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/** Splits a report's range into days or calendar weeks. */
record Spans(Strata strata, LocalDate from, LocalDate to) {
  List<Span> days() {
    return split(day -> day, 1);
  }

  List<Span> weeks() {
    return split(day -> day.with(DayOfWeek.MONDAY), 7);
  }

  private List<Span> split(UnaryOperator<LocalDate> startOf, int length) {
    Map<LocalDate, List<Stratum>> byStart =
        strata.all().stream()
            .collect(
                groupingBy(stratum -> startOf.apply(stratum.draw().day()), TreeMap::new, toList()));
    Map<LocalDate, Span> spans = new LinkedHashMap<>();
    byStart.forEach(
        (start, draws) -> {
          var part = new Strata(draws);
          LocalDate end = start.plusDays(length - 1L);
          Optional<Estimate> rate = part.errorRate();
          Optional<Estimate> assisted = part.assisted().rate();
          Optional<Span> before = Optional.ofNullable(spans.get(start.minusDays(length)));
          spans.put(
              start,
              SpanValue.builder()
                  .from(start.isBefore(from) ? from : start)
                  .to(end.isAfter(to) ? to : end)
                  .turns(part.turns())
                  .errorRate(rate)
                  .change(ChangeValue.between(before.flatMap(Span::errorRate), rate))
                  .assistedErrorRate(assisted)
                  .assistedChange(
                      ChangeValue.between(before.flatMap(Span::assistedErrorRate), assisted))
                  .lift(part.lift(Stratum::highRisk).estimate())
                  .slices(part.slices())
                  .build());
        });
    return List.copyOf(spans.values());
  }
}
