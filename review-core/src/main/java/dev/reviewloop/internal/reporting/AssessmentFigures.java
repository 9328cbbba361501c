package dev.reviewloop.internal.reporting;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.reviewloop.assessment.Assessment;
import dev.reviewloop.internal.capability.Capabilities;
import dev.reviewloop.internal.rates.Strata;
import dev.reviewloop.internal.rates.Stratum;
import dev.reviewloop.internal.sampling.WeightedVerdict;
import dev.reviewloop.limit.Listing;
import dev.reviewloop.limit.Page;
import dev.reviewloop.queue.Seat;
import dev.reviewloop.report.JudgeAccuracy;
import dev.reviewloop.report.JudgeDifference;
import dev.reviewloop.store.AssessmentStore;
import dev.reviewloop.store.Draw;
import dev.reviewloop.store.QueueStore;
import dev.reviewloop.store.Store;
import dev.reviewloop.store.Watermark;
import dev.reviewloop.store.Window;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Reads a tenant's assessments beside its verdicts. */
record AssessmentFigures(Store store, String tenant) {
  private static final int AT_ONCE = 200;

  /** Measures each name that assessed a turn of the draws, in order of name. */
  List<JudgeAccuracy> of(Strata strata) {
    List<Stratum> all = strata.all();
    AssessmentStore assessments = assessments().orElse(null);
    if (assessments == null || all.isEmpty()) {
      return List.of();
    }
    Watermark end = all.get(all.size() - 1).draw().watermark();
    // The first question is the cheaper one, and most tenants have no assessments.
    if (assessments.listNames(tenant, new Window(Watermark.START, end)).isEmpty()) {
      return List.of();
    }
    Watermark start = markBefore(all.get(0).draw());
    Map<String, JudgeTally> byName = new LinkedHashMap<>();
    for (String name :
        assessments.listNames(tenant, new Window(start, end)).stream().sorted().toList()) {
      var tally = new JudgeTally(name);
      Watermark after = start;
      for (Stratum stratum : all) {
        var window = new Window(after, stratum.draw().watermark());
        assessments.summarize(tenant, name, window, total -> tally.add(stratum, total));
        after = window.upTo();
      }
      byName.put(name, tally);
    }
    Map<String, WeightedVerdict> verdicts =
        strata.weighted().stream()
            .collect(
                toMap(
                    each -> each.item().turnId(),
                    each -> each,
                    (first, later) -> first,
                    LinkedHashMap::new));
    forEach(
        List.copyOf(verdicts.keySet()),
        assessment -> {
          JudgeTally tally = byName.get(assessment.name());
          if (tally != null) {
            tally.compare(assessment, requireNonNull(verdicts.get(assessment.turnId())));
          }
        });
    return byName.values().stream().flatMap(tally -> tally.accuracy().stream()).toList();
  }

  /** Lists the differences of a range of days, the latest queue's first. */
  Listing<JudgeDifference> differences(String name, LocalDate from, LocalDate to, Page page) {
    Map<String, Seat> judged = new LinkedHashMap<>();
    Set<String> awaitingOpinion = new HashSet<>();
    // A second opinion may be drawn on a later day, and must not be led either.
    store
        .queues(tenant)
        .seats(
            from,
            LocalDate.of(9999, 12, 31),
            seat -> {
              if (seat.isSecondOpinion() && seat.review().isEmpty()) {
                awaitingOpinion.add(seat.item().turnId());
              } else if (!seat.isSecondOpinion()
                  && !seat.day().isAfter(to)
                  && seat.verdict().isPresent()) {
                judged.put(seat.item().turnId(), seat);
              }
            });
    judged.keySet().removeAll(awaitingOpinion);
    Map<String, JudgeDifference> found = new HashMap<>();
    List<String> ids = new ArrayList<>(judged.keySet());
    forEach(
        ids,
        assessment -> {
          Seat seat = requireNonNull(judged.get(assessment.turnId()));
          if (assessment.name().equals(name)
              && assessment.flagged() != seat.verdict().orElseThrow().isError()) {
            found.put(assessment.turnId(), new JudgeDifference(assessment, seat));
          }
        });
    Collections.reverse(ids);
    return new Listing<>(
        ids.stream()
            .filter(found::containsKey)
            .skip(page.offset())
            .limit(page.limit())
            .map(found::get)
            .toList(),
        found.size());
  }

  private void forEach(List<String> turnIds, Consumer<Assessment> visitor) {
    for (int from = 0; from < turnIds.size(); from += AT_ONCE) {
      List<String> some = turnIds.subList(from, Math.min(turnIds.size(), from + AT_ONCE));
      assessments().ifPresent(assessments -> assessments.find(tenant, some).forEach(visitor));
    }
  }

  /** Returns the mark that the previous draw left, looking ever further back for it. */
  private Watermark markBefore(Draw first) {
    QueueStore queues = store.queues(tenant);
    LocalDate day = first.day();
    for (long days = 1; first.number() > 1 && days < 2 * day.toEpochDay(); days *= 2) {
      List<Draw> earlier = queues.draws(day.minusDays(days), day.minusDays(1));
      if (!earlier.isEmpty()) {
        return earlier.get(earlier.size() - 1).watermark();
      }
    }
    return Watermark.START;
  }

  private Optional<AssessmentStore> assessments() {
    return Capabilities.find(store, AssessmentStore.class);
  }
}
