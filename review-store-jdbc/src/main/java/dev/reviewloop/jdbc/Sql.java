package dev.reviewloop.jdbc;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Statements on one connection. Besides what JDBC binds, a value may be an {@code Optional}, an
 * {@code Instant}, a {@code LocalDate} or an enum.
 */
final class Sql {
  /** Reads the row that a result is on. */
  interface Mapper<T> {
    T map(ResultSet row) throws SQLException;
  }

  /** Receives each row of a result. */
  interface RowVisitor {
    void visit(ResultSet row) throws SQLException;
  }

  /** Rows in the heap at once, when each may be a turn of 1 MiB. */
  static final int WIDE_ROWS = 128;

  /** Rows in the heap at once, when they hold no message or answer. */
  static final int NARROW_ROWS = 4096;

  /** After a larger batch, a driver's statement holds on to the room for it. */
  private static final int LARGEST_KEPT_BATCH = 100;

  private final Connection connection;
  private final IntUnaryOperator driversFetchSize;
  private final @Nullable KeptStatements kept;

  Sql(Connection connection) {
    this(connection, rows -> rows, null);
  }

  Sql(Connection connection, IntUnaryOperator driversFetchSize, @Nullable KeptStatements kept) {
    this.connection = connection;
    this.driversFetchSize = driversFetchSize;
    this.kept = kept;
  }

  /** Returns an insert that binds each of the comma-separated columns. */
  static String insert(String table, String columns) {
    return "INSERT INTO %s (%s) VALUES (%s)"
        .formatted(table, columns, marks(columns.split(",", -1).length));
  }

  static String marks(int count) {
    return String.join(", ", Collections.nCopies(count, "?"));
  }

  void execute(String statement) throws SQLException {
    try (Statement plain = connection.createStatement()) {
      plain.execute(statement);
    }
  }

  /** Returns whether any row changed. */
  boolean update(String statement, Object... values) throws SQLException {
    try (var run = new Run(statement)) {
      PreparedStatement prepared = run.prepared;
      bind(prepared, values);
      boolean changed = prepared.executeUpdate() > 0;
      run.reusable = true;
      return changed;
    }
  }

  /** Runs a statement for each item, and returns the driver's counts of changed rows. */
  <T> int[] batch(String statement, List<T> items, Function<T, Object[]> values)
      throws SQLException {
    if (items.isEmpty()) {
      return new int[0];
    }
    try (var run = new Run(statement)) {
      PreparedStatement prepared = run.prepared;
      for (T item : items) {
        bind(prepared, values.apply(item));
        prepared.addBatch();
      }
      int[] counts = prepared.executeBatch();
      run.reusable = items.size() <= LARGEST_KEPT_BATCH;
      return counts;
    }
  }

  /** Streams a result, {@code fetchSize} rows at a time, and returns the number of rows. */
  long each(String query, int fetchSize, RowVisitor visitor, Object... values) throws SQLException {
    try (var run = new Run(query)) {
      PreparedStatement prepared = run.prepared;
      bind(prepared, values);
      prepared.setFetchSize(driversFetchSize.applyAsInt(fetchSize));
      try (ResultSet rows = prepared.executeQuery()) {
        long count = 0;
        while (rows.next()) {
          visitor.visit(rows);
          count++;
        }
        run.reusable = true;
        return count;
      }
    }
  }

  <T> List<T> list(String query, Mapper<T> mapper, Object... values) throws SQLException {
    List<T> found = new ArrayList<>();
    each(query, 0, row -> found.add(mapper.map(row)), values);
    return Collections.unmodifiableList(found);
  }

  /** Returns the row of a query that has at most one. */
  <T> Optional<T> first(String query, Mapper<T> mapper, Object... values) throws SQLException {
    return list(query, mapper, values).stream().findFirst();
  }

  /** Returns a query's one number, or 0 if it has no row or is null. */
  long number(String query, Object... values) throws SQLException {
    return first(query, row -> row.getLong(1), values).orElse(0L);
  }

  private static void bind(PreparedStatement prepared, Object[] values) throws SQLException {
    for (int i = 0; i < values.length; i++) {
      prepared.setObject(i + 1, stored(values[i]));
    }
  }

  private static @Nullable Object stored(Object value) {
    if (value instanceof Optional<?> optional) {
      return optional.isPresent() ? stored(optional.get()) : null;
    } else if (value instanceof Instant time) {
      return Micros.of(time);
    } else if (value instanceof LocalDate day) {
      return day.toEpochDay();
    } else if (value instanceof Enum<?> constant) {
      return constant.name();
    }
    return value;
  }

  /** One run of a statement. One that has failed may be in any state, so it is not reusable. */
  private final class Run implements AutoCloseable {
    final String statement;
    final PreparedStatement prepared;
    boolean reusable;

    Run(String statement) throws SQLException {
      PreparedStatement ready = kept == null ? null : kept.take(statement);
      this.statement = statement;
      this.prepared = ready == null ? connection.prepareStatement(statement) : ready;
    }

    @Override
    public void close() throws SQLException {
      if (!reusable || kept == null || !kept.keep(statement, prepared)) {
        prepared.close();
      }
    }
  }
}
