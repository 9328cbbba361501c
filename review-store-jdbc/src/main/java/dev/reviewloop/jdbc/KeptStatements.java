package dev.reviewloop.jdbc;

import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The statements that one connection ran last. SQLite's driver keeps none, and compiling a short
 * statement takes longer than running it. They close with their connection.
 */
final class KeptStatements {
  static final int MOST = 64;

  /** A longer one has a list of many values, and hardly comes again. */
  private static final int LONGEST = 2000;

  private final Map<String, PreparedStatement> oldestFirst = new LinkedHashMap<>();

  /** Takes a statement out, so that a run inside its own run gets another. */
  @Nullable PreparedStatement take(String statement) {
    return oldestFirst.remove(statement);
  }

  /** Returns whether it kept the statement. If so, it has let go of the values: users' text. */
  boolean keep(String statement, PreparedStatement prepared) throws SQLException {
    if (statement.length() > LONGEST || oldestFirst.containsKey(statement)) {
      return false;
    }
    prepared.clearParameters();
    if (oldestFirst.size() == MOST) {
      Iterator<PreparedStatement> all = oldestFirst.values().iterator();
      PreparedStatement oldest = all.next();
      all.remove();
      oldest.close();
    }
    oldestFirst.put(statement, prepared);
    return true;
  }
}
