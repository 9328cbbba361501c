package dev.reviewloop.internal.insights;

import com.google.auto.value.AutoValue;
import dev.reviewloop.internal.traffic.TrafficReader;
import dev.reviewloop.internal.traffic.TrafficTally;
import dev.reviewloop.internal.traffic.Version;
import dev.reviewloop.report.Rise;
import dev.reviewloop.report.Traffic;
import java.time.LocalDate;
import java.util.List;
import java.util.function.BiFunction;

/** Makes a {@link Traffic}. */
@AutoValue
abstract class TrafficValue implements Traffic {
  static Traffic of(
      LocalDate from,
      LocalDate to,
      LocalDate today,
      TrafficTally tally,
      TrafficReader reader,
      List<Rise> rises) {
    BiFunction<LocalDate, LocalDate, Traffic.Counts> total =
        (first, last) ->
            TrafficCountsValue.of(
                first, last, Version.NONE, tally.total(first, last), reader.leftOut(first, last));
    BiFunction<LocalDate, LocalDate, List<Traffic.Counts>> byVersion =
        (first, last) ->
            tally.byVersion(first, last).entrySet().stream()
                .map(
                    each ->
                        TrafficCountsValue.of(
                            first,
                            last,
                            each.getKey(),
                            each.getValue(),
                            reader.leftOut(first, last)))
                .toList();
    List<LocalDate> days =
        tally.days().stream().filter(day -> !day.isBefore(from) && !day.isAfter(to)).toList();
    return new AutoValue_TrafficValue(
        today,
        total.apply(from, to),
        days.stream().map(day -> total.apply(day, day)).toList(),
        byVersion.apply(from, to),
        days.stream().flatMap(day -> byVersion.apply(day, day).stream()).toList(),
        rises);
  }
}
