package dev.reviewloop.internal.signals;

import dev.reviewloop.internal.grounding.Fact;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * How an answer's facts stand against its sources.
 *
 * @param unsourcedShare one half for a lone number with no source; less among facts that have one
 */
record FactCheck(double unsourcedShare, boolean hasUnsourcedNumber) {
  private static final FactCheck NO_FACTS = new FactCheck(0, false);
  // A bot may rightly know names, such as what codes stand for, or count things itself.
  private static final double NAME = 0.25;
  private static final double COUNT = 0.5;
  private static final double SOURCED = 0.15;
  // These bound the time that a very long answer takes.
  private static final int MOST_FACTS = 500;
  private static final int NEIGHBOURS = 8;

  static FactCheck of(Surroundings around) {
    String answer = around.turn().response();
    List<Fact> facts = Fact.in(answer);
    if (facts.isEmpty()) {
      return NO_FACTS;
    }
    Set<Long> seen = new HashSet<>();
    double missing = 0;
    int sourced = 0;
    boolean number = false;
    boolean name = false;
    for (Fact fact : facts.subList(0, Math.min(facts.size(), MOST_FACTS))) {
      if (!seen.add(fact.key())) {
        continue;
      }
      if (around.wasGiven(fact)) {
        sourced++;
      } else if (fact.kind() == Fact.Kind.NAME) {
        name = true;
      } else if (!isWorkedOut(fact, around)) {
        missing += fact.isSmallCount(answer) ? COUNT : 1;
        number = true;
      }
    }
    missing += name ? NAME : 0;
    return new FactCheck(missing / (missing + 1 + SOURCED * sourced), number);
  }

  /** A total that the bot worked out once may be given again without its parts. */
  private static boolean isWorkedOut(Fact fact, Surroundings around) {
    return fact.kind() == Fact.Kind.NUMBER
        && around.recent(Surroundings.REACH + 1).stream()
            .anyMatch(read -> read.workedOut().contains(fact.key()));
  }

  /** Returns the keys of the numbers that an answer works out from others. */
  static Set<Long> workedOutIn(String answer) {
    List<Fact> numbers =
        Fact.in(answer).stream()
            .limit(MOST_FACTS)
            .filter(fact -> fact.valueIn(answer) > 0)
            .toList();
    double[] values = numbers.stream().mapToDouble(fact -> fact.valueIn(answer)).toArray();
    Set<Long> seen = new HashSet<>();
    Set<Long> workedOut = new HashSet<>();
    for (int place = 0; place < values.length; place++) {
      long key = numbers.get(place).key();
      if (seen.add(key) && follows(values, place)) {
        workedOut.add(key);
      }
    }
    return workedOut;
  }

  /** Whether a number is the sum, difference or product of two that come shortly before it. */
  private static boolean follows(double[] values, int place) {
    for (int i = Math.max(0, place - NEIGHBOURS); i < place; i++) {
      for (int j = i + 1; j < place; j++) {
        double a = values[i];
        double b = values[j];
        for (double result : new double[] {a + b, Math.abs(a - b), a * b}) {
          if (Math.abs(result - values[place]) < 0.005) {
            return true;
          }
        }
      }
    }
    return false;
  }
}
