package dev.reviewloop.internal.searching;

import dev.reviewloop.internal.capability.Capabilities;
import dev.reviewloop.internal.capability.TurnIndex;
import dev.reviewloop.internal.recording.TurnCleaner;
import dev.reviewloop.internal.reviewing.Transcripts;
import dev.reviewloop.internal.scope.TenantScope;
import dev.reviewloop.limit.Page;
import dev.reviewloop.queue.Assignment;
import dev.reviewloop.search.FoundConversation;
import dev.reviewloop.search.FoundTurn;
import dev.reviewloop.search.FoundTurns;
import dev.reviewloop.search.GivenVerdict;
import dev.reviewloop.search.Search;
import dev.reviewloop.search.TurnFilter;
import dev.reviewloop.store.TurnSearch;
import dev.reviewloop.store.TurnSearch.SortKey;
import dev.reviewloop.turn.Turn;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One tenant's search, as one person or the host sees it. */
public final class TenantSearch implements Search {
  private static final int MOST_UNINDEXED = 10_000;

  private final TenantScope scope;
  private final Judgements judgements;

  public TenantSearch(TenantScope scope) {
    this(scope, Optional.empty());
  }

  private TenantSearch(TenantScope scope, Optional<String> viewer) {
    this.scope = scope;
    this.judgements = new Judgements(scope, viewer);
  }

  @Override
  public Search seenBy(String reviewer) {
    return new TenantSearch(scope, Optional.of(scope.requireId("reviewer", reviewer)));
  }

  @Override
  public FoundTurns turns(TurnFilter filter, int limit, @Nullable String after) {
    scope.requirePage(Page.first(limit));
    SortKey start = after == null ? null : Cursor.read(after);
    // One more than is shown tells whether a page follows.
    List<Turn> found = new ArrayList<>();
    Optional<SortKey> stop =
        matches(filter)
            .walk(start, store().findLimit(), turn -> found.add(turn) && found.size() <= limit);
    Optional<SortKey> next =
        found.size() > limit ? Optional.of(SortKey.of(found.get(limit - 1))) : stop;
    return FoundTurnsValue.builder()
        .items(List.copyOf(judgements.describe(found.stream().limit(limit).toList(), store())))
        .next(next.map(Cursor::of).orElse(null))
        .searchedBackTo(stop.map(SortKey::at).orElse(null))
        .unindexed(
            filter
                .text()
                .flatMap(any -> storesIndex())
                .map(index -> index.countUnindexed(scope.tenant(), MOST_UNINDEXED))
                .orElse(0L))
        .build();
  }

  @Override
  public Optional<FoundConversation> conversation(String turnId) {
    return scope.turns().find(stored(turnId)).map(this::conversation);
  }

  private FoundConversation conversation(Turn turn) {
    Assignment transcript = Transcripts.of(scope, turn);
    List<Turn> turns = new ArrayList<>(transcript.earlierTurns());
    turns.add(transcript.turn());
    turns.addAll(transcript.laterTurns());
    return FoundConversationValue.builder()
        .transcript(transcript)
        .turns(List.copyOf(judgements.describe(turns, store())))
        .outcomes(judgements.outcomes(turn))
        .moreEarlier(scope.turns().around(turns.get(0).id(), 1, 0).size() > 1)
        .moreLater(scope.turns().around(turns.get(turns.size() - 1).id(), 0, 1).size() > 1)
        .build();
  }

  @Override
  public List<FoundTurn> similar(String turnId, TurnFilter filter, int limit) {
    scope.requirePage(Page.first(limit));
    Turn example = scope.turns().find(stored(turnId)).orElse(null);
    if (example == null) {
      return List.of();
    }
    boolean indexed = store().findLimit() == Integer.MAX_VALUE;
    Map<String, Double> similarities = new HashMap<>();
    List<Turn> turns = new ArrayList<>();
    for (Similar.Ranked ranked : Similar.to(example, matches(filter), indexed, limit)) {
      similarities.put(ranked.turnId(), ranked.similarity());
      scope.turns().find(ranked.turnId()).ifPresent(turns::add);
    }
    return judgements.describe(turns, store()).stream()
        .<FoundTurn>map(
            found -> found.toBuilder().similarity(similarities.get(found.turn().id())).build())
        .toList();
  }

  @Override
  public void forEachTurn(TurnFilter filter, Consumer<Turn> visitor) {
    matches(filter)
        .walk(
            null,
            Long.MAX_VALUE,
            turn -> {
              visitor.accept(turn);
              return true;
            });
  }

  @Override
  public void forEachVerdict(TurnFilter filter, Consumer<GivenVerdict> visitor) {
    Set<String> judged = judgements.judgedTurns(store());
    filter.turnIds().ifPresent(ids -> judged.retainAll(stored(ids)));
    Set<GivenVerdict> outcomes = new HashSet<>();
    forEachTurn(
        filter.toBuilder().turnIds(judged).build(),
        turn -> {
          judgements.of(turn).history().forEach(visitor);
          judgements.outcomes(turn).stream().filter(outcomes::add).forEach(visitor);
        });
  }

  @Override
  public void index() {
    TurnIndex index = storesIndex().orElse(null);
    // The first round may be one that the loop's own thread began before some turns came.
    int rounds = 2;
    while (index != null && rounds > 0 && !Thread.currentThread().isInterrupted()) {
      rounds -= index.indexSome().isEmpty() ? 1 : 0;
    }
  }

  private Matches matches(TurnFilter given) {
    TurnSearch store = store();
    TurnFilter filter =
        given.toBuilder()
            .userId(given.userId().map(this::stored).orElse(null))
            .conversationId(given.conversationId().map(this::stored).orElse(null))
            .turnIds(given.turnIds().map(this::stored).orElse(null))
            .build();
    var reviews = new ReviewConditions(filter, judgements);
    return new Matches(scope, store, reviews.narrowed(store), reviews);
  }

  /** Returns an id as recording stored it, which mends one that is too long. */
  private String stored(String id) {
    return new TurnCleaner(scope.limits(), scope.clock()).id(id);
  }

  private Set<String> stored(Set<String> ids) {
    return ids.stream().map(this::stored).collect(Collectors.toSet());
  }

  private TurnSearch store() {
    return Capabilities.require(scope.store(), TurnSearch.class, "Searching turns");
  }

  private Optional<TurnIndex> storesIndex() {
    return Capabilities.find(scope.store(), TurnIndex.class);
  }
}
