package dev.reviewloop.internal.recording;

import dev.reviewloop.event.ReviewEvent;
import dev.reviewloop.internal.guard.Events;
import dev.reviewloop.internal.guard.Failures;
import dev.reviewloop.internal.guard.Redaction;
import dev.reviewloop.internal.recording.Pending.FollowUp;
import dev.reviewloop.internal.recording.Pending.NewTurn;
import dev.reviewloop.internal.recording.PluginCalls.Kind;
import dev.reviewloop.label.IntentItem;
import dev.reviewloop.store.Store;
import dev.reviewloop.turn.Turn;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * The background thread's work: prepares and stores one batch after another. All that it has done
 * is noted in the buffer's work, so after any failure it can start again from the oldest.
 */
final class BatchWriter implements Runnable {
  private final Buffer buffer;
  private final Intake intake;
  private final Events events;
  private final Drops drops;
  private final PluginCalls plugins;
  private final Retries retries;
  private final TurnWrites writes;
  private final long prepareNanos;
  private volatile boolean reportsForItself;

  /** {@code prepareNanos} is how long slow plugins may keep prepared turns from the store. */
  BatchWriter(
      Buffer buffer,
      Store store,
      Intake intake,
      Events events,
      Drops drops,
      PluginCalls plugins,
      long prepareNanos) {
    this.buffer = buffer;
    this.intake = intake;
    this.events = events;
    this.drops = drops;
    this.plugins = plugins;
    this.retries = new Retries(buffer, () -> plugins.tell(drops::announce));
    this.writes = new TurnWrites(store, retries, drops);
    this.prepareNanos = prepareNanos;
  }

  @Override
  public void run() {
    for (boolean more = true; more; ) {
      try {
        more = step();
      } catch (PluginCalls.Disowned e) {
        return;
      } catch (InterruptedException e) {
        // Only closing ends the writer: a store may have interrupted its own thread.
      } catch (Throwable e) {
        retries.recoverFrom(e);
      }
    }
  }

  /** Stops trying, and counts as dropped all that the store was never given. */
  void stop() {
    retries.stop();
    buffer.unfinished().stream().filter(Pending::settleUnlessSent).forEach(drops::add);
  }

  /** Notes that closing waits no longer, so that nobody else will report what this still drops. */
  void reportForItself() {
    reportsForItself = true;
  }

  /** Returns whether there may be more to do. */
  private boolean step() throws InterruptedException {
    if (retries.isStopped()) {
      settleTheRest();
      return false;
    }
    List<Pending> oldest = buffer.next();
    if (oldest.isEmpty()) {
      for (int i = 0; i < Retries.SEVERAL && drops.unsaved() > 0; i++) {
        retries.run(1, drops::saveOrThrow);
      }
      return false;
    }
    Map<String, Failures> failures = new LinkedHashMap<>();
    Map<String, Integer> stored = new LinkedHashMap<>();
    intake.readSettingsAhead(oldest.stream().map(Pending::tenant).collect(Collectors.toSet()));
    List<Pending> batch = prepare(oldest, failures);
    write(batch, stored);
    if (!retries.isStopped()) {
      drops.save();
    }
    plugins.tell(
        () -> {
          failures.forEach(events::publish);
          stored.forEach(
              (tenant, turns) -> events.publish(ReviewEvent.Kind.TURNS_STORED, tenant, "", turns));
          drops.announce();
        });
    if (!retries.isStopped()) {
      buffer.finish(batch);
    }
    return true;
  }

  /** Prepares as much as makes a batch, and returns it. Enrichers may have made turns larger. */
  private List<Pending> prepare(List<Pending> oldest, Map<String, Failures> failures) {
    long start = System.nanoTime();
    long bytes = 0;
    int count = 0;
    do {
      Pending pending = oldest.get(count);
      if (pending instanceof NewTurn turn && !turn.isPrepared() && !turn.isSettled()) {
        Failures own = failures.computeIfAbsent(turn.tenant(), unused -> new Failures());
        if (!retries.run(count == 0 ? Retries.SEVERAL : 1, () -> prepare(turn, own))) {
          if (count > 0) {
            // Storing the others may free the memory that this one lacked.
            break;
          }
          drop(turn);
        }
      }
      bytes += pending.bytes();
      count++;
    } while (count < oldest.size()
        && bytes < Buffer.BATCH_BYTES
        && System.nanoTime() - start < prepareNanos);
    return oldest.subList(0, count);
  }

  private void prepare(NewTurn pending, Failures failures) {
    String tenant = pending.tenant();
    // First, and as no plugin's call: in an outage, the turn waits here.
    Redaction redaction = intake.redactionOf(tenant);
    Turn clean = intake.clean(pending.turn());
    Turn enriched =
        plugins.isOn(Kind.ENRICHER)
            ? plugins.call(Kind.ENRICHER, pending, () -> intake.enrich(tenant, clean, failures))
            : clean;
    Turn turn =
        plugins.call(
            Kind.REDACTOR, pending, () -> intake.redact(tenant, enriched, redaction, failures));
    List<IntentItem> items =
        plugins.isOn(Kind.INTENT_RULE)
            ? plugins.call(
                Kind.INTENT_RULE, pending, () -> intake.items(tenant, turn, true, failures))
            : intake.items(tenant, turn, false, failures);
    pending.prepared(turn, items);
  }

  private void write(List<Pending> batch, Map<String, Integer> stored) {
    writes.write(
        unsettledTurns(batch), (tenant, added) -> stored.merge(tenant, added, Integer::sum));
    for (Pending pending : batch) {
      if (pending instanceof FollowUp later && !retries.isStopped() && later.send()) {
        if (retries.run(Retries.SEVERAL, later.write)) {
          later.settle();
        } else {
          drop(later);
        }
      }
    }
  }

  private void settleTheRest() {
    stop();
    List<Pending> rest = buffer.unfinished();
    writes.settleInDoubt(unsettledTurns(rest));
    rest.forEach(this::drop);
    if (reportsForItself) {
      drops.save();
      plugins.tell(drops::announce);
    }
  }

  private void drop(Pending pending) {
    if (pending.settle()) {
      drops.add(pending);
    }
  }

  private static List<NewTurn> unsettledTurns(List<Pending> work) {
    List<NewTurn> turns = new ArrayList<>();
    for (Pending pending : work) {
      if (pending instanceof NewTurn turn && !turn.isSettled()) {
        turns.add(turn);
      }
    }
    return turns;
  }
}
