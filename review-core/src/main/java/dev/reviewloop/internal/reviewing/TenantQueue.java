package dev.reviewloop.internal.reviewing;

import dev.reviewloop.internal.check.Require;
import dev.reviewloop.internal.scope.TenantScope;
import dev.reviewloop.internal.selection.Backlog;
import dev.reviewloop.internal.selection.QueueBuilder;
import dev.reviewloop.limit.Listing;
import dev.reviewloop.limit.Page;
import dev.reviewloop.queue.Assignment;
import dev.reviewloop.queue.BuildRequest;
import dev.reviewloop.queue.Claim;
import dev.reviewloop.queue.DailyQueue;
import dev.reviewloop.queue.Lease;
import dev.reviewloop.queue.OpenDisagreement;
import dev.reviewloop.queue.Progress;
import dev.reviewloop.queue.QueueItem;
import dev.reviewloop.queue.QueueSettings;
import dev.reviewloop.queue.ReviewQueue;
import dev.reviewloop.queue.Seat;
import dev.reviewloop.queue.Submission;
import dev.reviewloop.store.Draw;
import dev.reviewloop.verdict.Guidelines;
import dev.reviewloop.verdict.Verdict;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.function.IntSupplier;

/** Joins drawing, lending and judging into one tenant's queue. */
public final class TenantQueue implements ReviewQueue {
  private final TenantScope scope;
  private final QueueBuilder builder;
  private final Assignments assignments;
  private final Leases leases;
  private final Guidelines guidelines;
  private final Verdicts verdicts;

  public TenantQueue(TenantScope scope, QueueBuilder builder, Guidelines guidelines) {
    this(scope, builder, guidelines, () -> guidelines.current().version());
  }

  private TenantQueue(
      TenantScope scope, QueueBuilder builder, Guidelines guidelines, IntSupplier filedUnder) {
    this.guidelines = guidelines;
    this.scope = scope;
    this.builder = builder;
    this.assignments = new Assignments(scope, guidelines);
    this.leases = new Leases(scope, builder, assignments);
    this.verdicts = new Verdicts(scope, filedUnder);
  }

  /** Lets another module draw this queue's days. */
  public static QueueBuilder builderOf(ReviewQueue queue) {
    return ((TenantQueue) queue).builder;
  }

  @Override
  public DailyQueue build() {
    return builder.build(BuildRequest.builder().build());
  }

  @Override
  public DailyQueue build(BuildRequest request) {
    return builder.build(request);
  }

  @Override
  public Optional<DailyQueue> find(LocalDate day) {
    return builder.find(day);
  }

  @Override
  public Optional<LocalDate> latestDay() {
    return builder.latestDay();
  }

  @Override
  public QueueSettings settings() {
    return scope.settings();
  }

  @Override
  public Claim claim(String reviewer) {
    return leases.claim(scope.requireId("reviewer", reviewer));
  }

  @Override
  public Optional<Claim.Granted> held(String reviewer) {
    return leases.held(scope.requireId("reviewer", reviewer));
  }

  @Override
  public Assignment preview(QueueItem item) {
    return assignments.of(item, null);
  }

  @Override
  public Progress progress() {
    Progress.Builder progress = Progress.builder().capacity(scope.settings().capacity());
    scope
        .queues()
        .latestDraw()
        .ifPresent(
            latest ->
                progress
                    .day(latest.day())
                    .capacity(latest.capacity())
                    .reviewed(scope.queues().reviewedSeats(latest.day()))
                    .seats(
                        scope.queues().draws(latest.day(), latest.day()).stream()
                            .mapToInt(Draw::seats)
                            .sum()));
    return progress.build();
  }

  @Override
  public ReviewQueue.Waiting waiting() {
    return Backlog.of(scope);
  }

  @Override
  public Optional<Lease> renew(Lease lease) {
    return leases.renew(lease);
  }

  @Override
  public boolean release(Lease lease) {
    return leases.release(lease);
  }

  @Override
  public Submission submit(Lease lease, Verdict verdict) {
    return verdicts.submit(lease, Optional.of(verdict));
  }

  @Override
  public Submission submit(String turnId, String reviewer, Verdict verdict) {
    return verdicts.submit(turnId, scope.requireId("reviewer", reviewer), Optional.of(verdict));
  }

  @Override
  public Submission skip(String turnId, String reviewer) {
    return verdicts.submit(turnId, scope.requireId("reviewer", reviewer), Optional.empty());
  }

  @Override
  public Submission skip(Lease lease) {
    return verdicts.submit(lease, Optional.empty());
  }

  @Override
  public Submission correct(String turnId, String reviewer, Verdict verdict) {
    return verdicts.correct(
        turnId, scope.requireId("reviewer", reviewer), Optional.of(verdict), any -> true);
  }

  @Override
  public Submission correct(String turnId, String reviewer, Verdict verdict, int revision) {
    return verdicts.correct(
        turnId,
        scope.requireId("reviewer", reviewer),
        Optional.of(verdict),
        now -> now == revision);
  }

  @Override
  public Submission correctToSkip(String turnId, String reviewer) {
    return verdicts.correct(
        turnId, scope.requireId("reviewer", reviewer), Optional.empty(), any -> true);
  }

  @Override
  public Submission correctToSkip(String turnId, String reviewer, int revision) {
    return verdicts.correct(
        turnId, scope.requireId("reviewer", reviewer), Optional.empty(), now -> now == revision);
  }

  @Override
  public List<Seat> recent(String reviewer, int limit) {
    Require.between("limit", limit, 1, scope.limits().pageRows());
    return new VerdictWords(scope)
        .current(new Seats(scope).recent(scope.requireId("reviewer", reviewer), limit));
  }

  @Override
  public ReviewQueue underGuideline(int version) {
    Require.that(
        guidelines.find(version).isPresent(),
        "guidelineVersion must be a version that was published, but is " + version);
    return new TenantQueue(scope, builder, guidelines, () -> version);
  }

  @Override
  public List<Seat> seatsOf(String turnId) {
    return new VerdictWords(scope).current(new Seats(scope).of(turnId).all());
  }

  @Override
  public Optional<Seat> seatFor(String turnId, String reviewer) {
    return new TurnSeats(seatsOf(turnId)).of(reviewer);
  }

  @Override
  public Listing<OpenDisagreement> disagreements(Page page) {
    return new Disagreements(scope, assignments).list(page);
  }

  @Override
  public Submission settle(String turnId, String curator, Verdict verdict) {
    return verdicts.settle(turnId, scope.requireId("curator", curator), verdict, any -> true);
  }

  @Override
  public Submission settle(String turnId, String curator, Verdict verdict, int revision) {
    return verdicts.settle(
        turnId, scope.requireId("curator", curator), verdict, now -> now == revision);
  }
}
