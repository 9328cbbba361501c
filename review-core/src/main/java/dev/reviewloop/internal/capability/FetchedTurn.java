package dev.reviewloop.internal.capability;

import dev.reviewloop.store.AssessmentStore;
import dev.reviewloop.store.TurnStore;
import dev.reviewloop.turn.Passage;
import dev.reviewloop.turn.ToolCall;
import dev.reviewloop.turn.Turn;
import java.util.Map;
import java.util.Optional;

/** A turn that a scan has fetched, and that any thread may parse. */
public interface FetchedTurn {
  Optional<String> conversationId();

  /** About how much text it holds. */
  long characters();

  Turn parse();

  /**
   * A scan's visitor that would rather parse the turns itself. A store that does not know this
   * interface gives it parsed ones.
   */
  interface Visitor extends TurnStore.Visitor, AssessmentStore.Visitor {
    void visit(FetchedTurn turn, boolean inWindow, Map<String, Double> values);

    @Override
    default void visit(Turn turn, boolean inWindow) {
      visit(turn, inWindow, Map.of());
    }

    @Override
    default void visit(Turn turn, boolean inWindow, Map<String, Double> values) {
      visit(new Parsed(turn), inWindow, values);
    }

    static Visitor ofTurns(TurnStore.Visitor visitor) {
      return visitor instanceof Visitor own
          ? own
          : (turn, inWindow, values) -> visitor.visit(turn.parse(), inWindow);
    }

    static Visitor ofAssessed(AssessmentStore.Visitor visitor) {
      return visitor instanceof Visitor own
          ? own
          : (turn, inWindow, values) -> visitor.visit(turn.parse(), inWindow, values);
    }
  }

  /** A turn that its store has parsed already. */
  record Parsed(Turn parse) implements FetchedTurn {
    @Override
    public Optional<String> conversationId() {
      return parse.conversationId();
    }

    @Override
    public long characters() {
      long characters = (long) parse.message().length() + parse.response().length();
      for (Passage passage : parse.retrieved()) {
        characters += passage.text().length();
      }
      for (ToolCall call : parse.toolCalls()) {
        characters += call.arguments().length() + call.result().length();
      }
      return characters;
    }
  }
}
