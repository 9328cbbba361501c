package dev.reviewloop.internal.reviewing;

import dev.reviewloop.internal.capability.Capabilities;
import dev.reviewloop.internal.check.Require;
import dev.reviewloop.internal.check.TagNames;
import dev.reviewloop.internal.recording.TurnCleaner;
import dev.reviewloop.internal.scope.TenantScope;
import dev.reviewloop.internal.tags.TagList;
import dev.reviewloop.queue.Seat;
import dev.reviewloop.store.SpotCheckStore;
import dev.reviewloop.verdict.Resolution;
import dev.reviewloop.verdict.Review;
import dev.reviewloop.verdict.SpotChecks;
import dev.reviewloop.verdict.Verdict;
import java.time.Instant;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * One tenant's spot checks. Every change is conditional, and one that loses a race decides again.
 */
public record TenantSpotChecks(TenantScope scope) implements SpotChecks {
  private static final int PAGE = 500;

  @Override
  public boolean judge(String turnId, String reviewer, Verdict verdict) {
    return review(turnId, reviewer, Optional.of(verdict), OptionalInt.empty());
  }

  @Override
  public boolean judge(String turnId, String reviewer, Verdict verdict, int revision) {
    return review(turnId, reviewer, Optional.of(verdict), OptionalInt.of(revision));
  }

  @Override
  public boolean withdraw(String turnId, String reviewer, int revision) {
    return review(turnId, reviewer, Optional.empty(), OptionalInt.of(revision));
  }

  @Override
  public boolean resolve(String conversationId, Resolution resolution) {
    return resolve(id(conversationId), storable(resolution), OptionalInt.empty());
  }

  @Override
  public boolean resolve(String conversationId, Resolution resolution, int revision) {
    return resolve(id(conversationId), storable(resolution), OptionalInt.of(revision));
  }

  @Override
  public List<Review> ofTurn(String turnId) {
    List<Review> stored =
        find().map(store -> store.ofTurn(scope.tenant(), id(turnId))).orElse(List.of());
    return stored.isEmpty() ? stored : current(stored, tags(), VerdictWords::current);
  }

  @Override
  public List<Resolution> ofConversation(String conversationId) {
    List<Resolution> stored =
        find()
            .map(store -> store.ofConversation(scope.tenant(), id(conversationId)))
            .orElse(List.of());
    return stored.isEmpty() ? stored : current(stored, tags(), TenantSpotChecks::current);
  }

  /** Visits each turn that has spot checks, with them. It holds no transaction meanwhile. */
  public void forEachTurn(BiConsumer<String, List<Review>> visitor) {
    find()
        .ifPresent(
            store ->
                visit(
                    after -> store.listTurns(scope.tenant(), after, PAGE),
                    VerdictWords::current,
                    visitor));
  }

  /** Visits each conversation that has resolutions, with them. */
  public void forEachConversation(BiConsumer<String, List<Resolution>> visitor) {
    find()
        .ifPresent(
            store ->
                visit(
                    after -> store.listConversations(scope.tenant(), after, PAGE),
                    TenantSpotChecks::current,
                    visitor));
  }

  private boolean review(
      String givenId, String givenReviewer, Optional<Verdict> typed, OptionalInt seen) {
    SpotCheckStore store = require();
    String turnId = id(givenId);
    String reviewer = scope.requireId("reviewer", givenReviewer);
    var words = new VerdictWords(scope);
    Optional<Verdict> verdict = typed.map(given -> words.storable(turnId, given));
    while (true) {
      List<String> quoted = Excerpt.idsUpTo(scope, turnId);
      Require.that(
          !quoted.isEmpty(),
          "turnId names no turn: it was never recorded, or was erased or purged");
      List<Review> history = store.ofTurn(scope.tenant(), turnId);
      Optional<Review> standing = history.stream().reduce((earlier, later) -> later);
      if ((verdict.isEmpty() && standing.flatMap(Review::verdict).isEmpty())
          || isRepeated(history, seen, each -> words.isSame(each, reviewer, verdict))) {
        standing.ifPresent(last -> Decision.followCorrection(scope, turnId, last));
        return false;
      }
      Decision decision =
          Decision.of(
              scope, turnId, standing, review(reviewer, verdict), caseId(turnId, history, verdict));
      var change =
          new SpotCheckStore.Change(
              turnId,
              history.size(),
              decision.review(),
              quoted,
              decision.proposedCase(),
              decision.supersededCase(),
              decision.labelledItem());
      if (store.addReview(scope.tenant(), change)) {
        standing.ifPresent(old -> Decision.followCorrection(scope, turnId, decision.review()));
        return true;
      }
    }
  }

  private Review review(String reviewer, Optional<Verdict> verdict) {
    return Review.builder()
        .verdict(verdict.map(new TenantTags(scope)::adopt).orElse(null))
        .reviewer(reviewer)
        .at(scope.now())
        .guidelineVersion(new StoredGuidelines(scope).current().version())
        .build();
  }

  /** A case that the queue's verdict has proposed already is not proposed again. */
  private Optional<String> caseId(String turnId, List<Review> history, Optional<Verdict> verdict) {
    Optional<Review> inQueue = new Seats(scope).of(turnId).main().flatMap(Seat::review);
    return verdict
        .filter(each -> !Proposals.keepsCase(inQueue, each))
        .map(each -> Proposals.nextId(turnId, history));
  }

  private boolean resolve(String conversationId, Resolution given, OptionalInt seen) {
    SpotCheckStore store = require();
    while (true) {
      Require.that(
          !scope.turns().latest(conversationId, 1).isEmpty(),
          "conversationId names no conversation: it was never recorded, or was erased or purged");
      List<Resolution> history = store.ofConversation(scope.tenant(), conversationId);
      if (isRepeated(history, seen, each -> comparable(each).equals(comparable(given)))) {
        return false;
      }
      Resolution next = given.tags(new TenantTags(scope).adopt(given.tags())).at(scope.now());
      if (store.addResolution(scope.tenant(), conversationId, history.size(), next)) {
        return true;
      }
    }
  }

  private Resolution storable(Resolution typed) {
    typed.note().ifPresent(text -> Require.atMost("note", text, Verdict.NOTE_LENGTH));
    return Resolution.of(typed.resolved(), scope.requireId("reviewer", typed.reviewer()))
        .tags(typed.tags())
        .note(typed.note().map(scope::redact).orElse(null));
  }

  private Resolution comparable(Resolution resolution) {
    List<String> names = tags().currentNames(resolution.tags());
    return resolution.at(Instant.EPOCH).tags(names.stream().sorted(TagNames.ORDER).toList());
  }

  /**
   * Whether a change stands already, or was made on the revision that its reviewer saw and has been
   * superseded since. Throws if it is new and that revision is not the stored one.
   */
  private static <T> boolean isRepeated(List<T> history, OptionalInt seen, Predicate<T> isSame) {
    int revision = seen.orElse(history.size());
    Require.atLeast("revision", revision, 0);
    if ((!history.isEmpty() && isSame.test(history.get(history.size() - 1)))
        || (revision < history.size() && isSame.test(history.get(revision)))) {
      return true;
    }
    if (revision != history.size()) {
      throw new ConcurrentModificationException("It was given another verdict since it was read");
    }
    return false;
  }

  private <T> void visit(
      Function<String, Map<String, List<T>>> pageAfter,
      BiFunction<T, TagList, T> renamed,
      BiConsumer<String, List<T>> visitor) {
    TagList tags = tags();
    String after = "";
    Map<String, List<T>> page;
    do {
      page = pageAfter.apply(after);
      for (Map.Entry<String, List<T>> each : page.entrySet()) {
        after = each.getKey();
        visitor.accept(after, current(each.getValue(), tags, renamed));
      }
    } while (page.size() == PAGE);
  }

  private static <T> List<T> current(
      List<T> history, TagList tags, BiFunction<T, TagList, T> renamed) {
    return history.stream().map(each -> renamed.apply(each, tags)).toList();
  }

  private static Resolution current(Resolution resolution, TagList tags) {
    return resolution.tags(tags.currentNames(resolution.tags()));
  }

  private TagList tags() {
    return new TenantTags(scope).read();
  }

  private String id(String given) {
    return new TurnCleaner(scope.limits(), scope.clock()).id(given);
  }

  private Optional<SpotCheckStore> find() {
    return Capabilities.find(scope.store(), SpotCheckStore.class);
  }

  private SpotCheckStore require() {
    return Capabilities.require(scope.store(), SpotCheckStore.class, "A verdict outside the queue");
  }
}
