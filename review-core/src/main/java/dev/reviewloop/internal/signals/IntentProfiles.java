package dev.reviewloop.internal.signals;

import static java.util.Objects.requireNonNull;

import dev.reviewloop.internal.text.LongTable;
import dev.reviewloop.internal.text.WordIndex;
import dev.reviewloop.internal.text.Words;
import dev.reviewloop.signal.Reading;
import dev.reviewloop.turn.Turn;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * What each intent's messages look like in a sample of the window: a second opinion on the bot's
 * classifier that needs no labels. An intent's profile is the sum of its messages' TF-IDF vectors,
 * each times the bot's confidence, and the words of its name.
 */
public final class IntentProfiles {
  private static final int FEWEST_OTHERS = 2;
  // Keeps two faint likenesses from reading as a clear difference.
  private static final double FAINT = 0.1;
  private static final int LONGEST_MESSAGE = 200;

  private final Map<String, Integer> intents = new HashMap<>();
  private final Set<String> sampled = new HashSet<>();
  private final LongTable vocabulary = new LongTable();
  private final WordIndex profiles = new WordIndex();
  private final double[] rarity;
  private final double unseen;
  private final double[] squares;
  private final double[] inverseLengths;
  private final int[] messages;

  /** A sampled message. It keeps no text. */
  public record Sample(String id, String intent, double confidence, Words words) {
    public static Optional<Sample> of(ReadTurn read) {
      Turn turn = read.turn();
      return turn.intent()
          .filter(intent -> read.subject().size() <= LONGEST_MESSAGE)
          .map(
              intent ->
                  new Sample(turn.id(), intent, turn.confidence().orElse(1.0), read.subject()));
    }
  }

  public IntentProfiles(List<Sample> sample) {
    var counts = new int[sample.stream().mapToInt(each -> each.words().size()).sum()];
    for (Sample each : sample) {
      sampled.add(each.id());
      intents.putIfAbsent(each.intent(), intents.size());
      each.words().forEach(word -> counts[vocabulary.add(word)]++);
    }
    unseen = StrictMath.log(sample.size() + 1.0);
    rarity =
        Arrays.stream(counts, 0, vocabulary.size())
            .mapToDouble(count -> unseen - StrictMath.log(count))
            .toArray();
    squares = new double[intents.size()];
    messages = new int[intents.size()];
    sample.stream().collect(Collectors.groupingBy(Sample::intent)).forEach(this::addProfile);
    profiles.compact(intents.size());
    inverseLengths =
        Arrays.stream(squares).map(square -> square == 0 ? 0 : 1 / Math.sqrt(square)).toArray();
  }

  private void addProfile(String name, List<Sample> own) {
    Map<Long, Double> sum = new TreeMap<>();
    Words.of(name).content().forEach(word -> sum.put(word, 1.0));
    for (Sample each : own) {
      double length = Math.sqrt(squaredLength(each.words()));
      each.words()
          .forEach(word -> sum.merge(word, each.confidence() * rarity(word) / length, Double::sum));
    }
    int intent = requireNonNull(intents.get(name));
    messages[intent] = own.size();
    sum.forEach(
        (word, weight) -> {
          profiles.put(intent, word, weight);
          squares[intent] += weight * weight;
        });
  }

  /** Reads how much closer the message is to another intent's profile than to its own. */
  Reading mismatch(ReadTurn read) {
    Integer own = read.turn().intent().map(intents::get).orElse(null);
    if (own == null || read.subject().size() == 0) {
      return Reading.abstain();
    }
    boolean counted = sampled.contains(read.turn().id());
    if (messages[own] - (counted ? 1 : 0) < FEWEST_OTHERS) {
      return Reading.abstain();
    }
    Words words = read.subject();
    var products = new double[squares.length];
    double squaredLength = 0;
    for (int i = 0; i < words.size(); i++) {
      double weight = rarity(words.get(i));
      squaredLength += weight * weight;
      profiles.addProducts(words.get(i), weight, products);
    }
    double length = Math.sqrt(squaredLength);
    double toOwn = products[own] / length;
    products[own] = 0;
    for (int other = 0; other < products.length; other++) {
      products[other] *= inverseLengths[other];
    }
    double nearest = WordIndex.highest(products) / length;
    // A sampled message is taken out of its own profile, which it would otherwise vouch for.
    double self = counted ? read.turn().confidence().orElse(1.0) : 0;
    double rest = squares[own] - 2 * self * toOwn + self * self;
    double likeness = rest < 1e-9 ? 0 : Math.max(0, toOwn - self) / Math.sqrt(rest);
    double mismatch = Math.max(0, nearest - likeness) / (nearest + likeness + FAINT);
    return Reading.of(
        mismatch, mismatch >= 0.4 ? "Messages like this one mostly got another intent" : "");
  }

  private double squaredLength(Words words) {
    double sum = 0;
    for (int i = 0; i < words.size(); i++) {
      double weight = rarity(words.get(i));
      sum += weight * weight;
    }
    return sum;
  }

  private double rarity(long word) {
    int number = vocabulary.find(word);
    return number < 0 ? unseen : rarity[number];
  }
}
