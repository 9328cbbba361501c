package dev.reviewloop.internal.text;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Finds phrases near the start of a text, whatever its case, accents and punctuation. */
public final class Phrases {
  // Deep in a pasted text, the same words are about something else.
  private static final int OPENING = 400;

  private record Phrase(String needle, Words words, boolean whole) {}

  // Most texts lack a phrase's longest word, and are then never searched for it.
  private final LongTable anchors = new LongTable(512);
  private final List<List<Phrase>> byAnchor = new ArrayList<>();
  private final List<Phrase> unspaced = new ArrayList<>();

  /** A phrase that starts with {@code =} must be the whole text. Each needs a letter or a digit. */
  public Phrases(List<String> phrases) {
    for (String given : phrases) {
      String plain = PlainText.of(given);
      boolean whole = given.startsWith("=");
      if (plain.codePoints().anyMatch(PlainText::isUnspaced)) {
        unspaced.add(new Phrase(whole ? " " + plain + " " : plain, Words.of(""), whole));
        continue;
      }
      String longest =
          Collections.max(List.of(plain.split(" ", -1)), Comparator.comparingInt(String::length));
      int anchor = anchors.add(Words.of(longest).get(0));
      if (anchor == byAnchor.size()) {
        byAnchor.add(new ArrayList<>());
      }
      byAnchor.get(anchor).add(new Phrase(" " + plain + " ", Words.of(plain), whole));
    }
  }

  /** Whether the text, whose words are given, holds a phrase. */
  public boolean foundIn(String text, Words words) {
    for (int i = 0; i < words.size(); i++) {
      int anchor = anchors.find(words.get(i));
      if (anchor >= 0 && anyIn(byAnchor.get(anchor), text, words)) {
        return true;
      }
    }
    return !words.isAscii() && anyIn(unspaced, text, words);
  }

  /** Whether the text has all the words of some phrase, wherever they are. */
  public boolean mayBeIn(Words words) {
    for (int i = 0; i < words.size(); i++) {
      int anchor = anchors.find(words.get(i));
      for (Phrase phrase : anchor < 0 ? List.<Phrase>of() : byAnchor.get(anchor)) {
        if (phrase.words().shared(words) == phrase.words().size()) {
          return true;
        }
      }
    }
    return !unspaced.isEmpty() && !words.isAscii();
  }

  private static boolean anyIn(List<Phrase> phrases, String text, Words words) {
    String opening = null;
    for (Phrase phrase : phrases) {
      boolean tooLong = phrase.whole() && text.length() > 2 * phrase.needle().length() + 10;
      if (tooLong || phrase.words().shared(words) < phrase.words().size()) {
        continue;
      }
      if (opening == null) {
        opening = " " + PlainText.of(text.substring(0, Math.min(text.length(), OPENING))) + " ";
      }
      if (phrase.whole() ? opening.equals(phrase.needle()) : opening.contains(phrase.needle())) {
        return true;
      }
    }
    return false;
  }
}
