package dev.reviewloop.benchmarks.scale;

import dev.reviewloop.turn.Turn;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The peer of recording: it inserts rows that are finished already, and takes no lock. Its
 * statements and transactions are the store's: of the same sizes, and passing over an id that is
 * taken.
 */
final class BareInserts {
  private static final int TURNS_A_COMMIT = 1000;

  private record Commit(List<Object[]> turns, List<Object[]> items) {}

  private final List<Commit> commits = new ArrayList<>();
  private final int rowsAStatement;

  /** Takes the rows that a store has made of these turns. */
  BareInserts(Connection stored, List<Turn> turns, int rowsAStatement) throws SQLException {
    this.rowsAStatement = rowsAStatement;
    Map<String, Object[]> turnRows = rows(stored, "review_turn", "id");
    Map<String, Object[]> itemRows = rows(stored, "review_intent_item", "turn_id");
    for (int from = 0; from < turns.size(); from += TURNS_A_COMMIT) {
      List<Turn> some = turns.subList(from, Math.min(turns.size(), from + TURNS_A_COMMIT));
      commits.add(new Commit(rowsOf(some, turnRows), rowsOf(some, itemRows)));
    }
  }

  void into(Connection connection) throws SQLException {
    connection.setAutoCommit(false);
    for (Commit commit : commits) {
      insert(connection, "review_turn", commit.turns());
      insert(connection, "review_intent_item", commit.items());
      connection.commit();
    }
  }

  private void insert(Connection connection, String table, List<Object[]> rows)
      throws SQLException {
    int grouped = rows.size() - rows.size() % rowsAStatement;
    insert(connection, table, rows.subList(0, grouped), rowsAStatement);
    insert(connection, table, rows.subList(grouped, rows.size()), 1);
  }

  private static void insert(Connection connection, String table, List<Object[]> rows, int group)
      throws SQLException {
    if (rows.isEmpty()) {
      return;
    }
    int columns = rows.get(0).length;
    String marks = repeat("(" + repeat("?", columns) + ")", group);
    try (PreparedStatement insert =
        connection.prepareStatement(
            "INSERT INTO " + table + " VALUES " + marks + " ON CONFLICT DO NOTHING")) {
      int bound = 0;
      for (Object[] row : rows) {
        for (Object value : row) {
          insert.setObject(++bound, value);
        }
        if (bound == group * columns) {
          insert.addBatch();
          bound = 0;
        }
      }
      insert.executeBatch();
    }
  }

  private static String repeat(String text, int times) {
    return String.join(", ", Collections.nCopies(times, text));
  }

  private static List<Object[]> rowsOf(List<Turn> turns, Map<String, Object[]> rows) {
    return turns.stream().map(turn -> rows.get(turn.id())).filter(Objects::nonNull).toList();
  }

  private static Map<String, Object[]> rows(Connection connection, String table, String key)
      throws SQLException {
    Map<String, Object[]> rows = new HashMap<>();
    try (Statement statement = connection.createStatement();
        ResultSet result = statement.executeQuery("SELECT * FROM " + table)) {
      int columns = result.getMetaData().getColumnCount();
      while (result.next()) {
        var row = new Object[columns];
        for (int i = 0; i < columns; i++) {
          row[i] = result.getObject(i + 1);
        }
        rows.put(result.getString(key), row);
      }
    }
    return rows;
  }
}
