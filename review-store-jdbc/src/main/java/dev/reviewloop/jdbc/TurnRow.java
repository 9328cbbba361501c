package dev.reviewloop.jdbc;

import dev.reviewloop.store.TurnSummary;
import dev.reviewloop.turn.Turn;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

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
    List<FetchedRow> rows =
        sql.list(query, row -> new FetchedRow(row, TextCells.AS_STRINGS), values);
    Map<String, String> texts =
        Instructions.texts(
            sql, tenant, rows.stream().flatMap(row -> Stream.ofNullable(row.digest)).toList());
    List<Turn> turns = new ArrayList<>();
    for (FetchedRow row : rows) {
      if (row.digest == null) {
        turns.add(row.parse());
      } else if (texts.containsKey(row.digest)) { // If not, the turn was deleted just now.
        turns.add(row.parse(texts.get(row.digest)));
      }
    }
    return turns;
  }
}
