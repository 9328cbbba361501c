package dev.reviewloop.internal.memory;

import static java.util.Objects.requireNonNull;

import dev.reviewloop.internal.fields.TurnFields;
import dev.reviewloop.store.Erasure;
import dev.reviewloop.store.TurnBatch;
import dev.reviewloop.store.TurnStore;
import dev.reviewloop.store.TurnSummary;
import dev.reviewloop.store.Window;
import dev.reviewloop.turn.NodeTraffic;
import dev.reviewloop.turn.Turn;
import dev.reviewloop.turn.TurnFacts;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** One tenant's turns in the heap. */
final class MemoryTurnStore implements TurnStore {
  private record Row(Turn turn, long arrival) {
    boolean isIn(Window window) {
      return window.contains(arrival, turn.at().orElseThrow());
    }
  }

  final MemoryIntentStore intents = new MemoryIntentStore(this);
  final Map<String, Instant> tombstones = new ConcurrentHashMap<>();
  private final NavigableMap<LocalDate, Map<String, NodeTraffic>> nodes = new TreeMap<>();
  private final Map<String, Row> rows = new LinkedHashMap<>();
  private final Map<String, List<String>> conversations = new HashMap<>();
  private final NavigableMap<LocalDate, Map<UUID, Long>> dropped = new TreeMap<>();
  private long lastArrival;

  @Override
  public synchronized Set<String> add(TurnBatch batch) {
    lastArrival++;
    Set<String> added = new HashSet<>();
    for (Turn turn : batch.unlessErased(tombstones)) {
      if (rows.putIfAbsent(turn.id(), new Row(turn, lastArrival)) == null) {
        added.add(turn.id());
        turn.nodePath().stream()
            .distinct()
            .forEach(
                node ->
                    nodes
                        .computeIfAbsent(
                            LocalDate.ofInstant(turn.at().orElseThrow(), ZoneOffset.UTC),
                            day -> new HashMap<>())
                        .merge(node, NodeTraffic.ofTurn(turn, node), NodeTraffic::plus));
        turn.conversationId()
            .ifPresent(
                id ->
                    conversations.computeIfAbsent(id, unused -> new ArrayList<>()).add(turn.id()));
      }
    }
    batch.intentItems().stream()
        .filter(item -> added.contains(item.turnId().orElseThrow()))
        .forEach(intents::addIfNew);
    return added;
  }

  @Override
  public Set<String> addedFields() {
    return TurnFields.ADDED_NAMES;
  }

  @Override
  public synchronized boolean attach(String turnId, TurnFacts facts) {
    return rows.computeIfPresent(
            turnId, (id, row) -> new Row(facts.applyTo(row.turn()), row.arrival()))
        != null;
  }

  @Override
  public synchronized Optional<Turn> find(String turnId) {
    return Optional.ofNullable(rows.get(turnId)).map(Row::turn);
  }

  @Override
  public synchronized List<Turn> around(String turnId, int before, int after) {
    Row row = rows.get(turnId);
    if (row == null) {
      return List.of();
    }
    List<Row> conversation = conversationOf(row);
    int index = conversation.indexOf(row);
    return conversation.stream()
        .limit(index + 1L + after)
        .skip(Math.max(0, index - before))
        .map(Row::turn)
        .toList();
  }

  @Override
  public synchronized List<Turn> latest(String conversationId, int limit) {
    return conversations.getOrDefault(conversationId, List.of()).stream()
        .findFirst()
        .map(id -> conversationOf(requireNonNull(rows.get(id))))
        .stream()
        .flatMap(all -> all.stream().skip(Math.max(0, all.size() - limit)))
        .map(Row::turn)
        .toList();
  }

  @Override
  public synchronized Map<String, NodeTraffic> nodeTraffic(LocalDate since) {
    Map<String, NodeTraffic> traffic = new TreeMap<>();
    nodes
        .tailMap(since)
        .values()
        .forEach(
            day -> day.forEach((node, count) -> traffic.merge(node, count, NodeTraffic::plus)));
    return traffic;
  }

  @Override
  public synchronized long lastArrival() {
    return lastArrival;
  }

  @Override
  public void summarize(Window window, Consumer<TurnSummary> visitor) {
    rowsIn(window).forEach(row -> visitor.accept(TurnSummary.of(row.turn())));
  }

  @Override
  public void scan(Window window, Visitor visitor) {
    Set<String> visited = new HashSet<>();
    for (Row first : rowsIn(window)) {
      if (first.turn().conversationId().map(visited::add).orElse(true)) {
        conversationOf(first).forEach(row -> visitor.visit(row.turn(), row.isIn(window)));
      }
    }
  }

  @Override
  public synchronized void raiseDropped(LocalDate day, UUID tally, long total) {
    dropped.computeIfAbsent(day, unused -> new HashMap<>()).merge(tally, total, Math::max);
  }

  @Override
  public synchronized long dropped(LocalDate from, LocalDate to) {
    return dropped.subMap(from, true, to, true).values().stream()
        .flatMap(tallies -> tallies.values().stream())
        .mapToLong(Long::longValue)
        .sum();
  }

  boolean isErased(String turnId) {
    return !tombstones.isEmpty() && tombstones.containsKey(Erasure.tombstoneOfTurn(turnId));
  }

  synchronized boolean isIn(Window window, String turnId) {
    Row row = rows.get(turnId);
    return row != null && row.isIn(window);
  }

  synchronized List<Turn> where(Predicate<Turn> matches) {
    return rows.values().stream().map(Row::turn).filter(matches).toList();
  }

  synchronized void delete(Set<String> turnIds) {
    rows.keySet().removeAll(turnIds);
    conversations.values().forEach(ids -> ids.removeAll(turnIds));
    conversations.values().removeIf(List::isEmpty);
  }

  private synchronized List<Row> rowsIn(Window window) {
    return rows.values().stream().filter(row -> row.isIn(window)).toList();
  }

  private synchronized List<Row> conversationOf(Row row) {
    return row
        .turn()
        .conversationId()
        .map(conversations::get)
        .orElse(List.of(row.turn().id()))
        .stream()
        .flatMap(id -> Stream.ofNullable(rows.get(id)))
        .sorted(Comparator.comparing(Row::turn, CONVERSATION_ORDER))
        .toList();
  }
}
