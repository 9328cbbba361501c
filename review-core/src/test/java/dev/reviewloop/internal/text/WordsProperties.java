package dev.reviewloop.internal.text;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.CharRange;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;

class WordsProperties {
  @Property(tries = 300, seed = "1")
  void theShortCutForAsciiGivesTheWordsOfThePlainText(
      @ForAll @CharRange(from = 0, to = 127) String text) {
    // A word in another script sends the text down the general path.
    assertThat(Words.of(text).fingerprint())
        .isEqualTo(Words.of(text + " да").without(Words.of("да")).fingerprint());
  }

  @Property(tries = 300, seed = "3")
  void soDoesItForLongWordsAndPlurals(@ForAll @Chars({'a', 'S', 's', '7', ' ', '\''}) String text) {
    String longer = text.replace("7 ", "7").replace("a ", "a");

    theShortCutForAsciiGivesTheWordsOfThePlainText(longer);
  }

  @Property(tries = 300, seed = "5")
  void soDoesItForAccentsAndPunctuation(
      @ForAll @Chars({'a', 'É', 'ñ', 'ç', 's', '’', '“', '—', '¿', '€', '\u00A0', ' '})
          String text) {
    theShortCutForAsciiGivesTheWordsOfThePlainText(text);
  }

  @Property(tries = 20, seed = "4")
  void aLongTextKeepsEachDistinctWordOnce(@ForAll @IntRange(max = 3000) int count) {
    String text = IntStream.range(0, count).mapToObj(i -> "w" + i + " ").collect(joining());

    assertThat(Words.of(text + text).size()).isEqualTo(count);
    assertThat(Words.of(text).shared(Words.of(text + "other"))).isEqualTo(count);
  }

  @Property(tries = 300, seed = "2")
  void theEarlyStopAgreesWithTheCosine(
      @ForAll @CharRange(from = 'a', to = 'l') String one,
      @ForAll @CharRange(from = 'a', to = 'l') String other) {
    Words first = Words.of(one.replace("", " "));
    Words second = Words.of(other.replace("", " "));
    assertThat(first.isAsSimilarAs(0.87, second)).isEqualTo(first.similarity(second) >= 0.87);
  }
}
