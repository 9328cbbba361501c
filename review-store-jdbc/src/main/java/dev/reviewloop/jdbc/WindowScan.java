package dev.reviewloop.jdbc;

import dev.reviewloop.internal.capability.FetchedTurn;
import dev.reviewloop.store.AssessmentStore;
import dev.reviewloop.store.TurnStore;
import dev.reviewloop.store.Window;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * One scan of a window. Short conversations are read whole, all in one query. Of a long one, only
 * the stretches around the window's turns are read.
 */
final class WindowScan {
  /** Below this many turns, a conversation costs less to read whole than to query by itself. */
  private static final int LEAST_LONG = 50;

  /** The column after the turn's own, and the text of its instructions. */
  private static final int FIRST_VALUE = TurnRow.COLUMNS.split(",", -1).length + 2;

  private final Sql sql;
  private final Engine engine;
  private final String tenant;
  private final Window window;
  private final List<String> assessed;
  private final FetchedTurn.Visitor visitor;
  private final TextCells texts;
  private final Map<String, String> instructions;
  private final List<Object> columnValues;
  private final String columns;

  WindowScan(Sql sql, Engine engine, String tenant, Window window, TurnStore.Visitor visitor)
      throws SQLException {
    this(sql, engine, tenant, window, List.of(), FetchedTurn.Visitor.ofTurns(visitor));
  }

  /** A scan that also reads each turn's assessments of some names. */
  WindowScan(
      Sql sql,
      Engine engine,
      String tenant,
      Window window,
      List<String> assessed,
      AssessmentStore.Visitor visitor)
      throws SQLException {
    this.sql = sql;
    this.engine = engine;
    this.tenant = tenant;
    this.window = window;
    this.assessed = assessed;
    this.visitor = FetchedTurn.Visitor.ofAssessed(visitor);
    this.texts = engine.textCells(sql);
    this.instructions = Instructions.mostShared(sql, tenant);
    this.columnValues = List.of(join(List.copyOf(instructions.keySet()), assessed));
    this.columns =
        TurnRow.COLUMNS
            + ", "
            + Instructions.textUnlessAmong(instructions.size())
            + AssessmentRow.VALUE_OF_TURN.repeat(assessed.size());
  }

  /** Visits the turns that have no conversation, and all of each conversation. */
  void whole() throws SQLException {
    loneTurns();
    read(
        WindowQuery.conversations(engine, columns),
        turn -> true,
        columnValues,
        ranges(),
        List.of(tenant));
  }

  /** Visits the window's turns, and at least {@code reach} turns on each side of each. */
  void within(int reach) throws SQLException {
    long most = Math.max(LEAST_LONG, 2L * reach);
    List<Object> test = WindowQuery.lengthTestValues(tenant, window, most);
    Map<String, NavigableMap<Long, Long>> stretches = new HashMap<>();
    if (hasPastOrFuture(most)) {
      sql.each(
          WindowQuery.longConversations(),
          Sql.NARROW_ROWS,
          row -> stretches.put(row.getString(1), new TreeMap<>()),
          join(ranges(), test));
    }
    if (stretches.isEmpty()) {
      whole();
      return;
    }
    loneTurns();
    // An erasure may have shortened a conversation since it was found to be long.
    read(
        WindowQuery.shortConversations(engine, columns),
        turn -> !stretches.containsKey(turn.conversationId().orElseThrow()),
        columnValues,
        ranges(),
        test,
        List.of(tenant));
    addWindowTimes(stretches);
    for (Map.Entry<String, NavigableMap<Long, Long>> conversation : stretches.entrySet()) {
      readAround(conversation.getKey(), conversation.getValue(), reach);
    }
  }

  /** Whether more than so many of the tenant's turns lie on either side of the window's times. */
  private boolean hasPastOrFuture(long turns) throws SQLException {
    String query =
        "SELECT 1 FROM review_turn WHERE tenant = ? AND turn_at %s ? ORDER BY turn_at LIMIT 1 OFFSET ?";
    return sql.number(query.formatted("<"), tenant, window.after().cutoff(), turns) > 0
        || sql.number(query.formatted(">="), tenant, window.upTo().cutoff(), turns) > 0;
  }

  /** Notes from when to when each conversation has turns of the window, in microseconds. */
  private void addWindowTimes(Map<String, NavigableMap<Long, Long>> stretches) throws SQLException {
    long from = Micros.of(window.after().cutoff());
    long to = Micros.of(window.upTo().cutoff()) - 1;
    if (from <= to) {
      stretches.values().forEach(times -> times.put(from, to));
    }
    sql.each(
        WindowQuery.LATE_TIMES,
        Sql.NARROW_ROWS,
        row -> {
          NavigableMap<Long, Long> times = stretches.get(row.getString(1));
          if (times != null) {
            times.put(row.getLong(2), row.getLong(2));
          }
        },
        join(WindowQuery.lateValues(tenant, window)));
  }

  private void readAround(String conversation, NavigableMap<Long, Long> times, int reach)
      throws SQLException {
    long read = Long.MIN_VALUE;
    for (Map.Entry<Long, Long> next = times.firstEntry();
        next != null;
        next = times.higherEntry(read)) {
      long from = Math.max(read + 1, beyond(conversation, next.getKey(), -reach));
      // Whatever the context of one stretch reaches has a context of its own.
      long end = next.getValue();
      long reached;
      do {
        reached = end;
        read = beyond(conversation, end, reach);
        end = times.headMap(read, true).lastEntry().getValue();
      } while (end > reached);
      read(
          ConversationQuery.between(engine, columns),
          turn -> true,
          columnValues,
          List.of(tenant, conversation, from, read));
    }
  }

  /** Returns the time of the turn so many places after a time, or before it, or else no bound. */
  private long beyond(String conversation, long time, int places) throws SQLException {
    if (places == 0) {
      return time;
    }
    return sql.first(
            places > 0 ? ConversationQuery.TIME_AFTER : ConversationQuery.TIME_BEFORE,
            row -> row.getLong(1),
            tenant,
            conversation,
            time,
            Math.abs(places) - 1)
        .orElse(places > 0 ? Long.MAX_VALUE : Long.MIN_VALUE);
  }

  private void loneTurns() throws SQLException {
    read(
        WindowQuery.loneTurns(columns),
        turn -> true,
        columnValues,
        WindowQuery.onTimeValues(tenant, window),
        columnValues,
        WindowQuery.lateValues(tenant, window));
  }

  private List<Object> ranges() {
    return List.of(WindowQuery.values(tenant, window));
  }

  private void read(String query, Predicate<FetchedRow> wanted, List<?>... values)
      throws SQLException {
    sql.each(query, Sql.WIDE_ROWS, row -> visit(row, wanted), join(values));
  }

  private void visit(ResultSet row, Predicate<FetchedRow> wanted) throws SQLException {
    FetchedRow turn = FetchedRow.withInstructions(row, texts, instructions);
    if (wanted.test(turn)) {
      boolean inWindow = window.contains(turn.arrival, turn.at);
      visitor.visit(
          turn,
          inWindow,
          inWindow && !assessed.isEmpty()
              ? AssessmentRow.valuesOfTurn(row, FIRST_VALUE, assessed)
              : Map.of());
    }
  }

  private static Object[] join(List<?>... values) {
    List<Object> all = new ArrayList<>();
    for (List<?> some : values) {
      all.addAll(some);
    }
    return all.toArray();
  }
}
