package dev.reviewloop.internal.recording;

import dev.reviewloop.label.IntentItem;
import dev.reviewloop.turn.Turn;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Work that waits in the buffer. It is settled once, as written or as lost, whichever threads try:
 * that is what keeps the count of drops exact.
 */
abstract sealed class Pending {
  private final String tenant;
  private boolean sent;
  private volatile boolean settled;

  /** The room that it takes in the buffer, which alone uses this. */
  long room;

  /** The work after it in the buffer, which alone uses this. */
  @Nullable Pending next;

  private Pending(String tenant) {
    this.tenant = tenant;
  }

  final String tenant() {
    return tenant;
  }

  /** About how much heap it holds. */
  abstract long bytes();

  /** Notes that the store may have it from now on. Returns false if it is settled already. */
  final synchronized boolean send() {
    sent |= !settled;
    return !settled;
  }

  /** Returns whether this call settled it. */
  final synchronized boolean settle() {
    boolean first = !settled;
    settled = true;
    return first;
  }

  final boolean isSettled() {
    return settled;
  }

  /** Settles it if the store cannot have it, and returns whether this call did. */
  final synchronized boolean settleUnlessSent() {
    return !sent && settle();
  }

  /** A turn, with the time to give it if it has none. The writer makes the copy, not the caller. */
  static final class NewTurn extends Pending {
    private final Instant at;
    private Turn turn;
    private @Nullable List<IntentItem> items;

    NewTurn(String tenant, Turn turn, Instant at) {
      super(tenant);
      this.turn = turn;
      this.at = at;
    }

    Turn turn() {
      return turn.at().isPresent() ? turn : turn.toBuilder().at(at).build();
    }

    List<IntentItem> items() {
      return items == null ? List.of() : items;
    }

    boolean isPrepared() {
      return items != null;
    }

    /** Replaces the turn by what is to be stored, so that the heap does not hold both. */
    void prepared(Turn turn, List<IntentItem> items) {
      this.turn = turn;
      this.items = items;
    }

    @Override
    long bytes() {
      return HeapEstimate.of(turn);
    }
  }

  /** Facts or feedback, written after the turns that came before them. */
  static final class FollowUp extends Pending {
    private static final int BYTES = 512;

    /** May run again, if the store fails. */
    final Runnable write;

    /** Runs if it is given up. */
    final Runnable onLoss;

    FollowUp(String tenant, Runnable write, Runnable onLoss) {
      super(tenant);
      this.write = write;
      this.onLoss = onLoss;
    }

    @Override
    long bytes() {
      return BYTES;
    }
  }
}
