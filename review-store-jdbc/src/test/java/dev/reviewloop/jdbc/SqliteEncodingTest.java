package dev.reviewloop.jdbc;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reviewloop.store.TurnStore;
import dev.reviewloop.store.TurnSummary;
import dev.reviewloop.store.Watermark;
import dev.reviewloop.store.Window;
import dev.reviewloop.turn.Turn;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SqliteEncodingTest {
  private static final Instant AT = Instant.parse("2026-03-02T10:00:00Z");

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16le", "UTF-16be"})
  void aScanReadsAHostsFileInAnyEncoding(String encoding, @TempDir Path folder)
      throws SQLException {
    Path file = folder.resolve("host.db");
    try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + file)) {
      new Sql(connection).execute("PRAGMA encoding = '" + encoding + "'");
      new Sql(connection).execute("CREATE TABLE hosts_own (id TEXT)");
    }
    Turn turn =
        Turn.builder()
            .id("ñ-1")
            .conversationId("대화")
            .at(AT)
            .intent("año")
            .message("¿Sí? 🙂")
            .build();
    List<Object> read = new ArrayList<>();

    try (var store = JdbcStore.sqlite(file)) {
      TurnStore turns = store.turns("shop");
      turns.add(List.of(turn));
      var all = new Window(Watermark.START, new Watermark(turns.lastArrival(), AT.plusSeconds(1)));
      turns.scan(all, 1, (scanned, inWindow) -> read.add(scanned));
      turns.summarize(all, read::add);
    }

    assertThat(read).containsExactly(turn, TurnSummary.of(turn));
  }
}
