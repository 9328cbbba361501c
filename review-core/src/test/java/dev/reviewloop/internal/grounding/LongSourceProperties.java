package dev.reviewloop.internal.grounding;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reviewloop.internal.text.TextWords;
import dev.reviewloop.internal.text.WordPlaces;
import dev.reviewloop.internal.text.Words;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** A long source is searched in place, and must read as if its words had been listed. */
class LongSourceProperties {
  private static final Arbitrary<String> WORD =
      Arbitraries.oneOf(
          Arbitraries.of(
              "the there therefore cat Cats don't isn’t not but refund Refunded café K12 k123456789"
                  .split(" ", -1)),
          Arbitraries.strings().withCharRange('a', 'h').ofLength(2));
  private static final Arbitrary<String> GAP =
      Arbitraries.of(" ", " ", " ", " ", " ", " ", ", ", ". ", "? ", ".", "\n", " — ", " (");

  @Provide
  Arbitrary<String> sources() {
    return text(180, 400);
  }

  @Provide
  Arbitrary<String> answers() {
    return text(2, 8);
  }

  @Property(tries = 200, seed = "1")
  void itHasTheSameWords(@ForAll("sources") String source, @ForAll("answers") String answer) {
    TextWords searched = TextWords.read(source);
    Words listed = Words.of(source);
    Words asked = Words.of(answer);

    assertThat(searched).isInstanceOf(WordPlaces.class);
    assertThat(searched.shared(asked)).isEqualTo(listed.shared(asked));
    assertThat(searched.lacking(asked).fingerprint())
        .isEqualTo(asked.without(listed).fingerprint());
  }

  @Property(tries = 300, seed = "2")
  void noClauseWithEnoughOfATopicIsMissed(
      @ForAll("sources") String source, @ForAll("answers") String answer) {
    Words topic = Words.of(answer).content();
    int needed = Math.min(2, topic.size());

    List<Clause> found = new Statements(source, TextWords.read(source)).sharing(topic, needed);

    assertThat(sharing(found, topic)).isEqualTo(sharing(Clause.in(source), topic));
  }

  @Example
  void manyIdsThatStartAlikeAreListedInsteadOfSearchedOneByOne() {
    String ids =
        IntStream.range(0, 2000).mapToObj(i -> "order" + i).collect(Collectors.joining(" "));
    var searched = (WordPlaces) TextWords.read(ids);

    assertThat(searched.shared(Words.of(ids + " order2000"))).isEqualTo(2000);
    assertThat(searched.isOverused()).isTrue();
  }

  private static List<String> sharing(List<Clause> clauses, Words topic) {
    return clauses.stream()
        .filter(clause -> clause.words().shared(topic) >= 2)
        .map(clause -> clause.text() + clause.question())
        .toList();
  }

  private static Arbitrary<String> text(int fewest, int most) {
    return Combinators.combine(WORD, GAP)
        .as(String::concat)
        .list()
        .ofMinSize(fewest)
        .ofMaxSize(most)
        .map(parts -> String.join("", parts));
  }
}
