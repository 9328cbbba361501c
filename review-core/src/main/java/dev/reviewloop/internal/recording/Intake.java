package dev.reviewloop.internal.recording;

import dev.reviewloop.event.ReviewEvent;
import dev.reviewloop.internal.guard.Events;
import dev.reviewloop.internal.guard.Failures;
import dev.reviewloop.internal.guard.Guard;
import dev.reviewloop.internal.guard.Redaction;
import dev.reviewloop.internal.labelling.GuardedRule;
import dev.reviewloop.internal.scope.AddedFields;
import dev.reviewloop.internal.scope.SideEffectTools;
import dev.reviewloop.internal.settings.SettingsByTenant;
import dev.reviewloop.label.IntentItem;
import dev.reviewloop.label.IntentRule;
import dev.reviewloop.store.Store;
import dev.reviewloop.store.TurnBatch;
import dev.reviewloop.turn.Turn;
import dev.reviewloop.turn.TurnEnricher;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The one way into the store for turns, buffered or not. */
public final class Intake {
  private final Store store;
  private final TurnCleaner cleaner;
  private final SideEffectTools sideEffectTools;
  private final List<TurnEnricher> enrichers;
  private final Guard guard;
  private final SettingsByTenant settings;
  private final GuardedRule rule;
  private final GuardedRule standardRule;
  private final Events events;

  private record Enrichment(String tenant, Turn turn) implements TurnEnricher.Context {}

  public Intake(
      Store store,
      TurnCleaner cleaner,
      SideEffectTools sideEffectTools,
      List<TurnEnricher> enrichers,
      SettingsByTenant settings,
      GuardedRule rule,
      Events events,
      InstantSource clock) {
    this.store = store;
    this.cleaner = cleaner;
    this.sideEffectTools = sideEffectTools;
    this.enrichers = List.copyOf(enrichers);
    this.guard = new Guard("enricher", clock);
    this.settings = settings;
    this.rule = rule;
    this.standardRule = new GuardedRule(IntentRule.standard(), clock);
    this.events = events;
  }

  String id(String id) {
    return cleaner.id(id);
  }

  /** Returns the turns as they are to be stored. */
  TurnBatch prepare(String tenant, List<Turn> turns) {
    var failures = new Failures();
    TurnBatch batch = batchOf(tenant, prepare(tenant, turns, failures), failures);
    events.publish(tenant, failures);
    return batch;
  }

  /** Cleans, enriches and redacts turns. */
  public List<Turn> prepare(String tenant, List<Turn> turns, Failures failures) {
    Redaction redaction = redactionOf(tenant);
    List<Turn> prepared = new ArrayList<>(turns.size());
    for (Turn given : turns) {
      prepared.add(redact(tenant, enrich(tenant, clean(given), failures), redaction, failures));
    }
    return prepared;
  }

  /** Gives prepared turns their intent items, and the fields that the store keeps. */
  public TurnBatch batchOf(String tenant, List<Turn> prepared, Failures failures) {
    return TurnBatch.of(
        AddedFields.keptBy(() -> store.turns(tenant), prepared),
        rule.itemsOf(tenant, prepared, failures));
  }

  Turn clean(Turn turn) {
    return cleaner.clean(turn);
  }

  Turn enrich(String tenant, Turn clean, Failures failures) {
    Turn turn = sideEffectTools.mark(clean);
    for (TurnEnricher enricher : enrichers) {
      Turn enriched = guard.apply(enricher::enrich, new Enrichment(tenant, turn), turn, failures);
      turn = cleaner.clean(enriched.toBuilder().id(turn.id()).build());
    }
    return turn;
  }

  /** Spares {@link #redactionOf} a call to the store for each of these tenants. */
  void readSettingsAhead(Set<String> tenants) {
    settings.readAhead(tenants);
  }

  /** May read the tenant's settings, and throws if the store is away. */
  Redaction redactionOf(String tenant) {
    return settings.of(tenant).redaction();
  }

  Turn redact(String tenant, Turn turn, Redaction redaction, Failures failures) {
    return redaction.isOn()
        ? cleaner.clean(
            TurnTexts.map(turn, text -> redaction.apply(tenant, text, failures), Integer.MAX_VALUE))
        : turn;
  }

  /** Returns the intent item that a turn becomes, if any, by the host's rule or by the standard. */
  List<IntentItem> items(String tenant, Turn turn, boolean hostsRule, Failures failures) {
    return (hostsRule ? rule : standardRule).itemsOf(tenant, turn, failures);
  }

  /** Stores prepared turns, and returns the ids that were new. */
  public Set<String> add(String tenant, TurnBatch prepared) {
    Set<String> added = prepared.turns().isEmpty() ? Set.of() : store.turns(tenant).add(prepared);
    events.publish(ReviewEvent.Kind.TURNS_STORED, tenant, "", added.size());
    return added;
  }
}
