package dev.reviewloop.internal.grounding;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class SourceFactsProperties {
  @Provide
  Arbitrary<String> texts() {
    Arbitrary<String> words =
        Arbitraries.of(
            "7 20 05 2024 7.50 1,200 19:00 pm th May september de of seven ORD K12 Ana José"
                .concat(" notwithstanding internationally 월 ٣")
                .split(" ", -1));
    Arbitrary<String> gaps =
        Arbitraries.of(" ", " ", " ", " ", "", "-", "/", ".", ". ", ", ", "\"", "[", "\\n", "_");
    return Combinators.combine(words, gaps)
        .as(String::concat)
        .list()
        .ofMaxSize(40)
        .map(parts -> String.join("", parts));
  }

  @Property(tries = 1000, seed = "1")
  void theShortCutsFindWhatAReadOfTheWholeSourceDoes(
      @ForAll("texts") String source, @ForAll("texts") String answer) {
    Set<Long> offered = new HashSet<>();
    JsonEscapes.scan(source, (kind, start, end, key) -> offered.add(key));

    for (Fact fact : Fact.in(answer)) {
      boolean held = fact.keys().stream().anyMatch(offered::contains);
      assertThat(new SourceFacts(source).hold(fact)).as(fact.spelling()).isEqualTo(held);
      assertThat(new SourceFacts(source).spell(fact)).as(fact.spelling()).isIn(false, held);
    }
  }

  @Example
  void aGlanceFindsANumberOnlyWhereItStandsAlone() {
    Fact fact = Fact.in("It takes 47 days").get(0);

    assertThat(new SourceFacts("Pay 47.90 for item 147 within 47 days").spell(fact)).isTrue();
    assertThat(new SourceFacts("Pay 47.90 for item 147").spell(fact)).isFalse();
  }
}
