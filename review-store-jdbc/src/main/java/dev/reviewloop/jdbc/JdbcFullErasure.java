package dev.reviewloop.jdbc;

import dev.reviewloop.store.Erasure;
import dev.reviewloop.store.FullErasure;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/** Lets core take users' text out of its own documents, and read the tombstones. */
record JdbcFullErasure(Database database) implements FullErasure {
  @Override
  public List<String> turnsTakenBy(String tenant, Erasure erasure) {
    return database.read(
        sql -> {
          // So that an erasure that will be refused changes no document first.
          Schema.requireEveryTableKnown(sql);
          var rows = new TenantRows(database, sql, TenantKey.of(tenant));
          return Removal.Erasing.find(rows, erasure).turnIds();
        });
  }

  @Override
  public Map<String, Instant> listTombstones(String tenant) {
    return database.read(sql -> Tombstones.all(sql, TenantKey.of(tenant)));
  }

  @Override
  public void rewriteDocument(String tenant, String name, int version, String body) {
    database.write(
        sql ->
            sql.update(
                "UPDATE review_document_version SET body = ?"
                    + " WHERE tenant = ? AND name = ? AND version = ?",
                body,
                TenantKey.of(tenant),
                name,
                version));
  }
}
