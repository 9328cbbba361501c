package dev.reviewloop.benchmarks.scale;

import io.opentelemetry.sdk.trace.data.SpanData;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Collection;

/** A SQLite file of spans, with one transaction for each batch. */
final class SpanFile implements AutoCloseable {
  private final Connection connection;

  SpanFile(Path file) throws SQLException {
    connection = Site.connect(file);
    try (Statement statement = connection.createStatement()) {
      statement.execute("PRAGMA journal_mode = WAL");
      statement.execute("CREATE TABLE span (id TEXT, started BIGINT, attributes TEXT)");
    }
    connection.setAutoCommit(false);
  }

  void add(Collection<SpanData> spans) {
    try (PreparedStatement insert =
        connection.prepareStatement("INSERT INTO span VALUES (?, ?, ?)")) {
      for (SpanData span : spans) {
        insert.setString(1, span.getTraceId());
        insert.setLong(2, span.getStartEpochNanos());
        insert.setString(3, span.getAttributes().toString());
        insert.addBatch();
      }
      insert.executeBatch();
      connection.commit();
    } catch (SQLException e) {
      throw new IllegalStateException(e);
    }
  }

  @Override
  public void close() throws SQLException {
    connection.close();
  }
}
