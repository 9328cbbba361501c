package dev.reviewloop.langchain4j;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.reviewloop.eval.BotReply;
import dev.reviewloop.eval.EvalCase;
import dev.reviewloop.eval.EvalTarget;
import dev.reviewloop.internal.check.FinishReasons;
import dev.reviewloop.internal.checking.Arguments;
import dev.reviewloop.internal.evalrun.BotProtocol;
import dev.reviewloop.internal.evalrun.History;
import dev.reviewloop.internal.evalrun.Server;
import dev.reviewloop.internal.text.Hashes;
import dev.reviewloop.langchain4j.internal.OpenAiPrompt;
import dev.reviewloop.tree.internal.server.RetryAfter;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Has a model on an OpenAI-compatible server answer eval cases. It runs the tool loop from each
 * case's recorded results, so no tool is ever executed.
 */
final class OpenAiTarget implements EvalTarget {
  private static final Set<Integer> MAY_PASS = Set.of(429, 502, 503, 529);

  private static final int RETRIES = 4;

  private static final String END_OF_THOUGHT = "</think>";

  private final Server server;

  private final ChatEndpoint endpoint;

  private final String model;

  private final @Nullable String instructions;

  private final @Nullable ArrayNode tools;

  OpenAiTarget(
      Server server,
      ChatEndpoint endpoint,
      String model,
      @Nullable String instructions,
      @Nullable ArrayNode tools) {
    this.server = server;
    this.endpoint = endpoint;
    this.model = model;
    this.instructions = instructions;
    this.tools = tools;
  }

  @Override
  public BotReply answer(EvalCase evalCase, RecordedTools recorded)
      throws IOException, InterruptedException {
    ObjectNode request = JsonNodeFactory.instance.objectNode().put("model", model);
    ArrayNode messages = OpenAiPrompt.messages(evalCase, instructions);
    ArrayNode offered = tools == null ? OpenAiPrompt.toolsNamedIn(evalCase) : tools;
    request.set("messages", messages);
    if (!offered.isEmpty()) {
      request.set("tools", offered);
    }
    long read = 0;
    long written = 0;
    for (int round = 0; round <= History.MOST_ROUNDS; round++) {
      JsonNode completion = complete(request);
      read += Math.max(0, completion.at("/usage/prompt_tokens").asLong());
      written += Math.max(0, completion.at("/usage/completion_tokens").asLong());
      JsonNode message = completion.at("/choices/0/message");
      if (message.path("tool_calls").isEmpty()) {
        BotReply reply = BotReply.of(textOf(message));
        return read + written == 0 ? reply : reply.withTokens(read, written);
      }
      // As it came, since some servers want their reasoning or its signature back.
      messages.add(message);
      for (JsonNode call : message.path("tool_calls")) {
        String name = call.at("/function/name").asText();
        String result = recorded.call(name, BotProtocol.textOf(call.at("/function/arguments")));
        messages.add(
            OpenAiPrompt.MESSAGES.result(call.path("id").asText(), name, History.shown(result)));
      }
    }
    throw History.endless();
  }

  private JsonNode complete(ObjectNode request) throws IOException, InterruptedException {
    HttpResponse<String> response = server.send(endpoint.post(request.toString()));
    for (int retry = 0; retry < RETRIES && MAY_PASS.contains(response.statusCode()); retry++) {
      var headers = response.headers();
      Duration told = RetryAfter.in(name -> headers.firstValue(name).orElse(null));
      Thread.sleep(
          Math.max(0, requireNonNullElse(told, Duration.ofSeconds(1L << retry)).toMillis()));
      response = server.send(endpoint.post(request.toString()));
    }
    String body = server.bodyOf(response);
    JsonNode completion = Arguments.parse(body);
    if (!completion.at("/choices/0/message").isObject()) {
      throw Server.unreadable(server.address() + " did not answer with a chat completion", body);
    }
    String finish = completion.at("/choices/0/finish_reason").asText("stop");
    if (!FinishReasons.isComplete(finish)) {
      throw Server.unreadable("the model did not finish its answer", finish);
    }
    return completion;
  }

  private static String textOf(JsonNode message) {
    JsonNode content = message.path("content");
    var text = new StringBuilder(content.asText("")).append(message.path("refusal").asText(""));
    content.forEach(part -> text.append(part.path("text").asText("")));
    int thought = text.lastIndexOf(END_OF_THOUGHT);
    return text.substring(thought < 0 ? 0 : thought + END_OF_THOUGHT.length()).strip();
  }

  @Override
  public String description() {
    return model
        + " at "
        + server.address()
        + digest("instructions", instructions)
        + digest("tools", tools);
  }

  private static String digest(String what, @Nullable Object value) {
    return value == null ? "" : ", " + what + " " + Hashes.digest(value.toString()).substring(0, 8);
  }
}
