package dev.reviewloop.jdbc;

import dev.reviewloop.store.StoreException;
import dev.reviewloop.store.TurnSummary;
import dev.reviewloop.turn.Thumb;
import dev.reviewloop.turn.Turn;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A turn as a row of {@code review_turn}. */
final class TurnRow {
  static final String INSERT =
      Sql.insert(
          "review_turn",
          "tenant, arrival, id, conversation_id, turn_at, user_id, intent, answer_length, handoff,"
              + " turn_value, feedback, body, instructions");

  // Read by position: SQLite's driver looks a name up again for every cell.
  static final String COLUMNS =
      "id, conversation_id, turn_at, user_id, intent, handoff, turn_value, feedback, body, arrival,"
          + " instructions";

  static final String SUMMARY_COLUMNS = "id, turn_at, answer_length, turn_value, intent";

  private record Read(TurnBody body, @Nullable String digest) {}

  private TurnRow() {}

  /** Returns the values of {@link #INSERT}, which lack only {@link #setArrival}. */
  static Object[] values(String tenant, Turn turn) {
    return new Object[] {
      tenant,
      0L,
      turn.id(),
      turn.conversationId(),
      turn.at().orElseThrow(),
      turn.userId(),
      turn.intent(),
      TurnSummary.of(turn).answerLength(),
      turn.handoff(),
      turn.value(),
      turn.feedback(),
      BodyWriter.write(turn, TurnBody::write),
      turn.instructions().map(Instructions::digest)
    };
  }

  static void setArrival(Object[] values, long arrival) {
    values[1] = arrival;
  }

  /** Runs a query for {@link #COLUMNS}, and fetches each distinct text of instructions once. */
  static List<Turn> list(Sql sql, String tenant, String query, Object... values)
      throws SQLException {
    List<Read> rows = sql.list(query, row -> new Read(body(row), row.getString(11)), values);
    Map<String, String> texts =
        Instructions.texts(
            sql, tenant, rows.stream().flatMap(row -> Stream.ofNullable(row.digest())).toList());
    List<Turn> turns = new ArrayList<>();
    for (Read row : rows) {
      if (row.digest() == null) {
        turns.add(row.body().turn().build());
      } else if (texts.containsKey(row.digest())) { // If not, the turn was deleted just now.
        turns.add(row.body().withInstructions(texts.get(row.digest())));
      }
    }
    return turns;
  }

  /**
   * Reads a row of {@link #COLUMNS} and then {@link Instructions#textUnlessAmong} the digests of
   * {@code known}.
   */
  static Turn read(ResultSet row, Map<String, String> known) throws SQLException {
    TurnBody body = body(row);
    String digest = row.getString(11);
    if (digest == null) {
      return body.turn().build();
    }
    String text = known.containsKey(digest) ? known.get(digest) : row.getString(12);
    if (text == null) {
      throw StoreException.refused("A row of review_instructions is missing", null);
    }
    return body.withInstructions(text);
  }

  private static TurnBody body(ResultSet row) throws SQLException {
    String feedback = row.getString(8);
    TurnBody body = BodyReader.read("review_turn", row.getString(9), TurnBody::read);
    body.turn()
        .id(row.getString(1))
        .conversationId(row.getString(2))
        .at(Micros.toInstant(row.getLong(3)))
        .userId(row.getString(4))
        .intent(row.getString(5))
        .handoff(row.getBoolean(6))
        .value(value(row, 7))
        .feedback(feedback == null ? null : Thumb.valueOf(feedback));
    return body;
  }

  /** Reads the arrival number from a row of {@link #COLUMNS}. */
  static long arrival(ResultSet row) throws SQLException {
    return row.getLong(10);
  }

  /** Reads a row of {@link #SUMMARY_COLUMNS}. */
  static TurnSummary summary(ResultSet row) throws SQLException {
    return TurnSummary.of(
        row.getString(1),
        Micros.toInstant(row.getLong(2)),
        row.getInt(3),
        value(row, 4),
        row.getString(5));
  }

  private static @Nullable Double value(ResultSet row, int column) throws SQLException {
    double value = row.getDouble(column);
    return row.wasNull() ? null : value;
  }
}
