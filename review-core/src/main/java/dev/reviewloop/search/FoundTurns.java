package dev.reviewloop.search;

import dev.reviewloop.compatibility.LibraryImplemented;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** One page of a search. */
@LibraryImplemented
public interface FoundTurns {
  /** The turns, newest first. */
  List<FoundTurn> items();

  /** What leads to the next page; absent on the last. It holds a turn's time and id. */
  Optional<String> next();

  /**
   * How far back a database without a text index had read when it stopped. The page may then be
   * short or empty, and {@link #next} goes on from there.
   */
  Optional<Instant> searchedBackTo();

  /** How many turns, up to 10,000, a search for text had to read because the index lacks them. */
  long unindexed();
}
