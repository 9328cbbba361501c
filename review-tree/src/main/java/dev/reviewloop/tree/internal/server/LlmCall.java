package dev.reviewloop.tree.internal.server;

import dev.reviewloop.tree.llm.LlmClient;
import dev.reviewloop.tree.llm.LlmMessage;
import java.util.List;
import java.util.function.Consumer;

/**
 * One request to a model.
 *
 * @param pieces takes the answer as it comes, on any thread
 */
public record LlmCall(List<LlmMessage> messages, int maxTokens, Consumer<String> pieces)
    implements LlmClient.Call {
  @Override
  public void emit(String text) {
    pieces.accept(text);
  }
}
