package dev.reviewloop.spark.internal;

import static java.util.Objects.requireNonNull;

import dev.reviewloop.internal.capability.Capabilities;
import dev.reviewloop.internal.check.Require;
import dev.reviewloop.internal.guard.Failures;
import dev.reviewloop.internal.scope.TenantScope;
import dev.reviewloop.internal.selection.io.LakeMark;
import dev.reviewloop.internal.selection.io.Passes;
import dev.reviewloop.internal.selection.selector.Candidate;
import dev.reviewloop.internal.selection.selector.DrawPlan;
import dev.reviewloop.internal.selection.selector.Rankings;
import dev.reviewloop.internal.selection.selector.ReservedSeats;
import dev.reviewloop.internal.selection.selector.Rules;
import dev.reviewloop.internal.selection.selector.Selection;
import dev.reviewloop.internal.selection.selector.Survey;
import dev.reviewloop.internal.signals.Surroundings;
import dev.reviewloop.queue.BuildRequest;
import dev.reviewloop.queue.DailyQueue;
import dev.reviewloop.queue.QueueItem;
import dev.reviewloop.store.FullErasure;
import dev.reviewloop.store.Store;
import dev.reviewloop.store.TurnBatch;
import dev.reviewloop.store.Watermark;
import dev.reviewloop.store.Window;
import dev.reviewloop.turn.Turn;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.storage.StorageLevel;
import org.jspecify.annotations.Nullable;

/** The driver's part of one build. What it holds grows with the seats, and not with the turns. */
public final class LakePasses implements Passes, AutoCloseable {
  private static final int STORED_AT_ONCE = 500;

  /** One attempt at a draw. */
  private record Attempt(Site.Copy site, JavaPairRDD<String, byte[]> entries, Census census) {}

  private final Site site;
  private final TenantScope scope;
  private final Site.Recipe recipe;
  private final Lake lake;
  private final List<Runnable> releases = new ArrayList<>();
  private @Nullable Attempt attempt;

  public LakePasses(Site site, Site.Recipe recipe, Lake lake) {
    this.site = site;
    this.scope = site.scope();
    this.recipe = recipe;
    this.lake = lake;
  }

  public DailyQueue build(BuildRequest request) {
    return site.builder().over(this).build(request);
  }

  public RowCounts counts() {
    return attempt == null ? new RowCounts() : attempt.census().leftOut();
  }

  @Override
  public Survey survey(DrawPlan plan) {
    close();
    requireNoRecordedTurns(plan);
    Site.Copy copy = site.copy(recipe);
    JavaPairRDD<String, byte[]> entries =
        lake.read(copy, share(new HashMap<>(tombstones()))).persist(StorageLevel.DISK_ONLY());
    releases.add(() -> entries.unpersist(false));
    byte[] sent = Wire.write(plan);
    byte[] merged =
        entries
            .mapPartitions(
                rows ->
                    List.of(Wire.write(Tasks.survey(Wire.read(sent, DrawPlan.class), rows)))
                        .iterator())
            .treeReduce(
                (one, other) ->
                    Wire.write(Wire.read(one, Census.class).merge(Wire.read(other, Census.class))));
    attempt = new Attempt(copy, entries, Wire.read(merged, Census.class));
    return attempt.census().survey();
  }

  private void requireNoRecordedTurns(DrawPlan plan) {
    Require.that(
        new LakeMark(scope).isSet() || site.selector().survey(plan).turns() == 0,
        "The tenant "
            + scope.tenant()
            + " has recorded turns that wait for a queue, and a queue from"
            + " the lake would pass them over. Build theirs first, or give the lake another tenant");
  }

  @Override
  public boolean mayDraw() {
    return true;
  }

  @Override
  public Selection select(DrawPlan plan, Survey survey, ReservedSeats reserved, Failures failures) {
    Census census = requireNonNull(attempt).census();
    Rules rules = site.selector().rules(plan, List.copyOf(census.assessed()));
    var brief =
        Brief.of(plan, census, find(survey.sampledIds().stream(), 0), reserved.seated(), rules);
    Rankings rankings = rank(brief);
    failures.addAll(census.failures());
    failures.addAll(rankings.failures());

    List<byte[]> toRead = new ArrayList<>();
    if (rules.shortlisted() > 0) {
      toRead.addAll(
          find(rankings.shortlist(plan.seats()).stream().map(Candidate::id), Surroundings.REACH));
    }
    if (rules.scoring().isByHost()) {
      toRead.addAll(find(rankings.inSight().map(Candidate::id), 0));
    }
    return site.selector()
        .seat(plan, brief.selectorAt(site), rankings, reserved, holding(toRead), failures);
  }

  private Rankings rank(Brief brief) {
    Site.Copy copy = requireNonNull(attempt).site();
    Broadcast<byte[]> sent = share(Wire.write(brief));
    byte[] merged =
        attempt
            .entries()
            .mapPartitions(
                rows ->
                    List.of(
                            Wire.write(
                                Tasks.rank(
                                    copy.open(), Wire.read(sent.value(), Brief.class), rows)))
                        .iterator())
            .treeReduce(
                (one, other) ->
                    Wire.write(
                        Wire.read(one, Rankings.class).merge(Wire.read(other, Rankings.class))));
    return Wire.read(merged, Rankings.class);
  }

  private TenantScope holding(List<byte[]> entries) {
    Store heap = Store.inMemory();
    heap.turns(scope.tenant()).add(turnsOf(entries).toList());
    return new TenantScope(
        scope.tenant(), heap, scope.liveSettings(), scope.limits(), scope.clock(), scope.events());
  }

  @Override
  public Optional<Window> keep(DrawPlan plan, Selection selection) {
    List<Turn> turns =
        turnsOf(find(selection.items().stream().map(QueueItem::turnId), Surroundings.REACH))
            .toList();
    if (TurnBatch.of(turns, List.of()).unlessErased(tombstones()).size() < turns.size()) {
      // Erased during the build, and a seat's reasons may quote any turn of its conversation.
      return Optional.empty();
    }
    new LakeMark(scope).set();
    Instant cutoff = plan.window().upTo().cutoff();
    // A later turn would look as if it waited for a queue, and be counted again with its own day.
    List<Turn> covered =
        turns.stream().filter(turn -> turn.at().orElseThrow().isBefore(cutoff)).toList();
    var failures = new Failures();
    for (int from = 0; from < covered.size(); from += STORED_AT_ONCE) {
      List<Turn> some = covered.subList(from, Math.min(covered.size(), from + STORED_AT_ONCE));
      site.intake().add(scope.tenant(), site.intake().batchOf(scope.tenant(), some, failures));
    }
    scope.events().publish(scope.tenant(), failures);
    long arrival = Math.max(plan.window().upTo().arrival(), scope.turns().lastArrival());
    return Optional.of(new Window(plan.window().after(), new Watermark(arrival, cutoff)));
  }

  private List<byte[]> find(Stream<String> ids, int reach) {
    Broadcast<Set<String>> wanted = share(ids.collect(Collectors.toCollection(HashSet::new)));
    return requireNonNull(attempt)
        .entries()
        .mapPartitions(rows -> Tasks.find(wanted.value(), reach, rows).iterator())
        .collect();
  }

  private static Stream<Turn> turnsOf(List<byte[]> entries) {
    return entries.stream().map(entry -> new Entry(entry).content().turn());
  }

  private Map<String, Instant> tombstones() {
    return Capabilities.require(scope.store(), FullErasure.class, "A queue from a data lake")
        .listTombstones(scope.tenant());
  }

  private <T> Broadcast<T> share(T value) {
    Broadcast<T> shared = lake.context().broadcast(value);
    releases.add(shared::destroy);
    return shared;
  }

  /** Frees what the cluster holds for the last attempt. */
  @Override
  public void close() {
    releases.forEach(Runnable::run);
    releases.clear();
  }
}
