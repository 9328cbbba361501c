package dev.reviewloop.turn;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class TurnIdsTest {
  @Property(seed = "1")
  void digitsAreThoseOfHexFormat(@ForAll long bits) {
    byte[] digits = ByteBuffer.allocate(8).putLong(TurnIds.hex(bits)).array();

    assertThat(new String(digits, ISO_8859_1)).isEqualTo(HexFormat.of().toHexDigits((int) bits));
  }

  @Example
  void idsSortInTheOrderInWhichTheyWereMade() {
    assertThat(Stream.generate(TurnIds::next).limit(1000).toList())
        .isSorted()
        .doesNotHaveDuplicates()
        .allMatch(id -> id.matches("[0-9a-f]{32}"));
  }
}
