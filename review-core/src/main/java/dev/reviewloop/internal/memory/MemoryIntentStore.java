package dev.reviewloop.internal.memory;

import dev.reviewloop.label.Confusion;
import dev.reviewloop.label.IntentGroup;
import dev.reviewloop.label.IntentItem;
import dev.reviewloop.label.IntentLabel;
import dev.reviewloop.label.IntentQuery;
import dev.reviewloop.limit.Listing;
import dev.reviewloop.limit.Page;
import dev.reviewloop.store.Erasure;
import dev.reviewloop.store.FeedbackChange;
import dev.reviewloop.store.IntentStore;
import dev.reviewloop.turn.Thumb;
import dev.reviewloop.turn.TurnFacts;
import java.time.Instant;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One tenant's intent items in the heap. */
final class MemoryIntentStore implements IntentStore {
  private static final Comparator<String> BY_CODE_POINT =
      Comparator.comparing(text -> text.codePoints().toArray(), Arrays::compare);

  private final Map<String, IntentItem> items = new HashMap<>();
  private final MemoryTurnStore turns;

  MemoryIntentStore(MemoryTurnStore turns) {
    this.turns = turns;
  }

  @Override
  public synchronized Optional<IntentItem> find(String id) {
    return Optional.ofNullable(items.get(id));
  }

  @Override
  public List<IntentItem> ofTurn(String turnId) {
    return where(item -> item.turnId().equals(Optional.of(turnId)));
  }

  @Override
  public List<IntentItem> list(IntentQuery query, Page page) {
    return where(query::matches).stream().skip(page.offset()).limit(page.limit()).toList();
  }

  @Override
  public synchronized long count(IntentQuery query) {
    return items.values().stream().filter(query::matches).count();
  }

  @Override
  public Listing<IntentGroup> groups(Page page) {
    return groups(page, Instant.MIN);
  }

  @Override
  public long groupsLabelledSince(Instant since) {
    return where(
            item ->
                item.label()
                    .filter(
                        label ->
                            label.source() == IntentLabel.Source.INTENT_QUEUE
                                && !label.at().isBefore(since))
                    .isPresent())
        .stream()
        .flatMap(item -> item.group().stream())
        .distinct()
        .count();
  }

  @Override
  public List<IntentItem> joinable(int limit) {
    return where(item -> item.turnId().isEmpty()).stream()
        .filter(
            item ->
                Stream.concat(item.messageId().stream(), item.messageIdStem().stream())
                    .flatMap(id -> turns.find(id).stream())
                    .anyMatch(
                        turn -> turn.userId().isEmpty() || turn.userId().equals(item.userId())))
        .limit(limit)
        .toList();
  }

  @Override
  public boolean change(FeedbackChange change) {
    IntentItem item = change.item();
    // The turns' lock comes first, as it does when turns bring their items.
    synchronized (turns) {
      synchronized (this) {
        if (item.turnId().filter(turns::isErased).isPresent()
            || find(item.id()).map(IntentItem::revision).orElse(-1) != item.revision() - 1
            || !change.turnFeedback().stream().allMatch(thumb -> thumb == turnFeedbackWith(item))) {
          return false;
        }
        change.mergedItem().ifPresent(items::remove);
        items.put(item.id(), item);
      }
      change
          .turnFeedback()
          .ifPresent(
              thumb ->
                  turns.attach(
                      item.turnId().orElseThrow(), TurnFacts.builder().feedback(thumb).build()));
    }
    return true;
  }

  @Override
  public void label(IntentItem item, IntentLabel label) {
    Optional<String> group = item.group();
    update(
        other ->
            other.id().equals(item.id())
                || ((other.needsLabel()
                        || (item.label().isPresent() && item.label().equals(other.label())))
                    && group.isPresent()
                    && group.equals(other.group())),
        other -> other.withLabel(label));
  }

  @Override
  public void expire(Instant openedBefore) {
    update(
        item -> item.needsLabel() && item.openedAt().isBefore(openedBefore),
        item -> item.toBuilder().status(IntentItem.Status.EXPIRED).build());
  }

  @Override
  public List<Confusion> confusions(int limit) {
    return where(
            item ->
                item.predictedIntent().isPresent()
                    && item.label().isPresent()
                    && !item.trueIntent().equals(item.predictedIntent()))
        .stream()
        .collect(
            Collectors.groupingBy(
                item ->
                    List.of(item.predictedIntent().orElseThrow(), item.trueIntent().orElseThrow()),
                Collectors.counting()))
        .entrySet()
        .stream()
        .map(pair -> new Confusion(pair.getKey().get(0), pair.getKey().get(1), pair.getValue()))
        .sorted(
            Comparator.comparingLong(Confusion::items)
                .reversed()
                .thenComparing(Confusion::predicted, BY_CODE_POINT)
                .thenComparing(Confusion::actual, BY_CODE_POINT))
        .limit(limit)
        .toList();
  }

  @Override
  public synchronized Set<String> intents() {
    return items.values().stream()
        .flatMap(item -> Stream.concat(item.predictedIntent().stream(), item.trueIntent().stream()))
        .collect(Collectors.toSet());
  }

  private Thumb turnFeedbackWith(IntentItem item) {
    Stream<IntentItem> others =
        ofTurn(item.turnId().orElseThrow()).stream().filter(other -> !other.id().equals(item.id()));
    return Stream.concat(Stream.of(item), others)
            .anyMatch(each -> each.feedback().equals(Optional.of(Thumb.DOWN)))
        ? Thumb.DOWN
        : Thumb.UP;
  }

  /**
   * Takes the text from these turns' items, and a user from the others. Returns how many changed.
   */
  synchronized long erase(Set<String> turnIds, Optional<String> userId) {
    List<IntentItem> ofTurns = where(item -> item.turnId().filter(turnIds::contains).isPresent());
    ofTurns.forEach(item -> items.put(item.id(), Erasure.withoutText(item)));
    List<IntentItem> ofUser = where(item -> userId.isPresent() && item.userId().equals(userId));
    ofUser.forEach(item -> items.put(item.id(), Erasure.withoutUser(item)));
    return (long) ofTurns.size() + ofUser.size();
  }

  /** Takes the user and the message's id from old feedback that never found its turn. */
  synchronized void forgetUnmatched(Instant openedBefore) {
    where(item -> item.turnId().isEmpty() && item.openedAt().isBefore(openedBefore)).stream()
        .filter(item -> item.userId().isPresent() || item.messageId().isPresent())
        .forEach(item -> items.put(item.id(), Erasure.withoutUser(item)));
  }

  /** Returns the turns of the labelled items, but only one for equal messages with one label. */
  Set<String> turnsKeptForLabels() {
    Comparator<IntentItem> lastLabelledFirst =
        Comparator.comparing((IntentItem item) -> item.label().orElseThrow().at())
            .thenComparing(IntentItem::openedAt)
            .reversed()
            .thenComparing(IntentItem::id);
    Map<List<String>, String> kept = new HashMap<>();
    where(item -> item.label().isPresent() && item.turnId().isPresent()).stream()
        .sorted(lastLabelledFirst)
        .forEachOrdered(
            item ->
                kept.putIfAbsent(
                    List.of(item.group().orElse(item.id()), item.trueIntent().orElseThrow()),
                    item.turnId().orElseThrow()));
    return Set.copyOf(kept.values());
  }

  synchronized void addIfNew(IntentItem item) {
    items.putIfAbsent(item.id(), item);
  }

  synchronized void labelTurn(IntentItem labelled) {
    boolean none = ofTurn(labelled.turnId().orElseThrow()).isEmpty();
    update(
        item -> item.turnId().equals(labelled.turnId()),
        item -> item.withLabel(labelled.label().orElseThrow()));
    if (none) {
      addIfNew(labelled);
    }
  }

  private synchronized List<IntentItem> where(Predicate<IntentItem> matches) {
    return items.values().stream().filter(matches).sorted(IntentItem.LIST_ORDER).toList();
  }

  private synchronized void update(
      Predicate<IntentItem> matches, UnaryOperator<IntentItem> change) {
    items.replaceAll(
        (id, item) ->
            matches.test(item)
                ? change.apply(item).toBuilder().revision(item.revision() + 1).build()
                : item);
  }
}
