package dev.reviewloop.cli.demo;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.reviewloop.verdict.Category;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Everything that the demo's customers and bot can say. Text may hold slots, such as {@code
 * {item}}, which each conversation fills in its own way.
 *
 * @param instructions the bot's system prompt, by prompt version
 * @param tags the team's tags, with their descriptions
 */
record Script(
    String about,
    String guideline,
    Map<String, String> instructions,
    Map<String, String> tags,
    Map<String, List<String>> slots,
    Map<String, Phrases> languages,
    List<Topic> topics) {

  /** What is said around any topic, in one language. */
  record Phrases(
      List<String> openings,
      List<String> thanks,
      List<String> welcome,
      List<String> complaints,
      String handoff,
      List<String> guesses) {}

  /**
   * One thing that customers ask about.
   *
   * @param weight how often a conversation starts with it
   * @param near the intent that the bot confuses it with
   * @param then the intents that may follow it
   * @param lookup what the bot calls before {@code tool}
   */
  record Topic(
      String intent,
      String language,
      int weight,
      String near,
      List<String> skills,
      List<String> then,
      List<String> messages,
      @Nullable HelpPage passage,
      @Nullable Tool lookup,
      @Nullable Tool tool,
      List<String> answers,
      List<Mistake> mistakes) {}

  record HelpPage(String source, String text) {}

  record Tool(String name, String arguments, String result, boolean sideEffect) {}

  /**
   * A wrong answer, with the passage, calls or tool result that replace the topic's own, if any.
   *
   * @param expected the right answer, where those calls rule out the topic's own
   */
  record Mistake(
      Category category,
      String cause,
      String response,
      @Nullable String expected,
      @Nullable String tag,
      @Nullable String note,
      @Nullable HelpPage passage,
      @Nullable List<Tool> calls,
      @Nullable String toolResult,
      boolean toolFails) {}

  static Script load() {
    try (InputStream json = Script.class.getResourceAsStream("script.json")) {
      return new ObjectMapper().readValue(json, Script.class);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  List<Topic> topicsIn(String language) {
    return topics.stream().filter(topic -> topic.language().equals(language)).toList();
  }

  /** Returns the topic with this intent in the language of {@code beside}. */
  Topic topic(String intent, Topic beside) {
    return topicsIn(beside.language()).stream()
        .filter(topic -> topic.intent().equals(intent))
        .findFirst()
        .orElseThrow();
  }

  Phrases phrasesOf(Topic topic) {
    return requireNonNull(languages.get(topic.language()));
  }
}
