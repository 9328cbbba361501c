package dev.reviewloop.internal.curation;

import dev.reviewloop.eval.Check;
import dev.reviewloop.eval.EvalCase;
import dev.reviewloop.eval.EvalCases;
import dev.reviewloop.eval.EvalEdit;
import dev.reviewloop.internal.check.StorableText;
import dev.reviewloop.internal.reviewing.CuratedCases;
import dev.reviewloop.internal.reviewing.TenantTags;
import dev.reviewloop.internal.scope.TenantScope;
import dev.reviewloop.internal.tags.TagDocument;
import dev.reviewloop.internal.tags.TagList;
import dev.reviewloop.limit.Listing;
import dev.reviewloop.limit.Page;
import java.util.ConcurrentModificationException;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One tenant's eval cases. A change that loses a race is made again on a fresh read. */
public final class Curation implements EvalCases {
  private final TenantScope scope;
  private final CuratedCases curated;

  public Curation(TenantScope scope) {
    this(scope, Optional.empty());
  }

  private Curation(TenantScope scope, Optional<String> viewer) {
    this.scope = scope;
    this.curated = new CuratedCases(scope, viewer);
  }

  @Override
  public EvalCases seenBy(String curator) {
    return new Curation(scope, Optional.of(scope.requireId("curator", curator)));
  }

  @Override
  public Listing<EvalCase> list(Page page) {
    return list(EnumSet.allOf(EvalCase.Status.class), page);
  }

  @Override
  public Listing<EvalCase> list(EvalCase.Status status, Page page) {
    return list(Set.of(status), page);
  }

  @Override
  public Stream<EvalCase> runnable() {
    return all(Set.of(EvalCase.Status.APPROVED));
  }

  @Override
  public Stream<EvalCase> approved() {
    return runnable().filter(EvalCase::hasExpectedOutput);
  }

  @Override
  public long approvedWithoutAnswer() {
    return runnable().filter(each -> !each.hasExpectedOutput()).count();
  }

  @Override
  public Optional<EvalCase> find(String id) {
    return scope
        .evals()
        .find(StorableText.of(id))
        .filter(each -> !curated.isHidden(each))
        .map(this::withCurrentTags);
  }

  @Override
  public Optional<EvalCase> propose(String turnId, String curator) {
    return curated.propose(turnId, scope.requireId("curator", curator)).map(this::withCurrentTags);
  }

  @Override
  public List<Check> suggestedChecks(EvalCase evalCase) {
    return curated.suggestedFor(evalCase);
  }

  @Override
  public List<EvalCase> nearDuplicates(EvalCase evalCase) {
    return NearDuplicates.of(
        evalCase, all(Set.of(EvalCase.Status.APPROVED, EvalCase.Status.AWAITING_CURATION)));
  }

  @Override
  public Optional<EvalCase> edit(String id, EvalEdit typed, String curator) {
    scope.requireId("curator", curator);
    var edits = new CaseEdits(scope);
    EvalEdit edit = edits.storable(typed);
    for (Optional<EvalCase> found = find(id); found.isPresent(); found = find(id)) {
      EvalCase stored = found.get();
      if (stored.status() == EvalCase.Status.SUPERSEDED) {
        throw new IllegalStateException(
            "The eval case " + id + " cannot change: its verdict was corrected");
      }
      EvalCase wanted = edits.apply(edit, stored, curator);
      int seen = edit.revision().orElse(stored.revision());
      if (seen + 1 == stored.revision() && wanted.equals(stored)) {
        return found; // The same edit again, after a lost reply.
      }
      if (seen != stored.revision()) {
        throw new ConcurrentModificationException(
            "The eval case has changed since revision " + seen);
      }
      CaseEdits.requireSound(edit, wanted);
      edit.tags().ifPresent(new TenantTags(scope)::adopt);
      EvalCase changed = wanted.toBuilder().revision(seen + 1).curatedAt(scope.now()).build();
      if (scope.evals().replace(changed)) {
        return Optional.of(changed);
      }
    }
    return Optional.empty();
  }

  @Override
  public Optional<EvalCase> approve(String id, String curator) {
    return edit(id, EvalEdit.builder().status(EvalCase.Status.APPROVED).build(), curator);
  }

  @Override
  public Optional<EvalCase> reject(String id, String curator) {
    return edit(id, EvalEdit.builder().status(EvalCase.Status.REJECTED).build(), curator);
  }

  private Stream<EvalCase> all(Set<EvalCase.Status> statuses) {
    return allBut(hidden(statuses), statuses);
  }

  private Stream<EvalCase> allBut(Set<String> ids, Set<EvalCase.Status> statuses) {
    return Stream.iterate(Page.first(scope.limits().pageRows()), Page::next)
        .map(page -> withCurrentTags(scope.evals().list(statuses, page).items()))
        .takeWhile(cases -> !cases.isEmpty())
        .flatMap(List::stream)
        .filter(each -> !ids.contains(each.id()));
  }

  private Listing<EvalCase> list(Set<EvalCase.Status> statuses, Page page) {
    Listing<EvalCase> stored = scope.evals().list(statuses, scope.requirePage(page));
    Set<String> hidden = hidden(statuses);
    return new Listing<>(
        hidden.isEmpty()
            ? withCurrentTags(stored.items())
            : allBut(hidden, statuses).skip(page.offset()).limit(page.limit()).toList(),
        Math.max(0, stored.total() - hidden.size()));
  }

  private Set<String> hidden(Set<EvalCase.Status> statuses) {
    return curated.hidden().stream()
        .filter(each -> statuses.contains(each.status()))
        .map(EvalCase::id)
        .collect(Collectors.toSet());
  }

  private EvalCase withCurrentTags(EvalCase stored) {
    return withCurrentTags(List.of(stored)).get(0);
  }

  /** Tags may have been renamed or merged since. */
  private List<EvalCase> withCurrentTags(List<EvalCase> stored) {
    if (stored.stream().allMatch(each -> each.tags().isEmpty())) {
      return stored;
    }
    TagList tags = new TagDocument(scope.documents()).read();
    return stored.stream()
        .map(each -> each.toBuilder().tags(tags.currentNames(each.tags())).build())
        .toList();
  }
}
