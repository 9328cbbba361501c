package dev.reviewloop.internal.text;

/** What can be asked of a text's words without listing them. */
public sealed interface TextWords permits Words, WordPlaces {
  /** Reads a text in the way that suits its length. */
  static TextWords read(String text) {
    LatinText latin = text.length() < WordPlaces.SHORTEST ? null : LatinText.of(text);
    return latin == null ? Words.of(text) : new WordPlaces(latin, text.length());
  }

  /** Returns how many of some words the text has. */
  int shared(Words words);

  /** Returns those of some words that the text lacks. */
  Words lacking(Words words);

  /** Returns its first distinct words: at least so many with a topic, if it has them. */
  Words first(int content);

  /** Whether the text is all ASCII. */
  boolean isAscii();
}
