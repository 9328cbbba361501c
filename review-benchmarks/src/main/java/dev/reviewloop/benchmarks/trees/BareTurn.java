package dev.reviewloop.benchmarks.trees;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;

/**
 * The least that stores a turn in the same tables: four prepared statements on a kept connection,
 * each its own commit. It walks no tree, writes no JSON, reads no settings and counts no nodes.
 */
final class BareTurn {
  private static final String ROW = " WHERE tenant = 'default' AND id = ? AND fence = ?";

  private final PreparedStatement lock;
  private final PreparedStatement save;
  private final PreparedStatement record;
  private final PreparedStatement unlock;
  private final String state;
  private final String body;
  private long arrival;

  /** Writes through {@code own} the same state and body as a real turn has in {@code real}. */
  BareTurn(Connection own, Connection real) throws SQLException {
    state = text(real, "SELECT state FROM review_conversation");
    body = text(real, "SELECT body FROM review_turn");
    lock =
        own.prepareStatement(
            "INSERT INTO review_conversation AS c (tenant, id, fence, locked_until, version)"
                + " VALUES ('default', ?, 1, ?, 0) ON CONFLICT (tenant, id) DO UPDATE"
                + " SET fence = c.fence + 1, locked_until = excluded.locked_until"
                + " WHERE c.locked_until <= ? RETURNING fence, state");
    save =
        own.prepareStatement(
            "UPDATE review_conversation SET state = ?, version = version + 1" + ROW);
    record =
        own.prepareStatement(
            "INSERT INTO review_turn (tenant, arrival, id, conversation_id, turn_at,"
                + " answer_length, handoff, body) VALUES ('default', ?, ?, ?, ?, 23, FALSE, ?)");
    unlock = own.prepareStatement("UPDATE review_conversation SET locked_until = 0" + ROW);
  }

  /** Stores one turn, and returns the conversation's state from before it. */
  String store(String conversation, String turnId) throws SQLException {
    long now = System.currentTimeMillis() * 1000;
    long fence;
    String before;
    try (ResultSet row = bind(lock, conversation, now + 60_000_000, now).executeQuery()) {
      row.next();
      fence = row.getLong(1);
      before = row.getString(2);
    }
    bind(save, state, conversation, fence).executeUpdate();
    bind(record, ++arrival, turnId, conversation, now, body).executeUpdate();
    bind(unlock, conversation, fence).executeUpdate();
    return before;
  }

  private static PreparedStatement bind(PreparedStatement statement, Object... values)
      throws SQLException {
    for (int i = 0; i < values.length; i++) {
      statement.setObject(i + 1, values[i]);
    }
    return statement;
  }

  private static String text(Connection connection, String query) throws SQLException {
    try (Statement statement = connection.createStatement();
        ResultSet rows = statement.executeQuery(query)) {
      rows.next();
      return rows.getString(1);
    }
  }
}
