package dev.reviewloop.jdbc;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import dev.reviewloop.assessment.Assessment;
import dev.reviewloop.store.AssessmentStore;
import dev.reviewloop.store.Erasure;
import dev.reviewloop.store.TurnSummary;
import dev.reviewloop.store.Window;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Every tenant's assessments. A row repeats its turn's time and arrival, to be found by window. */
record JdbcAssessmentStore(Database database) implements AssessmentStore {
  private static final String OF_NAME = " FROM review_assessment WHERE name = ? AND ";
  private static final String NEXT_NAME =
      "SELECT name FROM review_assessment WHERE tenant = ? AND name > ? ORDER BY name LIMIT 1";
  private static final String TURNS =
      "SELECT id, turn_at, arrival, conversation_id FROM review_turn WHERE tenant = ? AND id";
  private static final String UNASSESSED =
      "SELECT %s FROM review_turn t WHERE tenant = ? AND turn_at >= ? AND turn_at < ?"
          + " AND (turn_at > ? OR %2$s > %3$s) AND NOT EXISTS (SELECT 1 FROM review_assessment a"
          + " WHERE a.tenant = t.tenant AND a.turn_id = t.id AND a.name = ?)"
          + " ORDER BY turn_at, %2$s LIMIT ?";
  private static final String TOTALS =
      "SELECT version, chance, flagged, COUNT(*), SUM(tokens), MAX(assessed_at) FROM (SELECT"
          + " version, chance, tokens, assessed_at, CASE WHEN assessed_value >= "
          + Assessment.THRESHOLD
          + " THEN 1 ELSE 0 END AS flagged"
          + OF_NAME
          + "%s) assessed GROUP BY version, chance, flagged";

  /** Where a turn is, and the tombstone that an erasure in its conversation would have left. */
  private record Place(String turnId, long at, long arrival, Optional<String> tombstone) {
    static Place read(ResultSet row) throws SQLException {
      return new Place(
          row.getString(1),
          row.getLong(2),
          row.getLong(3),
          Optional.ofNullable(row.getString(4)).map(Erasure::tombstoneOfAffected));
    }
  }

  /** One of a window's two index ranges, for one name. */
  private record Range(String condition, List<Object> values) {
    static List<Range> of(String tenant, String name, Window window) {
      return List.of(
          of(WindowQuery.ON_TIME, name, WindowQuery.onTimeValues(tenant, window)),
          of(WindowQuery.LATE, name, WindowQuery.lateValues(tenant, window)));
    }

    private static Range of(String condition, String name, List<Object> values) {
      return new Range(condition, Stream.concat(Stream.of(name), values.stream()).toList());
    }
  }

  @Override
  public Set<String> put(String tenant, List<Assessment> assessments) {
    return database.write(
        sql -> put(new TenantRows(database, sql, TenantKey.of(tenant)), assessments));
  }

  private Set<String> put(TenantRows rows, List<Assessment> given) throws SQLException {
    Sql sql = rows.sql();
    String tenant = rows.tenant();
    // An erasure holds it too, so no turn goes between being found and being assessed.
    TenantLock.take(sql, database.engine(), tenant);
    List<String> ids = given.stream().map(Assessment::turnId).distinct().toList();
    List<Place> found = rows.among(TURNS, ids, Place::read);
    Map<String, Place> places = found.stream().collect(toMap(Place::turnId, place -> place));
    Map<String, Instant> erased =
        Tombstones.among(
            sql, tenant, () -> found.stream().flatMap(one -> one.tombstone().stream()).toList());
    List<Assessment> kept = given.stream().filter(one -> places.containsKey(one.turnId())).toList();
    for (Assessment assessment : kept) {
      if (assessment.reason().isPresent()) {
        database.engine().requireRoomFor(sql, assessment.reason().get());
      }
    }
    sql.batch(
        "DELETE FROM review_assessment WHERE tenant = ? AND turn_id = ? AND name = ?",
        kept,
        one -> new Object[] {tenant, one.turnId(), one.name()});
    sql.batch(
        AssessmentRow.INSERT,
        kept,
        one -> {
          Place place = requireNonNull(places.get(one.turnId()));
          boolean mayQuoteErasedText =
              place
                  .tombstone()
                  .map(erased::get)
                  .filter(at -> Micros.of(at) >= place.at())
                  .isPresent();
          Assessment stored = mayQuoteErasedText ? one.toBuilder().reason(null).build() : one;
          return AssessmentRow.values(tenant, stored, place.at(), place.arrival());
        });
    return places.keySet();
  }

  @Override
  public List<Assessment> find(String tenant, List<String> turnIds) {
    String query =
        "SELECT " + AssessmentRow.COLUMNS + " FROM review_assessment WHERE tenant = ? AND turn_id";
    return database.read(
        sql ->
            new TenantRows(database, sql, TenantKey.of(tenant))
                .among(query, turnIds, AssessmentRow::read));
  }

  @Override
  public List<String> listNames(String tenant, Window window) {
    String key = TenantKey.of(tenant);
    return database.read(
        sql -> {
          List<String> found = new ArrayList<>();
          for (String name : names(sql, key)) {
            for (Range range : Range.of(key, name, window)) {
              String any = "SELECT 1" + OF_NAME + range.condition() + " LIMIT 1";
              if (sql.number(any, range.values().toArray()) > 0) {
                found.add(name);
                break;
              }
            }
          }
          return found;
        });
  }

  /** Steps through the index from name to name, where DISTINCT would read every row. */
  static List<String> names(Sql sql, String tenant) throws SQLException {
    List<String> names = new ArrayList<>();
    Optional<String> next = sql.first(NEXT_NAME, TenantRows.TEXT, tenant, "");
    while (next.isPresent()) {
      names.add(next.get());
      next = sql.first(NEXT_NAME, TenantRows.TEXT, tenant, next.get());
    }
    return names;
  }

  @Override
  public List<TurnSummary> listUnassessed(
      String tenant, String name, Instant from, @Nullable String afterId, Instant to, int limit) {
    Engine engine = database.engine();
    String query =
        UNASSESSED.formatted(
            TurnRow.SUMMARY_COLUMNS, engine.byCodePoint("id"), engine.byCodePoint("?"));
    String after = requireNonNullElse(afterId, "");
    return database.read(
        sql ->
            sql.list(
                query,
                row -> FetchedRow.summary(row, TextCells.AS_STRINGS),
                TenantKey.of(tenant),
                from,
                to,
                from,
                after,
                name,
                limit));
  }

  @Override
  public void summarize(String tenant, String name, Window window, Consumer<Total> visitor) {
    database.read(
        sql -> {
          for (Range range : Range.of(TenantKey.of(tenant), name, window)) {
            sql.each(
                TOTALS.formatted(range.condition()),
                Sql.NARROW_ROWS,
                row -> visitor.accept(AssessmentRow.total(row)),
                range.values().toArray());
          }
          return true;
        });
  }

  @Override
  public void scan(String tenant, Window window, int reach, List<String> names, Visitor visitor) {
    database.read(
        sql -> {
          new WindowScan(sql, database.engine(), TenantKey.of(tenant), window, names, visitor)
              .within(reach);
          return true;
        });
  }

  @Override
  public long delete(String tenant, String name) {
    String key = TenantKey.of(tenant);
    String rows = OF_NAME + "tenant = ?";
    return database.write(
        sql -> {
          TenantLock.take(sql, database.engine(), key);
          long count = sql.number("SELECT COUNT(*)" + rows, name, key);
          sql.update("DELETE" + rows, name, key);
          return count;
        });
  }
}
