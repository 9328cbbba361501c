package dev.reviewloop.internal.grounding;

import java.util.ArrayList;
import java.util.List;

/**
 * Something in a text that can be looked up in a source.
 *
 * @param keys a hash for each way to read it, any of which a source may hold
 */
public record Fact(Kind kind, String spelling, int start, int end, List<Long> keys) {
  /** What a fact is. */
  public enum Kind {
    NUMBER,
    ID,
    DATE,
    TIME,
    NAME
  }

  /** Returns the facts that a text states, in order and never overlapping. */
  public static List<Fact> in(String text) {
    List<Fact> facts = new ArrayList<>();
    FactScanner.stated(
        text,
        (kind, start, end, key) -> {
          if (facts.isEmpty() || facts.get(facts.size() - 1).start != start) {
            facts.add(new Fact(kind, text.substring(start, end), start, end, new ArrayList<>(2)));
          }
          facts.get(facts.size() - 1).keys.add(key);
        });
    return facts;
  }

  /** Returns the ids and numbers among a call's arguments, but none in the names of its keys. */
  public static List<Fact> inArguments(String arguments) {
    return in(arguments).stream()
        .filter(fact -> !arguments.startsWith("\":", fact.end))
        .filter(
            fact ->
                fact.kind == Kind.NUMBER
                    || fact.kind == Kind.ID
                    || (fact.kind == Kind.NAME && Layout.isCode(arguments, fact.start, fact.end)))
        .toList();
  }

  /** Whether it is a whole number that could come from counting. */
  public boolean isSmallCount(String text) {
    double value = valueIn(text);
    return value <= 10 && value == Math.rint(value);
  }

  /** Returns the key that is the same however the fact is spelled. */
  public long key() {
    return keys.get(0);
  }

  /** Returns a number's likeliest value, and NaN for any other fact. */
  public double valueIn(String text) {
    return kind == Kind.NUMBER ? Numbers.value(text, start, end) : Double.NaN;
  }
}
