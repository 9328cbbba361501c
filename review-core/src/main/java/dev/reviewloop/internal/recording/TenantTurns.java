package dev.reviewloop.internal.recording;

import dev.reviewloop.internal.check.Require;
import dev.reviewloop.internal.guard.Guard;
import dev.reviewloop.internal.guard.Throttle;
import dev.reviewloop.internal.labelling.Thumbs;
import dev.reviewloop.internal.scope.TenantScope;
import dev.reviewloop.store.Draw;
import dev.reviewloop.store.TurnBatch;
import dev.reviewloop.store.Watermark;
import dev.reviewloop.turn.Recorded;
import dev.reviewloop.turn.Turn;
import dev.reviewloop.turn.TurnFacts;
import dev.reviewloop.turn.Turns;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One tenant's way to the recorder and the store. */
public final class TenantTurns implements Turns {
  private static final Logger log = LoggerFactory.getLogger(TenantTurns.class);

  private final TenantScope scope;
  private final Intake intake;
  private final Recorder recorder;
  private final Thumbs thumbs;
  private final Throttle throttle;

  public TenantTurns(TenantScope scope, Intake intake, Recorder recorder, Thumbs thumbs) {
    this.scope = scope;
    this.intake = intake;
    this.recorder = recorder;
    this.thumbs = thumbs;
    this.throttle = new Throttle(scope.clock());
  }

  /** Returns the scope behind a tenant's turns, for the modules that work beside the loop. */
  public static TenantScope scopeOf(Turns turns) {
    return ((TenantTurns) turns).scope;
  }

  public static Intake intakeOf(Turns turns) {
    return ((TenantTurns) turns).intake;
  }

  @Override
  public String record(Turn turn) {
    try {
      String id = intake.id(turn.id());
      Instant at = turn.at().isPresent() ? turn.at().get() : scope.clock().instant();
      recorder.offer(new Pending.NewTurn(scope.tenant(), turn, at));
      if (thumbs.stopAwaiting(id)) {
        // If this is dropped, the intent queue joins them.
        recorder.offer(new Pending.FollowUp(scope.tenant(), thumbs::joinLateTurns, () -> {}));
      }
      return id;
    } catch (RuntimeException | Error e) {
      if (turn != null) {
        recorder.countDropped(scope.tenant());
      }
      warn("A turn", Guard.describe(e));
      return "";
    }
  }

  @Override
  public String recordNow(Turn turn) {
    TurnBatch batch = intake.prepare(scope.tenant(), List.of(turn));
    intake.add(scope.tenant(), batch);
    String id = batch.turns().get(0).id();
    if (thumbs.stopAwaiting(id)) {
      thumbs.joinLateTurns();
    }
    return id;
  }

  @Override
  public Recorded recordAll(List<Turn> turns) {
    Set<String> undated =
        turns.stream()
            .filter(turn -> turn.at().isEmpty())
            .map(turn -> intake.id(turn.id()))
            .collect(Collectors.toSet());
    TurnBatch batch = intake.prepare(scope.tenant(), turns).withUndated(undated);
    Instant cutoff =
        scope.queues().latestDraw().map(Draw::watermark).orElse(Watermark.START).cutoff();
    Set<String> added = new HashSet<>(intake.add(scope.tenant(), batch));
    thumbs.joinLateTurns();
    int stored = added.size();
    int late = 0;
    for (Turn turn : batch.turns()) {
      if (added.remove(turn.id()) && turn.at().orElseThrow().isBefore(cutoff)) {
        late++;
      }
    }
    return Recorded.builder()
        .ids(batch.turns().stream().map(Turn::id).toList())
        .stored(stored)
        .late(late)
        .build();
  }

  @Override
  public void attach(String turnId, TurnFacts facts) {
    try {
      String id = intake.id(turnId);
      check(facts);
      recorder.offer(
          new Pending.FollowUp(
              scope.tenant(),
              () -> write(id, facts),
              () -> warn("Facts about a turn", "they were dropped")));
    } catch (RuntimeException | Error e) {
      warn("Facts about a turn", Guard.describe(e));
    }
  }

  @Override
  public boolean attachNow(String turnId, TurnFacts facts) {
    check(facts);
    recorder.flushOrFailFast();
    return write(intake.id(turnId), facts);
  }

  @Override
  public Optional<Turn> find(String turnId) {
    return scope.turns().find(intake.id(turnId));
  }

  @Override
  public List<Turn> before(String turnId, int limit) {
    Require.atLeast("limit", limit, 0);
    List<Turn> turns = scope.turns().around(intake.id(turnId), limit, 0);
    return List.copyOf(turns.subList(0, Math.max(0, turns.size() - 1)));
  }

  /** A thumb that the host attaches counts as feedback from the turn's own user. */
  private boolean write(String turnId, TurnFacts facts) {
    facts
        .feedback()
        .ifPresent(
            thumb ->
                scope
                    .turns()
                    .find(turnId)
                    .ifPresent(turn -> thumbs.apply(turnId, turn.userId(), thumb, scope.now())));
    return scope.turns().attach(turnId, facts);
  }

  private static void check(TurnFacts facts) {
    Require.that(
        facts.value().map(TurnCleaner::isValue).orElse(true),
        "value must be a finite number, at least 0");
  }

  private void warn(String what, String why) {
    if (throttle.allows()) {
      log.warn("{} could not be recorded: {}", what, why);
    }
  }
}
