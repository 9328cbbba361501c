package dev.reviewloop.internal.labelling;

import dev.reviewloop.event.ReviewEvent;
import dev.reviewloop.internal.scope.TenantScope;
import dev.reviewloop.internal.text.Hashes;
import dev.reviewloop.label.IntentItem;
import dev.reviewloop.store.FeedbackChange;
import dev.reviewloop.turn.Thumb;
import dev.reviewloop.turn.Turn;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Function;
import java.util.stream.Stream;

/** Applies users' feedback to items and turns. A change that loses a race is made again. */
public final class Thumbs {
  private static final int BATCH = 200;
  private static final int MOST_AWAITED = 1000;

  private final TenantScope scope;
  private final LongAdder failures = new LongAdder();

  /** The turns that this process's feedback has named and not found. */
  private final Set<String> awaited = ConcurrentHashMap.newKeySet();

  public Thumbs(TenantScope scope) {
    this.scope = scope;
  }

  /** Stores a thumb that was given at {@code at}. The ids are fit to store. */
  public void apply(String messageId, Optional<String> userId, Thumb thumb, Instant at) {
    IntentItem vote = Items.withThumb(Items.blank(messageId, userId, at), thumb, at);
    boolean stored;
    Optional<Turn> found;
    do {
      // Read before the turn: if the turn brings this item in between, the change is refused.
      Optional<IntentItem> earlier = scope.intents().find(vote.id());
      found = turnOf(vote);
      FeedbackChange.Builder change =
          found
              .map(turn -> matched(vote, turn))
              .orElseGet(() -> FeedbackChange.of(merged(earlier, vote, vote)));
      stored = scope.intents().change(change.build());
    } while (!stored);
    if (found.isEmpty()) {
      await(vote);
    }
  }

  private void await(IntentItem vote) {
    if (awaited.size() >= MOST_AWAITED) {
      awaited.clear();
    }
    vote.messageId().ifPresent(awaited::add);
    vote.messageIdStem().ifPresent(awaited::add);
    // The turn's writer may have looked for feedback just before this was stored.
    if (turnOf(vote).isPresent()) {
      joinLateTurns();
    }
  }

  /** Whether feedback may be waiting for a turn. It asks no store, and is true only once. */
  public boolean stopAwaiting(String turnId) {
    return !awaited.isEmpty() && awaited.remove(turnId);
  }

  /** Counts feedback that was unreadable or lost. */
  public void countFailure() {
    failures.increment();
    scope.events().publish(ReviewEvent.Kind.FEEDBACK_FAILED, scope.tenant(), "", 1);
  }

  long failures() {
    return failures.sum();
  }

  /** Joins feedback to the turns that arrived after it. */
  public void joinLateTurns() {
    List<IntentItem> votes;
    do {
      votes = scope.intents().joinable(BATCH);
      for (IntentItem vote : votes) {
        turnOf(vote).ifPresent(turn -> scope.intents().change(matched(vote, turn).build()));
      }
    } while (votes.size() == BATCH);
  }

  private Optional<Turn> turnOf(IntentItem vote) {
    Function<String, Optional<Turn>> own =
        id ->
            scope
                .turns()
                .find(id)
                .filter(turn -> turn.userId().isEmpty() || turn.userId().equals(vote.userId()));
    return vote.messageId().flatMap(own).or(() -> vote.messageIdStem().flatMap(own));
  }

  private FeedbackChange.Builder matched(IntentItem vote, Turn turn) {
    List<IntentItem> items = scope.intents().ofTurn(turn.id());
    IntentItem usual = Items.blank(turn.id(), vote.userId(), vote.openedAt());
    // An anonymous visitor's usual id is taken once a user has made the turn's item their own.
    IntentItem blank =
        isTaken(usual.id(), items)
            ? usual.toBuilder().id(Hashes.digest(usual.id())).build()
            : usual;
    Optional<IntentItem> stored =
        items.stream()
            .filter(item -> item.userId().equals(vote.userId()))
            .findFirst()
            // The item of a turn with no user becomes that of the first who gives feedback.
            .or(
                () ->
                    items.stream()
                        .filter(item -> item.userId().isEmpty() && item.feedback().isEmpty())
                        .findFirst())
            .or(() -> scope.intents().find(blank.id()));
    IntentItem item = Items.withTurn(merged(stored, blank, vote), turn);
    boolean down =
        Stream.concat(
                Stream.of(item), items.stream().filter(other -> !other.id().equals(item.id())))
            .anyMatch(each -> each.feedback().equals(Optional.of(Thumb.DOWN)));
    return FeedbackChange.of(item)
        .mergedItem(vote.id().equals(item.id()) || isTaken(vote.id(), items) ? null : vote.id())
        .turnFeedback(down ? Thumb.DOWN : Thumb.UP);
  }

  private static boolean isTaken(String id, List<IntentItem> items) {
    return items.stream().anyMatch(item -> item.id().equals(id));
  }

  /**
   * Returns the stored item, or else {@code blank}, with the later of its own thumb and the vote's.
   */
  private static IntentItem merged(Optional<IntentItem> stored, IntentItem blank, IntentItem vote) {
    IntentItem item =
        stored.map(old -> old.toBuilder().revision(old.revision() + 1).build()).orElse(blank);
    if (item.label().isEmpty() && vote.label().isPresent()) {
      item = item.withLabel(vote.label().get());
    }
    if (item.feedback().isPresent() && item.openedAt().isAfter(vote.openedAt())) {
      return item;
    }
    return Items.withThumb(
        item.toBuilder().userId(vote.userId().orElse(null)).build(),
        vote.feedback().orElseThrow(),
        vote.openedAt());
  }
}
