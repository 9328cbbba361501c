package dev.reviewloop.internal.reporting;

import com.google.auto.value.AutoValue;
import dev.reviewloop.internal.rates.ChangeValue;
import dev.reviewloop.internal.rates.Strata;
import dev.reviewloop.internal.rates.Stratum;
import dev.reviewloop.report.Estimate;
import dev.reviewloop.report.Release;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Makes a {@link Release}. */
@AutoValue
abstract class ReleaseValue extends Release {
  static List<Release> allOf(Strata strata) {
    return Stream.of(Kind.values())
        .flatMap(kind -> of(strata, kind).stream())
        .sorted(Comparator.comparing(Release::day))
        .toList();
  }

  private static List<Release> of(Strata strata, Kind kind) {
    Map<String, Estimate> rates = strata.errorRateBy(traits -> traits.version(kind));
    Map<String, Estimate> assisted = strata.assistedBy(kind);
    List<Release> releases = new ArrayList<>();
    Set<String> seen = new HashSet<>();
    String previous = null;
    for (Stratum stratum : strata.all()) {
      Map<String, Long> verdicts = new TreeMap<>();
      stratum
          .randomByTraits()
          .forEach(
              (traits, tally) ->
                  traits
                      .version(kind)
                      .ifPresent(name -> verdicts.merge(name, tally.reviewed(), Long::sum)));
      for (String version : verdicts.keySet()) {
        if (seen.add(version) && previous != null) {
          Estimate after = rates.get(version);
          Estimate before = rates.get(previous);
          if (after != null && before != null) {
            Estimate assistedAfter = assisted.getOrDefault(version, after);
            releases.add(
                new AutoValue_ReleaseValue(
                    kind,
                    version,
                    previous,
                    stratum.draw().day(),
                    after,
                    ChangeValue.of(before, after),
                    assistedAfter,
                    ChangeValue.of(assisted.getOrDefault(previous, before), assistedAfter)));
          }
        }
      }
      if (!verdicts.isEmpty()) {
        previous = Collections.max(verdicts.entrySet(), Map.Entry.comparingByValue()).getKey();
      }
    }
    return releases;
  }
}
