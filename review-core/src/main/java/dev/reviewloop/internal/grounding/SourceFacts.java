package dev.reviewloop.internal.grounding;

import dev.reviewloop.internal.text.LongTable;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Looks facts up in one source, and reads no more of it than it must. Most facts are found where
 * they are spelled the same. For the rest it reads the figures, and only then every word.
 */
final class SourceFacts {
  // No date has so many characters in a row without a digit.
  private static final int GAP = 24;
  // These keep the time linear in the text, however many facts are looked up.
  private static final int MOST_GLANCES = 64;
  private static final int LONGEST_SPELLING = 64;
  private static final int MOST_PLACES = 8;
  private static final int MOST_CONTEXT = 200;

  private final String text;
  private @Nullable LongTable figures;
  private @Nullable LongTable all;
  private int glances;

  SourceFacts(String text) {
    this.text = text;
  }

  /** Whether it finds a fact quickly. Where it does, so does {@link #hold}. */
  boolean spell(Fact fact) {
    LongTable read = all != null || FactScanner.mayBeWord(fact) ? all : figures;
    if (read != null || fact.spelling().length() > LONGEST_SPELLING || ++glances > MOST_GLANCES) {
      return hold(fact);
    }
    int at = text.indexOf(fact.spelling());
    for (int tried = 0; at >= 0 && tried < MOST_PLACES; tried++) {
      int end = at + fact.spelling().length();
      if (!isInWord(at - 1) && !isInWord(end) && isOffered(fact, at, end)) {
        return true;
      }
      at = text.indexOf(fact.spelling(), end);
    }
    return false;
  }

  boolean hold(Fact fact) {
    if (all == null && !FactScanner.mayBeWord(fact)) {
      figures = figures == null ? keys(FactScanner::offeredFigures) : figures;
      return isAmong(figures, fact);
    }
    all = all == null ? keys(FactScanner::offered) : all;
    return isAmong(all, fact);
  }

  private boolean isInWord(int at) {
    return at >= 0 && at < text.length() && Character.isLetterOrDigit(text.charAt(at));
  }

  /** Whether the place offers the fact, as the 7 of "7 days" does and that of "7.50" does not. */
  private boolean isOffered(Fact fact, int start, int end) {
    int from = edge(start, -1);
    int to = edge(end, 1);
    if (start - from == MOST_CONTEXT || to - end == MOST_CONTEXT) {
      return false;
    }
    var found = new LongTable(2);
    JsonEscapes.scan(
        text.substring(from, to),
        (kind, keyStart, keyEnd, key) -> {
          if (from + keyStart < end && from + keyEnd > start) {
            found.add(key);
          }
        });
    return isAmong(found, fact);
  }

  /** Steps to a place where the text can be cut, with no fact read otherwise for it. */
  private int edge(int start, int step) {
    int at = start;
    for (int gap = 0; Math.abs(at - start) < MOST_CONTEXT; at += step) {
      int next = step < 0 ? at - 1 : at;
      char c = next < 0 || next == text.length() ? '"' : text.charAt(next);
      if (c == '"' || (c == ' ' && gap >= GAP)) {
        break;
      }
      gap = Character.isDigit(c) ? 0 : gap + 1;
    }
    return at;
  }

  private LongTable keys(BiConsumer<String, FactScanner.Sink> scanner) {
    var found = new LongTable();
    scanner.accept(JsonEscapes.decoded(text), (kind, start, end, key) -> found.add(key));
    return found;
  }

  private static boolean isAmong(LongTable keys, Fact fact) {
    for (long key : fact.keys()) {
      if (keys.contains(key)) {
        return true;
      }
    }
    return false;
  }
}
