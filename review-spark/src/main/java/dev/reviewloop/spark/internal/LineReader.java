package dev.reviewloop.spark.internal;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reviewloop.internal.check.Require;
import dev.reviewloop.internal.guard.Failures;
import dev.reviewloop.internal.json.FieldException;
import dev.reviewloop.internal.json.JsonInput;
import dev.reviewloop.internal.json.TurnInput;
import dev.reviewloop.internal.scope.SideEffectTools;
import dev.reviewloop.internal.scope.TenantScope;
import dev.reviewloop.store.TurnBatch;
import dev.reviewloop.turn.Turn;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import scala.Tuple2;

/** Does to one task's rows what an import does, short of storing them. */
final class LineReader {
  private final Site site;
  private final Map<String, Instant> tombstones;
  private final SideEffectTools sideEffectTools;
  private final JsonInput json;
  private final NestedColumns nested;
  private final TurnInput input;
  private Folders folders = new Folders("");

  LineReader(Site site, Map<String, Instant> tombstones) {
    TenantScope scope = site.scope();
    this.site = site;
    this.tombstones = tombstones;
    this.json = new JsonInput(scope.limits());
    this.nested = new NestedColumns(json);
    this.input = new TurnInput(scope.limits(), scope.settings().zone());
    this.sideEffectTools = scope.sideEffectTools();
  }

  /** Returns a row's entry, under a key that brings the rows with one id together, in order. */
  Optional<Tuple2<String, byte[]>> read(Line line) {
    Turn given;
    Map<String, Double> assessments;
    try {
      String text =
          StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(line.json())).toString();
      if (text.isBlank()) {
        return Optional.empty();
      }
      JsonNode row = json.parse("the row", text);
      folders = folders.areOf(line.file()) ? folders : new Folders(line.file());
      folders.fill(row);
      assessments = nested.parseAndTakeAssessments(row);
      given = turnOf(row);
    } catch (CharacterCodingException e) {
      return leftOut(line, Entry.Type.BAD, line.place() + ": the row is not UTF-8");
    } catch (IllegalArgumentException e) {
      return leftOut(line, Entry.Type.BAD, line.place() + ": " + e.getMessage());
    }
    var failures = new Failures();
    List<Turn> prepared = site.intake().prepare(site.scope().tenant(), List.of(given), failures);
    if (TurnBatch.of(prepared, List.of()).unlessErased(tombstones).isEmpty()) {
      return leftOut(line, Entry.Type.ERASED, "");
    }
    Turn turn = sideEffectTools.mark(prepared.get(0));
    return Optional.of(
        new Tuple2<>(
            Keys.of(turn.id(), line.order()),
            Entry.write(turn, assessments, failures.counts().keySet())));
  }

  /** An import makes up both from the order and time of its reading, and a lake has neither. */
  private Turn turnOf(JsonNode row) {
    Turn turn =
        input.read(
            row,
            withoutId -> {
              throw new FieldException("id", "is required");
            });
    Require.that(
        turn.at().filter(at -> !at.isBefore(Instant.EPOCH)).isPresent(),
        "at is required, and not before 1970");
    return turn;
  }

  private static Optional<Tuple2<String, byte[]>> leftOut(Line line, Entry.Type type, String why) {
    return Optional.of(new Tuple2<>(Keys.of(line.place(), line.order()), Entry.write(type, why)));
  }
}
