package dev.reviewloop.internal.reviewing;

import dev.reviewloop.assessment.Assessment;
import dev.reviewloop.internal.scope.TenantScope;
import dev.reviewloop.queue.Assignment;
import dev.reviewloop.queue.QueueItem;
import dev.reviewloop.scoring.Score;
import dev.reviewloop.verdict.Guidelines;
import java.time.Instant;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Gathers what a reviewer is shown. */
record Assignments(TenantScope scope, Guidelines guidelines) {
  Assignment of(QueueItem item, @Nullable Instant heldUntil) {
    Excerpt excerpt = Excerpt.withSources(scope, item.turnId());
    return Assignment.builder()
        .turn(Transcripts.withFailuresMarked(excerpt.turn()))
        .earlierTurns(excerpt.earlier().stream().map(Transcripts::withFailuresMarked).toList())
        .laterTurns(excerpt.later().stream().map(Transcripts::withFailuresMarked).toList())
        .observations(observations(item.score()))
        .groupSize(item.groupSize())
        .guideline(guidelines.current())
        .heldUntil(heldUntil)
        .build();
  }

  private static Map<String, String> observations(Score score) {
    Map<String, String> observations = new TreeMap<>();
    score
        .signals()
        .forEach(
            (name, reading) -> {
              if (name.startsWith(Assessment.SIGNAL_PREFIX)) {
                return; // A reviewer who saw it first would no longer measure it.
              }
              if (!reading.reason().isEmpty()) {
                observations.put(name, reading.reason());
              } else if (reading.value() >= 0.8) {
                observations.put(
                    name,
                    Character.toUpperCase(name.charAt(0)) + name.substring(1).replace('_', ' '));
              }
            });
    return Collections.unmodifiableMap(observations);
  }
}
