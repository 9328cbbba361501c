package dev.reviewloop.cli;

import dev.reviewloop.cli.chat.LlmOptions;
import dev.reviewloop.eval.EvalTarget;
import dev.reviewloop.eval.http.HttpTarget;
import dev.reviewloop.internal.check.Require;
import dev.reviewloop.langchain4j.OpenAiCompatible;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say whom {@code evals run} asks. */
final class EvalTargetOptions {
  @Option(
      names = "--instructions",
      paramLabel = "FILE",
      description = "The model's system prompt (default: each case's own).")
  @Nullable Path instructions;

  @Option(
      names = "--tools",
      paramLabel = "FILE",
      description = "The model's tools, as OpenAI's JSON (default: those that each case names).")
  @Nullable Path tools;

  @Option(
      names = "--bot",
      paramLabel = "URL",
      description =
          "Ask a bot's own route. It runs its own tools, so stub them. Its key is REVIEW_BOT_KEY.")
  @Nullable URI bot;

  @Option(
      names = "--header",
      paramLabel = "'NAME: VALUE'",
      description = "A header for --bot. May be repeated.")
  List<String> headers = new ArrayList<>();

  @Option(
      names = "--body",
      paramLabel = "JSON",
      description = "What --bot is sent, as {\"q\": \"{{message}}\"} (default: the whole case).")
  @Nullable String body;

  @Option(
      names = "--answer-field",
      paramLabel = "FIELD",
      description = "Where --bot's reply has its answer: a key, or a JSON Pointer.")
  @Nullable String answerField;

  @Option(
      names = "--tree",
      paramLabel = "FILE",
      description = "Ask a draft tree. None of its actions runs.")
  @Nullable Path tree;

  /** Refuses options that would be passed over. */
  void check(LlmOptions llm) {
    Require.that(
        bot != null || tree != null || llm.hasServer(),
        "name what to ask: --llm URL --model NAME, --bot URL or --tree FILE");
    Require.that(
        bot == null || (tree == null && !llm.hasServer() && llm.model().isEmpty()),
        "--bot cannot go with --tree, --llm or --model; a judge's server is --judge-llm");
    Require.that(
        bot != null || (headers.isEmpty() && body == null && answerField == null),
        "--header, --body and --answer-field need --bot");
    Require.that(
        (bot == null && tree == null) || (instructions == null && tools == null),
        "--instructions and --tools are for a model; a bot or a tree has its own");
  }

  /** Returns the bot's route, or else the model. */
  EvalTarget target(LlmOptions llm) throws IOException {
    return bot == null ? model(llm) : route(bot);
  }

  private EvalTarget model(LlmOptions llm) throws IOException {
    String name =
        llm.model().orElseThrow(() -> new IllegalArgumentException("--llm needs --model"));
    OpenAiCompatible server = llm.server(name);
    String prompt = instructions == null ? null : read(instructions);
    if (tools == null) {
      return server.evalTarget(prompt, null);
    }
    String json = read(tools);
    try {
      return server.evalTarget(prompt, json);
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(tools + ": " + e.getMessage(), e);
    }
  }

  private EvalTarget route(URI url) {
    HttpTarget target = HttpTarget.at(url);
    String key = System.getenv("REVIEW_BOT_KEY");
    if (key != null) {
      target = target.header("Authorization", "Bearer " + key.strip());
    }
    for (String header : headers) {
      String[] parts = header.split(":", 2);
      Require.that(parts.length == 2, "--header must be 'NAME: VALUE'");
      target = target.header(parts[0].strip(), parts[1].strip());
    }
    target = body == null ? target : target.body(body);
    return answerField == null ? target : target.answerAt(answerField);
  }

  static String read(Path file) throws IOException {
    Refusals.requireReadable(List.of(file));
    String text = TextFile.read(file);
    Require.that(!text.isBlank(), file + ": is empty");
    return text;
  }
}
