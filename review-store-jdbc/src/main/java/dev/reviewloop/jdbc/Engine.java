package dev.reviewloop.jdbc;

import dev.reviewloop.store.StoreException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/** All that differs between databases, but for the numbered SQL files. One serves one store. */
interface Engine {
  /** Returns an engine for the database behind a connection. */
  static Engine of(Connection connection) throws SQLException {
    String product = connection.getMetaData().getDatabaseProductName();
    return switch (product) {
      case "SQLite" -> new SqliteEngine();
      case "PostgreSQL" -> new PostgresEngine();
      case "MariaDB", "MySQL" -> new MySqlEngine(connection.getMetaData());
      case "H2" -> new H2Engine(new Sql(connection));
      default ->
          throw StoreException.refused(
              "JdbcStore runs on SQLite, PostgreSQL, MariaDB, MySQL and H2, but the database is "
                  + product,
              null);
    };
  }

  Dialect dialect();

  /** Whether the database is a file, which is migrated without being asked. */
  boolean isEmbedded();

  /** Checks the database and makes its lasting settings, outside a transaction. */
  void prepare(Connection connection) throws SQLException;

  /** Runs a write, connection and all, when its turn has come. */
  default <T> T inWritersTurn(Supplier<T> write) {
    return write.get();
  }

  /** Begins a transaction, and notes in it how to undo each change to the connection. */
  void begin(Transaction transaction, boolean writes) throws SQLException;

  void commit(Connection connection) throws SQLException;

  void rollBack(Connection connection) throws SQLException;

  /**
   * Removes copies of deleted rows from the database's files, outside a transaction, where a client
   * can.
   */
  default void scrub(Connection connection) throws SQLException {}

  /** Keeps other migrations out until this write transaction, or its connection, ends. */
  void lockSchema(Sql sql) throws SQLException;

  /** Releases a lock that the end of the transaction would not. */
  default void unlockSchema(Sql sql) throws SQLException {}

  boolean hasTable(Sql sql, String table) throws SQLException;

  /** Whether a migration that was cut short made this table, where DDL cannot be rolled back. */
  default boolean madeTable(Sql sql, String table) throws SQLException {
    return false;
  }

  /** Runs a statement of a migration, which one that was cut short may have run already. */
  default void migrate(Sql sql, String statement) throws SQLException {
    sql.execute(statement);
  }

  /** Returns the fetch size that makes the driver hold about so many rows, or all of them for 0. */
  default int fetchSize(int rows) {
    return rows;
  }

  /** Returns the quickest way to read the text of many rows. */
  default TextCells textCells(Sql sql) throws SQLException {
    return TextCells.AS_STRINGS;
  }

  /** Refuses texts that are too large for one statement, if the server would just hang up. */
  default void requireRoomFor(Sql sql, String... texts) throws SQLException {}

  /** Returns an expression for the number of code points in a text. */
  default String codePoints(String text) {
    return "length(" + text + ")";
  }

  /** Returns an expression that compares as the text's code points do. */
  default String byCodePoint(String text) {
    return text;
  }

  /**
   * Returns what follows FROM, to find the turns of the conversations that a query lists. It binds
   * the query's values and then the tenant.
   */
  default String turnsOfConversations(String query) {
    return "review_turn WHERE conversation_id IN (" + query + ") AND tenant = ?";
  }

  /** Runs an update that may leave a row as it is, and returns whether a row met its condition. */
  default boolean updateMatches(Sql sql, String update, Object... values) throws SQLException {
    return sql.update(update, values);
  }

  /** Inserts a row unless its key is taken, and returns whether it did. */
  default boolean insertIfNew(Sql sql, String insert, Object... values) throws SQLException {
    return sql.update(unlessPresent(insert), values);
  }

  /**
   * Inserts, in order, each row whose key is not taken. Returns whether all are known to have been
   * new, which a driver that rewrites batches does not say.
   */
  default <T> boolean insertAllIfNew(
      Sql sql, String insert, List<T> rows, Function<T, Object[]> values) throws SQLException {
    return Arrays.stream(sql.batch(unlessPresent(insert), rows, values))
        .allMatch(count -> count == 1);
  }

  /** Whether the same statement may work later. */
  boolean mayPass(SQLException e);

  /** Says what went wrong, in words that hold no bound value. */
  String describe(SQLException e);

  /** Makes an insert pass over a row whose key is taken. */
  default String unlessPresent(String insert) {
    return insert + " ON CONFLICT DO NOTHING";
  }

  /**
   * Returns a statement that adds to a counter, which starts at 0, and locks its row. It binds the
   * key's columns and then the amount.
   */
  default String increment(String table, List<String> key, String counter) {
    String columns = String.join(", ", key);
    return Sql.insert(table, columns + ", " + counter)
        + " ON CONFLICT (%1$s) DO UPDATE SET %3$s = %2$s.%3$s + excluded.%3$s"
            .formatted(columns, table, counter);
  }
}
