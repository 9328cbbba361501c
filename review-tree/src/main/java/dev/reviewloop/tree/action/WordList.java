package dev.reviewloop.tree.action;

import dev.reviewloop.tree.internal.answer.Terms;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/**
 * Finds names in a text as an {@code ask} node finds its choices, forgiving case, accents, plurals
 * and small typos. It is for an action that needs more than one value of a message. Immutable.
 */
public final class WordList {
  private final Terms terms;

  private WordList(Terms terms) {
    this.terms = terms;
  }

  /**
   * Returns a list of meanings, each with the words or phrases that name it.
   *
   * @throws IllegalArgumentException if a meaning is blank, or a name has no word
   */
  public static WordList of(Map<String, ? extends List<String>> namesByMeaning) {
    return new WordList(new Terms(namesByMeaning));
  }

  /**
   * Returns all of a text, in order: its names, its other words, and the marks that end a clause.
   * The longest name wins, and then the nearest; no name spans such a mark. Where meanings tie, the
   * name comes once for each, in the map's order. A number keeps its minus sign.
   *
   * @param term makes an element from a meaning, which is empty for what is no name, and its text
   */
  public <T> List<T> read(String text, BiFunction<String, String, T> term) {
    List<T> read = new ArrayList<>();
    terms.read(text, (meaning, written) -> read.add(term.apply(meaning, written)));
    return read;
  }
}
