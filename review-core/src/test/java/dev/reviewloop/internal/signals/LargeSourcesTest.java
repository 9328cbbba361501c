package dev.reviewloop.internal.signals;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reviewloop.internal.text.WordPlaces;
import dev.reviewloop.internal.text.Words;
import dev.reviewloop.signal.Reading;
import dev.reviewloop.turn.Passage;
import dev.reviewloop.turn.Turn;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The time and the room that large sources take. Quadratic time would be minutes here. */
@Timeout(30)
class LargeSourcesTest {
  private static final Background BACKGROUND =
      new Background(
          new Statistics(1, 1, 100, 30, 0, Map.of()),
          new IntentProfiles(List.of()),
          new KnownErrors(),
          1);

  @Test
  void aLongIdIsLookedUpInARunOfItsDigits() {
    Turn turn = turn("1".repeat(800_000), "It is " + "1".repeat(200_000) + "2");

    assertThat(ungrounded(ReadTurn.all(List.of(turn))).value()).isGreaterThan(0.3);
  }

  @Test
  void aLongWordIsNotHashedAgainForEachIdThatStartsAlike() {
    String ids =
        IntStream.range(0, 100).mapToObj(i -> "order" + i).collect(Collectors.joining(" "));
    Turn turn = turn("order" + "z".repeat(500_000) + " b".repeat(100_000), ids);
    var source = (WordPlaces) new ReadTurn(turn).sources().passages().get(0).words();

    assertThat(source.shared(Words.of(ids))).isZero();
    assertThat(source.isOverused()).isTrue();
  }

  @Test
  void aTurnLongPastKeepsOnlyItsWordsAndStillBacksAnAnswer() {
    String rule = "Parcels travel without charge";
    List<Turn> turns = new ArrayList<>(List.of(turn((rule + ". ").repeat(30), rule)));
    IntStream.range(0, 20).forEach(i -> turns.add(turn("Shops open early. ".repeat(40), rule)));
    List<ReadTurn> read = ReadTurn.all(turns);

    for (int count = 1; count <= read.size(); count++) {
      assertThat(ungrounded(read.subList(0, count)).value()).isZero();
    }

    assertThat(read.get(0).sources().passages().get(0).words()).isInstanceOf(Words.class);
    assertThat(read.get(19).sources().passages().get(0).words()).isInstanceOf(WordPlaces.class);
  }

  private static Reading ungrounded(List<ReadTurn> turns) {
    int last = turns.size() - 1;
    return Grounding.ungrounded(
        new Surroundings("t", turns.subList(0, last), turns.get(last), List.of(), BACKGROUND));
  }

  private static Turn turn(String passage, String answer) {
    return Turn.builder().retrieved(List.of(Passage.of(passage))).response(answer).build();
  }
}
