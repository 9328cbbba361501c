package dev.reviewloop.jdbc;

import static java.util.Objects.requireNonNull;

import java.nio.charset.StandardCharsets;
import java.sql.ResultSet;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/** A way to read the cells of a text column. */
enum TextCells {
  AS_STRINGS,

  /** For a driver that is slow to make strings, on a database that holds UTF-8. */
  AS_BYTES;

  @Nullable String read(ResultSet row, int column) throws SQLException {
    if (this == AS_STRINGS) {
      return row.getString(column);
    }
    byte[] bytes = row.getBytes(column);
    return bytes == null ? null : new String(bytes, StandardCharsets.UTF_8);
  }

  String required(ResultSet row, int column) throws SQLException {
    return requireNonNull(read(row, column));
  }
}
