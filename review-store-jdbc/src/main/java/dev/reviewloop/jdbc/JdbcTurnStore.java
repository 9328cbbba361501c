package dev.reviewloop.jdbc;

import dev.reviewloop.internal.fields.TurnFields;
import dev.reviewloop.store.TurnBatch;
import dev.reviewloop.store.TurnStore;
import dev.reviewloop.store.TurnSummary;
import dev.reviewloop.store.Window;
import dev.reviewloop.turn.NodeTraffic;
import dev.reviewloop.turn.Turn;
import dev.reviewloop.turn.TurnFacts;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Consumer;

/** One tenant's turns. */
final class JdbcTurnStore implements TurnStore {
  private static final String SELECT = "SELECT " + TurnRow.COLUMNS + " FROM review_turn";

  private final Database database;
  private final String tenant;

  JdbcTurnStore(Database database, String tenant) {
    this.database = database;
    this.tenant = tenant;
  }

  @Override
  public Set<String> add(TurnBatch batch) {
    return TurnInserts.add(database, tenant, batch);
  }

  @Override
  public Set<String> addedFields() {
    return TurnFields.ADDED_NAMES;
  }

  @Override
  public boolean attach(String turnId, TurnFacts facts) {
    return database.write(sql -> attach(sql, turnId, facts));
  }

  boolean attach(Sql sql, String turnId, TurnFacts facts) throws SQLException {
    return database
        .engine()
        .updateMatches(
            sql,
            "UPDATE review_turn SET handoff = COALESCE(?, handoff),"
                + " turn_value = COALESCE(?, turn_value), feedback = COALESCE(?, feedback)"
                + " WHERE tenant = ? AND id = ?",
            facts.handoff(),
            facts.value(),
            facts.feedback(),
            tenant,
            turnId);
  }

  @Override
  public Optional<Turn> find(String turnId) {
    return database.read(sql -> find(sql, turnId));
  }

  private Optional<Turn> find(Sql sql, String turnId) throws SQLException {
    return TurnRow.list(sql, tenant, SELECT + " WHERE tenant = ? AND id = ?", tenant, turnId)
        .stream()
        .findFirst();
  }

  @Override
  public List<Turn> around(String turnId, int before, int after) {
    return database.read(
        sql -> {
          Turn turn = find(sql, turnId).orElse(null);
          if (turn == null) {
            return List.of();
          }
          List<Turn> turns =
              new ArrayList<>(
                  neighbours(sql, ConversationQuery.earlier(database.engine()), turn, before));
          Collections.reverse(turns);
          turns.add(turn);
          turns.addAll(neighbours(sql, ConversationQuery.later(database.engine()), turn, after));
          return List.copyOf(turns);
        });
  }

  @Override
  public List<Turn> latest(String conversationId, int limit) {
    String query = ConversationQuery.latest(database.engine());
    return database
        .read(sql -> TurnRow.list(sql, tenant, query, tenant, conversationId, limit))
        .stream()
        .sorted(CONVERSATION_ORDER)
        .toList();
  }

  @Override
  public Map<String, NodeTraffic> nodeTraffic(LocalDate since) {
    return database.read(sql -> NodeCounts.since(sql, tenant, since));
  }

  @Override
  public long lastArrival() {
    return database.read(sql -> lastArrival(sql, tenant));
  }

  static long lastArrival(Sql sql, String tenant) throws SQLException {
    return sql.number("SELECT last_arrival FROM review_arrival WHERE tenant = ?", tenant);
  }

  @Override
  public void summarize(Window window, Consumer<TurnSummary> visitor) {
    database.read(
        sql -> {
          TextCells texts = database.engine().textCells(sql);
          return sql.each(
              WindowQuery.SUMMARIES,
              Sql.NARROW_ROWS,
              row -> visitor.accept(FetchedRow.summary(row, texts)),
              WindowQuery.values(tenant, window));
        });
  }

  @Override
  public void scan(Window window, Visitor visitor) {
    database.read(
        sql -> {
          new WindowScan(sql, database.engine(), tenant, window, visitor).whole();
          return true;
        });
  }

  @Override
  public void scan(Window window, int reach, Visitor visitor) {
    database.read(
        sql -> {
          new WindowScan(sql, database.engine(), tenant, window, visitor).within(reach);
          return true;
        });
  }

  @Override
  public void raiseDropped(LocalDate day, UUID tally, long total) {
    JdbcBulkTurnStore.raiseDropped(database, day, tally, new TreeMap<>(Map.of(tenant, total)));
  }

  @Override
  public long dropped(LocalDate from, LocalDate to) {
    return database.read(
        sql ->
            sql.number(
                "SELECT SUM(turns) FROM review_dropped"
                    + " WHERE tenant = ? AND epoch_day BETWEEN ? AND ?",
                tenant,
                from,
                to));
  }

  private List<Turn> neighbours(Sql sql, String query, Turn turn, int limit) throws SQLException {
    if (limit == 0 || turn.conversationId().isEmpty()) {
      return List.of();
    }
    String id = turn.id();
    return TurnRow.list(
        sql,
        tenant,
        query,
        tenant,
        turn.conversationId(),
        turn.at(),
        id.codePointCount(0, id.length()),
        id,
        limit);
  }
}
