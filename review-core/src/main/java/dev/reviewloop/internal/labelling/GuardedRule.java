package dev.reviewloop.internal.labelling;

import dev.reviewloop.internal.guard.Failures;
import dev.reviewloop.internal.guard.Guard;
import dev.reviewloop.label.IntentItem;
import dev.reviewloop.label.IntentRule;
import dev.reviewloop.turn.Turn;
import java.time.Instant;
import java.time.InstantSource;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The host's intent rule behind its guard. */
public final class GuardedRule {
  private static final IntentRule STAND_IN = IntentRule.standard();

  private record Context(String tenant, Turn turn) implements IntentRule.Context {}

  private final IntentRule rule;
  private final Guard guard;
  private final InstantSource clock;

  public GuardedRule(IntentRule rule, InstantSource clock) {
    this.rule = rule;
    this.guard = new Guard("intent_rule", clock);
    this.clock = clock;
  }

  /**
   * Returns the items that the turns become. Of turns that share an id, the first is the one
   * stored.
   */
  public List<IntentItem> itemsOf(String tenant, List<Turn> turns, Failures failures) {
    List<IntentItem> items = new ArrayList<>();
    Set<String> seen = new HashSet<>();
    Instant now = now();
    for (Turn turn : turns) {
      if (seen.add(turn.id()) && takes(tenant, turn, failures)) {
        items.add(Items.of(turn, now));
      }
    }
    return items;
  }

  /** Returns the item that one turn becomes, if any. */
  public List<IntentItem> itemsOf(String tenant, Turn turn, Failures failures) {
    return takes(tenant, turn, failures) ? List.of(Items.of(turn, now())) : List.of();
  }

  private boolean takes(String tenant, Turn turn, Failures failures) {
    var context = new Context(tenant, turn);
    return turn.intent().isPresent()
        && guard.apply(rule::needsLabel, context, STAND_IN.needsLabel(context), failures);
  }

  private Instant now() {
    return clock.instant().truncatedTo(ChronoUnit.MICROS);
  }
}
