package dev.reviewloop.jdbc;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reviewloop.store.StoreException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.util.List;
import javax.sql.DataSource;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SqliteCanaryTest extends TableCanarySuite {
  @TempDir Path folder;

  @Override
  DataSource emptyDatabase() {
    return Databases.sqlite(folder.resolve("reviews.db"));
  }

  private boolean isOnDisk() throws IOException {
    for (String name : List.of("reviews.db", "reviews.db-wal")) {
      Path file = folder.resolve(name);
      if (Files.exists(file) && Files.readString(file, ISO_8859_1).contains(MARK)) {
        return true;
      }
    }
    return false;
  }

  @Test
  @Tag("slow")
  void anErasureThatAReaderKeepsOnDiskFailsUntilItIsRepeated() throws Exception {
    talk();
    curate();
    try (Connection reader = source.getConnection()) {
      Sql sql = new Sql(reader);
      sql.execute("BEGIN");
      assertThat(sql.number("SELECT COUNT(*) FROM review_turn")).isEqualTo(4);

      assertThatThrownBy(() -> loop.privacy().eraseUser(MARK))
          .isInstanceOfSatisfying(StoreException.class, e -> assertThat(e.isRetryable()).isTrue())
          .hasMessageContainingAll("turns deleted: 3", "still in the database's files", "Repeat");
      assertThat(loop.turns().find("a1")).isEmpty();

      sql.execute("COMMIT");
      assertThat(isOnDisk()).isTrue();
      loop.privacy().eraseUser(MARK);
      assertThat(isOnDisk()).isFalse();
    }
  }

  @Test
  void aPurgeLeavesNoMarkOnDisk() throws Exception {
    // The last connection to close would empty the log for us.
    try (Connection idle = source.getConnection()) {
      assertThat(new Sql(idle).number("SELECT COUNT(*) FROM review_turn")).isZero();
      talk();
      purgeLater();
      assertThat(isOnDisk()).isFalse();
    }
  }
}
