package dev.reviewloop.internal.memory;

import static java.util.Objects.requireNonNull;

import dev.reviewloop.queue.Hold;
import dev.reviewloop.queue.Lease;
import dev.reviewloop.queue.Seat;
import dev.reviewloop.queue.SliceName;
import dev.reviewloop.store.Draw;
import dev.reviewloop.store.Erasure;
import dev.reviewloop.store.QueueStore;
import dev.reviewloop.store.SeatChange;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** One tenant's draws and seats in the heap. */
final class MemoryQueueStore implements QueueStore {
  private record Key(int draw, int position) {
    static Key of(Seat seat) {
      return new Key(seat.draw(), seat.position());
    }
  }

  private final NavigableMap<Integer, Draw> draws = new TreeMap<>();
  private final NavigableMap<Key, Seat> seats =
      new TreeMap<>(Comparator.comparingInt(Key::draw).thenComparingInt(Key::position));
  private final Map<String, List<Key>> keysByTurn = new HashMap<>();
  private final MemoryEvalStore evals;
  private final MemoryIntentStore intents;

  MemoryQueueStore(MemoryEvalStore evals, MemoryIntentStore intents) {
    this.intents = intents;
    this.evals = evals;
  }

  @Override
  public Set<String> addedFields() {
    return Set.of("note", "tags", "replacedLabel");
  }

  @Override
  public synchronized Optional<Draw> latestDraw() {
    return Optional.ofNullable(draws.lastEntry()).map(Map.Entry::getValue);
  }

  @Override
  public synchronized List<Draw> draws(LocalDate from, LocalDate to) {
    return draws.values().stream()
        .filter(draw -> !draw.day().isBefore(from) && !draw.day().isAfter(to))
        .toList();
  }

  @Override
  public synchronized boolean publish(
      Draw draw, List<Seat> drawn, List<Seat> removed, List<Seat> reused) {
    if (!Stream.concat(removed.stream(), reused.stream()).allMatch(this::isCurrent)
        || draws.putIfAbsent(draw.number(), draw) != null) {
      return false;
    }
    for (Seat seat : removed) {
      seats.remove(Key.of(seat));
      requireNonNull(keysByTurn.get(seat.item().turnId())).remove(Key.of(seat));
    }
    reused.forEach(seat -> apply(SeatChange.of(seat).build()));
    for (Seat seat : drawn) {
      seats.put(Key.of(seat), seat);
      keysByTurn
          .computeIfAbsent(seat.item().turnId(), unused -> new ArrayList<>())
          .add(Key.of(seat));
    }
    return true;
  }

  @Override
  public synchronized void seats(LocalDate from, LocalDate to, Consumer<Seat> visitor) {
    seatsBetween(from, to).forEach(visitor);
  }

  @Override
  public synchronized List<Seat> freeSeats(LocalDate day, Instant now, int limit) {
    return seatsBetween(day, day)
        .filter(seat -> seat.reviews().isEmpty() && !seat.isHeldAt(now))
        .limit(limit)
        .toList();
  }

  @Override
  public synchronized List<Seat> seatsIn(SliceName slice, LocalDate from) {
    return seatsBetween(from, LocalDate.MAX)
        .filter(seat -> seat.item().slice().equals(slice))
        .toList();
  }

  @Override
  public List<Seat> freeSeatsIn(SliceName slice, LocalDate from, Instant now, int limit) {
    return seatsIn(slice, from).stream()
        .filter(seat -> seat.reviews().isEmpty() && !seat.isHeldAt(now))
        .sorted(Comparator.comparingInt(Seat::draw).reversed())
        .limit(limit)
        .toList();
  }

  @Override
  public synchronized List<Seat> heldSeats(Instant now) {
    return seats.values().stream().filter(seat -> seat.isHeldAt(now)).toList();
  }

  @Override
  public synchronized int reviewedSeats(LocalDate day) {
    return (int) seatsBetween(day, day).filter(seat -> !seat.reviews().isEmpty()).count();
  }

  @Override
  public synchronized Optional<Seat> seatOf(Lease lease) {
    return seats.descendingMap().values().stream()
        .filter(seat -> seat.hold().map(Hold::lease).filter(lease::equals).isPresent())
        .findFirst();
  }

  @Override
  public synchronized List<Seat> seatsOf(String turnId) {
    return keysByTurn.getOrDefault(turnId, List.of()).stream()
        .map(key -> requireNonNull(seats.get(key)))
        .toList();
  }

  @Override
  public synchronized boolean change(List<SeatChange> changes) {
    if (!changes.stream().map(SeatChange::seat).allMatch(this::isCurrent)) {
      return false;
    }
    changes.forEach(this::apply);
    return true;
  }

  /**
   * Moves a turn's seats to their next revision, without reasons or any text. Returns how many
   * texts went.
   */
  synchronized long erase(String turnId, boolean text) {
    List<Seat> stored = seatsOf(turnId);
    stored.forEach(
        seat ->
            seats.put(
                Key.of(seat),
                text
                    ? Erasure.withoutText(seat)
                    : Erasure.withoutNotes(Erasure.withoutReasons(seat), Instant.MAX)));
    return text ? stored.stream().mapToLong(Erasure::textsIn).sum() : 0;
  }

  /** Takes the signals' reasons from the seats of some turns. */
  synchronized void dropReasons(Predicate<String> ofTurn) {
    seats.replaceAll(
        (key, seat) ->
            ofTurn.test(seat.item().turnId())
                    && seat.item().score().signals().values().stream()
                        .anyMatch(reading -> !reading.reason().isEmpty())
                ? Erasure.withoutReasons(seat)
                : seat);
  }

  synchronized void dropNotes(Instant before) {
    seats.replaceAll((key, seat) -> Erasure.withoutNotes(seat, before));
  }

  private boolean isCurrent(Seat seat) {
    Seat stored = seats.get(Key.of(seat));
    return stored != null && stored.revision() == seat.revision();
  }

  private void apply(SeatChange change) {
    Seat stored = requireNonNull(seats.get(Key.of(change.seat())));
    seats.put(
        Key.of(stored),
        stored.toBuilder()
            .revision(stored.revision() + 1)
            .hold(change.hold().orElse(null))
            .reviews(Stream.concat(stored.reviews().stream(), change.review().stream()).toList())
            .build());
    evals.apply(change.supersededCase(), change.proposedCase());
    change.labelledItem().ifPresent(intents::labelTurn);
  }

  private Stream<Seat> seatsBetween(LocalDate from, LocalDate to) {
    return draws(from, to).stream()
        .flatMap(
            draw ->
                seats
                    .subMap(new Key(draw.number(), 0), new Key(draw.number() + 1, 0))
                    .values()
                    .stream());
  }
}
