package dev.reviewloop.benchmarks.traffic;

import dev.reviewloop.turn.Alternative;
import dev.reviewloop.turn.Passage;
import dev.reviewloop.turn.Turn;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.SplittableRandom;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Seeded turns with about 400 bytes of text, in conversations of four. Each has an intent and a
 * passage, and its answer mostly repeats that passage. The words are made up, with a long tail.
 */
public final class Traffic {
  public static final int TURNS_A_CONVERSATION = 4;
  private static final List<String> COMMON =
      List.of("the", "you", "to", "is", "a", "of", "and", "in", "can", "for", "your", "we");

  private final SplittableRandom random = new SplittableRandom(1);
  private final List<String> vocabulary =
      IntStream.range(0, 5000)
          .mapToObj(
              i ->
                  random
                      .ints(random.nextInt(3, 9), 'a', 'z' + 1)
                      .mapToObj(Character::toString)
                      .collect(Collectors.joining()))
          .toList();

  /** Returns turns that are spread evenly over a day. */
  public List<Turn> day(Instant start, int turns) {
    return part(start, turns, 0, turns);
  }

  /** Returns a range of the turns of such a day. */
  public List<Turn> part(Instant start, int turns, int from, int to) {
    long gap = Duration.ofDays(1).toNanos() / turns;
    return IntStream.range(from, to)
        .mapToObj(
            i ->
                turn(
                    start.getEpochSecond() + "-" + (100_000_000 + i / TURNS_A_CONVERSATION),
                    i,
                    start.plusNanos(gap * i)))
        .toList();
  }

  private Turn turn(String conversation, int number, Instant at) {
    double confidence = random.nextInt(300, 1000) / 1000.0;
    String passage = words(26);
    return Turn.builder()
        .id(conversation + "-" + number % TURNS_A_CONVERSATION)
        .conversationId(conversation)
        .at(at)
        .message(words(10) + "?")
        .response(
            passage.substring(0, passage.indexOf(' ', passage.length() * 2 / 3))
                + " "
                + words(random.nextInt(4, 16))
                + ".")
        .intent("intent_" + random.nextInt(60))
        .confidence(confidence)
        .alternatives(
            List.of(new Alternative("other", Math.floor(confidence * random.nextInt(900)) / 1000)))
        .retrieved(List.of(Passage.of(passage).withScore(random.nextInt(1000) / 1000.0)))
        .handoff(random.nextInt(30) == 0)
        .build();
  }

  String words(int count) {
    var words = new StringJoiner(" ");
    for (int i = 0; i < count; i++) {
      double draw = random.nextDouble();
      words.add(
          random.nextInt(5) < 2
              ? COMMON.get(random.nextInt(COMMON.size()))
              : vocabulary.get((int) (draw * draw * draw * vocabulary.size())));
    }
    return words.toString();
  }
}
