package dev.reviewloop.internal.selection.io;

import dev.reviewloop.internal.capability.Capabilities;
import dev.reviewloop.internal.capability.FetchedTurn;
import dev.reviewloop.internal.scope.AddedFields;
import dev.reviewloop.internal.scope.SideEffectTools;
import dev.reviewloop.internal.scope.TenantScope;
import dev.reviewloop.internal.signals.Surroundings;
import dev.reviewloop.store.AssessmentStore;
import dev.reviewloop.store.Window;
import dev.reviewloop.turn.Turn;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * A window's turns with their assessments. Where there are none, the scan is the plain one.
 *
 * @param names those that some turn of the window is assessed by, in order
 */
record AssessedWindow(TenantScope scope, Window window, List<String> names) {
  static AssessedWindow of(TenantScope scope, Window window) {
    List<String> names =
        Capabilities.find(scope.store(), AssessmentStore.class).stream()
            .flatMap(store -> store.listNames(scope.tenant(), window).stream())
            .sorted()
            .toList();
    return new AssessedWindow(scope, window, names);
  }

  /** Gives the turns as they are stored, for a visitor that is {@link #restoring}. */
  void scan(FetchedTurn.Visitor visitor) {
    if (names.isEmpty()) {
      scope.store().turns(scope.tenant()).scan(window, Surroundings.REACH, visitor);
    } else {
      Capabilities.require(scope.store(), AssessmentStore.class, "Reading assessments")
          .scan(scope.tenant(), window, Surroundings.REACH, names, visitor);
    }
  }

  /** Returns a visitor that passes each turn on as {@link TenantScope#turns} would give it. */
  FetchedTurn.Visitor restoring(AssessmentStore.Visitor visitor) {
    UnaryOperator<Turn> restore = AddedFields.restorerFor(scope.store().turns(scope.tenant()));
    SideEffectTools tools = scope.sideEffectTools();
    return (turn, inWindow, values) ->
        visitor.visit(tools.mark(restore.apply(turn.parse())), inWindow, values);
  }
}
