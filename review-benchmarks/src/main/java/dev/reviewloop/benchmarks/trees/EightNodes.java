package dev.reviewloop.benchmarks.trees;

import static org.bsc.langgraph4j.action.AsyncEdgeAction.edge_async;
import static org.bsc.langgraph4j.action.AsyncNodeAction.node_async;

import dev.reviewloop.ReviewLoop;
import dev.reviewloop.store.Store;
import dev.reviewloop.tree.ChatEngine;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import org.bsc.langgraph4j.CompiledGraph;
import org.bsc.langgraph4j.GraphStateException;
import org.bsc.langgraph4j.StateGraph;
import org.bsc.langgraph4j.serializer.std.ObjectStreamStateSerializer;
import org.bsc.langgraph4j.state.AgentState;

/**
 * One graph, as our tree and in LangGraph4j. A walk takes eight nodes: four branch, two write
 * state, and one replies.
 */
final class EightNodes {
  static final String MESSAGE = "A table for two, please";
  static final String REPLY = "A table for 2 is ready.";
  static final String TREE =
      """
      {"phases": ["browsing", "paying"], "state": {"turns": 0, "guests": 0}, "nodes": [
        {"id": "start", "type": "entry", "next": "open"},
        {"id": "open", "type": "state_check", "check": "is_open", "if_true": "phase", "if_false": "sorry"},
        {"id": "phase", "type": "phase_switch", "branches": {"browsing": "count"}, "fallback": "sorry"},
        {"id": "count", "type": "set_state", "values": {"turns": "state.turns + 1"}, "next": "short"},
        {"id": "short", "type": "condition", "expression": "size(message) < 100", "if_true": "seat", "if_false": "sorry"},
        {"id": "seat", "type": "set_state", "values": {"guests": "2"}, "next": "room"},
        {"id": "room", "type": "condition", "expression": "state.guests <= 8", "if_true": "answer", "if_false": "sorry"},
        {"id": "answer", "type": "reply", "text": "A table for ${state.guests} is ready."},
        {"id": "sorry", "type": "reply", "text": "Sorry."}]}
      """;

  private EightNodes() {}

  static ChatEngine engine(Store store, ReviewLoop loop) {
    return ChatEngine.builder(store, name -> loop.tenant(name).turns())
        .check("is_open", situation -> true)
        .defaultTree(TREE)
        .build();
  }

  /** LangGraph4j as it comes, which copies the state by Java's serialization twice at each node. */
  static CompiledGraph<AgentState> peer() throws GraphStateException {
    return peer(new StateGraph<>(AgentState::new));
  }

  /**
   * LangGraph4j at its fastest. It has no switch for the copies, but a serializer can skip them.
   */
  static CompiledGraph<AgentState> peerWithoutCloning() throws GraphStateException {
    return peer(
        new StateGraph<>(
            new ObjectStreamStateSerializer<AgentState>(AgentState::new) {
              @Override
              public AgentState cloneObject(AgentState state) {
                return state;
              }
            }));
  }

  private static CompiledGraph<AgentState> peer(StateGraph<AgentState> graph)
      throws GraphStateException {
    graph.addEdge(StateGraph.START, "start");
    step(graph, "start", state -> Map.of(), "open");
    branch(graph, "open", state -> true, "phase");
    branch(graph, "phase", state -> state.value("phase").orElseThrow().equals("browsing"), "count");
    step(graph, "count", state -> Map.of("turns", number(state, "turns") + 1), "short");
    branch(
        graph,
        "short",
        state -> state.<String>value("message").orElseThrow().length() < 100,
        "seat");
    step(graph, "seat", state -> Map.of("guests", 2), "room");
    branch(graph, "room", state -> number(state, "guests") <= 8, "answer");
    step(
        graph,
        "answer",
        state -> Map.of("reply", "A table for " + number(state, "guests") + " is ready."),
        StateGraph.END);
    step(graph, "sorry", state -> Map.of("reply", "Sorry."), StateGraph.END);
    return graph.compile();
  }

  private static void step(
      StateGraph<AgentState> graph,
      String id,
      Function<AgentState, Map<String, Object>> work,
      String next)
      throws GraphStateException {
    graph.addNode(id, node_async(work::apply)).addEdge(id, next);
  }

  private static void branch(
      StateGraph<AgentState> graph, String id, Predicate<AgentState> test, String ifTrue)
      throws GraphStateException {
    graph
        .addNode(id, node_async(state -> Map.of()))
        .addConditionalEdges(
            id,
            edge_async(state -> test.test(state) ? "yes" : "no"),
            Map.of("yes", ifTrue, "no", "sorry"));
  }

  private static int number(AgentState state, String key) {
    return state.<Integer>value(key).orElseThrow();
  }
}
