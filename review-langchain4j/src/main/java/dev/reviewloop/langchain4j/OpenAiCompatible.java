package dev.reviewloop.langchain4j;

import dev.langchain4j.model.openai.OpenAiStreamingChatModel;
import dev.reviewloop.eval.EvalTarget;
import dev.reviewloop.internal.check.Require;
import dev.reviewloop.internal.evalrun.Server;
import dev.reviewloop.langchain4j.internal.OpenAiPrompt;
import dev.reviewloop.tree.llm.LlmClient;
import java.net.URI;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Builds a client of any OpenAI-compatible server. It needs {@code review-tree} and {@code
 * langchain4j-open-ai}.
 */
public final class OpenAiCompatible {
  private final URI baseUrl;
  private final String model;
  private final Map<String, @Nullable Object> body = new LinkedHashMap<>();
  private @Nullable String apiKey;

  private OpenAiCompatible(URI baseUrl, String model) {
    this.baseUrl = baseUrl;
    this.model = model;
  }

  /**
   * Starts a client of a model. {@code baseUrl} is what comes before {@code /chat/completions}. Its
   * query, such as Azure's {@code ?api-version=}, is kept.
   */
  public static OpenAiCompatible at(URI baseUrl, String model) {
    Require.that(
        baseUrl.getHost() != null && String.valueOf(baseUrl.getScheme()).matches("https?"),
        "The LLM's URL must start with http:// or https:// and a host");
    return new OpenAiCompatible(baseUrl, Require.id("model", model, 200));
  }

  /**
   * Sets the key, if the server wants one. It goes as a bearer token, or in {@code api-key} if the
   * URL has an {@code api-version} and the key is no JWT.
   */
  public OpenAiCompatible apiKey(@Nullable String apiKey) {
    this.apiKey = apiKey;
    return this;
  }

  /** Adds a server's switch for turning thinking off. */
  public OpenAiCompatible thinkingOff(ThinkingOff server) {
    return body(server.body());
  }

  /**
   * Adds fields to every request's body, in place of any of the same names. A null value removes
   * its field. A value for {@code max_tokens} or {@code max_completion_tokens} replaces the node's
   * limit.
   */
  public OpenAiCompatible body(Map<String, ?> fields) {
    body.putAll(fields);
    return this;
  }

  /** Returns the model as the target of an eval run, with each case's instructions and tools. */
  public EvalTarget evalTarget() {
    return evalTarget(null, null);
  }

  /**
   * Returns the model as the target of an eval run, with the same key and fields. Its tool calls
   * are answered from each case's recorded results, so no tool is ever executed.
   *
   * @param instructions the system prompt, or {@code null} for each case's own
   * @param tools the bot's tool definitions, as the JSON list in a request's {@code tools}. With
   *     {@code null}, the model is offered the tools that each case names, with the parameters that
   *     its calls had
   * @throws IllegalArgumentException if {@code tools} is no such list
   */
  public EvalTarget evalTarget(@Nullable String instructions, @Nullable String tools) {
    return new OpenAiTarget(
        new Server(baseUrl),
        new ChatEndpoint(baseUrl, apiKey, body),
        model,
        instructions,
        tools == null ? null : OpenAiPrompt.readTools(tools));
  }

  /** Returns the client. Cancelling a call closes its connection at once, whatever has arrived. */
  @SuppressWarnings("exports") // Only a host that has review-tree calls this.
  public LlmClient build() {
    return StreamingLlm.of(
        model,
        OpenAiStreamingChatModel.builder()
            .httpClientBuilder(new InterruptibleHttp(new ChatEndpoint(baseUrl, apiKey, body)))
            .baseUrl(baseUrl.toString())
            .modelName(model)
            .build());
  }
}
