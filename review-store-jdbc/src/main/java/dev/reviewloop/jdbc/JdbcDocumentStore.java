package dev.reviewloop.jdbc;

import dev.reviewloop.store.Document;
import dev.reviewloop.store.DocumentDraft;
import dev.reviewloop.store.DocumentStore;
import dev.reviewloop.store.DocumentSummary;
import dev.reviewloop.store.DocumentSummary.State;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** One tenant's documents: a row per name, which points at the active one of its versions. */
final class JdbcDocumentStore implements DocumentStore {
  private static final String NAMED = " WHERE tenant = ? AND name = ?";
  private static final String SELECT =
      "SELECT name, version, body, created_at FROM review_document_version" + NAMED;
  private static final String INSERT =
      Sql.insert(
          "review_document_version",
          "tenant, name, version, body, created_at, summary, activations, parent_version");
  private static final String INSERT_SOURCE =
      Sql.insert("review_document_source", "tenant, name, version, ordinal, turn_id");
  private static final String ACTIVE = "SELECT active_version FROM review_document" + NAMED;
  private static final String POINT = "UPDATE review_document SET active_version = ?" + NAMED;
  private static final String LOCK =
      "UPDATE review_document SET last_version = last_version" + NAMED;

  private final Database database;
  private final String tenant;

  JdbcDocumentStore(Database database, String tenant) {
    this.database = database;
    this.tenant = tenant;
  }

  @Override
  public Optional<Document> add(DocumentDraft draft) {
    String name = draft.name();
    String count =
        database.engine().increment("review_document", List.of("tenant", "name"), "last_version");
    return database.write(
        sql -> {
          if (!draft.sourceTurns().isEmpty()) {
            TenantLock.take(sql, database.engine(), tenant);
          }
          // Adding nothing locks the name's row, so that the conditions still hold at the commit.
          sql.update(count, tenant, name, 0);
          int latest =
              (int)
                  sql.number(
                      "SELECT MAX(version) FROM review_document_version" + NAMED, tenant, name);
          int active = (int) sql.number(ACTIVE, tenant, name);
          if (!draft.mayFollow(latest, active)
              || Tombstones.anyOfTurns(sql, tenant, draft.sourceTurns())) {
            return Optional.empty();
          }
          sql.update(count, tenant, name, 1);
          int version =
              (int) sql.number("SELECT last_version FROM review_document" + NAMED, tenant, name);
          return Optional.of(insert(sql, draft, version, active));
        });
  }

  private Document insert(Sql sql, DocumentDraft draft, int version, int parent)
      throws SQLException {
    String name = draft.name();
    int activations = draft.activate() ? 1 : 0;
    database.engine().requireRoomFor(sql, draft.body(), draft.summary());
    sql.update(
        INSERT,
        tenant,
        name,
        version,
        draft.body(),
        draft.at(),
        draft.summary(),
        activations,
        parent);
    List<String> turns = List.copyOf(draft.sourceTurns());
    sql.batch(
        INSERT_SOURCE,
        IntStream.range(0, turns.size()).boxed().toList(),
        i -> new Object[] {tenant, name, version, i, turns.get(i)});
    if (draft.activate()) {
      sql.update(POINT, version, tenant, name);
    }
    return Document.of(name, version, draft.body(), draft.at());
  }

  @Override
  public boolean activate(String name, int version) {
    return activate(name, version, OptionalInt.empty());
  }

  @Override
  public boolean activate(String name, int version, int ifActive) {
    return activate(name, version, OptionalInt.of(ifActive));
  }

  private boolean activate(String name, int version, OptionalInt ifActive) {
    String count =
        "UPDATE review_document_version SET activations = activations + 1"
            + NAMED
            + " AND version = ?";
    return database.write(
        sql -> {
          sql.update(LOCK, tenant, name);
          return (ifActive.isEmpty() || sql.number(ACTIVE, tenant, name) == ifActive.getAsInt())
              && sql.update(count, tenant, name, version)
              && database.engine().updateMatches(sql, POINT, version, tenant, name);
        });
  }

  @Override
  public Optional<Document> active(String name) {
    String query = SELECT + " AND version = (" + ACTIVE + ")";
    return database.read(
        sql -> sql.first(query, JdbcDocumentStore::read, tenant, name, tenant, name));
  }

  @Override
  public OptionalInt activeVersion(String name) {
    long version = database.read(sql -> sql.number(ACTIVE, tenant, name));
    return version == 0 ? OptionalInt.empty() : OptionalInt.of((int) version);
  }

  @Override
  public List<DocumentSummary> list(String name) {
    String query =
        "SELECT version, summary, created_at, activations, ("
            + ACTIVE
            + ") AS active_version FROM review_document_version"
            + NAMED
            + " ORDER BY version";
    return database.read(
        sql -> sql.list(query, JdbcDocumentStore::summary, tenant, name, tenant, name));
  }

  @Override
  public Set<String> sourceTurns(String name, int version) {
    String query = "SELECT turn_id FROM review_document_source" + NAMED + " AND version = ?";
    return database.read(
        sql -> Set.copyOf(sql.list(query, row -> row.getString(1), tenant, name, version)));
  }

  @Override
  public Optional<Document> find(String name, int version) {
    String query = SELECT + " AND version = ?";
    return database.read(sql -> sql.first(query, JdbcDocumentStore::read, tenant, name, version));
  }

  /** Deletes the versions that have one of the turns as a source, and returns how many. */
  long deleteLearnedFrom(Sql sql, List<String> turnIds) throws SQLException {
    Map<String, NavigableSet<Integer>> learned = new TreeMap<>();
    for (String turnId : turnIds) {
      sql.each(
          "SELECT name, version FROM review_document_source WHERE tenant = ? AND turn_id = ?",
          0,
          row ->
              learned.computeIfAbsent(row.getString(1), name -> new TreeSet<>()).add(row.getInt(2)),
          tenant,
          turnId);
    }
    for (Map.Entry<String, NavigableSet<Integer>> named : learned.entrySet()) {
      String name = named.getKey();
      // Newest first, so that the active pointer steps back through each parent that goes too.
      for (int version : named.getValue().descendingSet()) {
        remove(sql, name, version);
      }
    }
    return learned.values().stream().mapToLong(Set::size).sum();
  }

  /** See {@link dev.reviewloop.store.DocumentPruning}. */
  boolean deleteVersion(String name, int version) {
    return database.write(
        sql -> {
          // An erasure must not step back to a version that is being deleted.
          TenantLock.take(sql, database.engine(), tenant);
          sql.update(LOCK, tenant, name);
          return sql.number(ACTIVE, tenant, name) != version && remove(sql, name, version);
        });
  }

  private boolean remove(Sql sql, String name, int version) throws SQLException {
    String one = NAMED + " AND version = ?";
    long parent =
        sql.number(
            "SELECT parent_version FROM review_document_version" + one, tenant, name, version);
    sql.update(POINT + " AND active_version = ?", parent, tenant, name, version);
    sql.update(
        "UPDATE review_document_version SET parent_version = ?" + NAMED + " AND parent_version = ?",
        parent,
        tenant,
        name,
        version);
    sql.update("DELETE FROM review_document_source" + one, tenant, name, version);
    return sql.update("DELETE FROM review_document_version" + one, tenant, name, version);
  }

  private static DocumentSummary summary(ResultSet row) throws SQLException {
    int version = row.getInt("version");
    State atRest = row.getInt("activations") == 0 ? State.NEVER_ACTIVE : State.ONCE_ACTIVE;
    return DocumentSummary.of(
        version,
        row.getString("summary"),
        Micros.toInstant(row.getLong("created_at")),
        version == row.getInt("active_version") ? State.ACTIVE : atRest);
  }

  private static Document read(ResultSet row) throws SQLException {
    return Document.of(
        row.getString("name"),
        row.getInt("version"),
        row.getString("body"),
        Micros.toInstant(row.getLong("created_at")));
  }
}
