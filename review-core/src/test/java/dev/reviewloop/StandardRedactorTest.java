package dev.reviewloop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reviewloop.internal.guard.Failures;
import dev.reviewloop.internal.guard.Redaction;
import dev.reviewloop.privacy.Redactor;
import java.time.InstantSource;
import java.util.List;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StandardRedactorTest {
  static String redacted(Redactor redactor, String text) {
    return new Redaction(List.of(redactor), InstantSource.system())
        .apply("default", text, new Failures());
  }

  private static String redacted(String text) {
    return redacted(Redactor.standard(), text);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      mobile202-555-0143 | mobile[phone]
      TEL2025550143 | TEL[phone]
      202-555-0143x12, 2025550143x12, 202-555-0143ext. 4 | [phone]x12, [phone]x12, [phone]ext. 4
      202–555–0143, 202‑555‑0143, 202−555−0143 | [phone], [phone], [phone]
      202 - 555 - 0143 or 202/555/0143 or 202.555.0143 | [phone] or [phone] or [phone]
      1-800-555-0143 or 1 (202) 555-0143 or +1 202 555 0143 | [phone] or [phone] or [phone]
      0171/5550143, 0171 / 555 01 43, (030) 5550143 | [phone], [phone], [phone]
      ０９０－１２３４－５６７８、090ー1234ー5678 | [phone]、[phone]
      ٠١٠١٢٣٤٥٦٧٨ and ९८७६५ ४३२१० | [phone] and [phone]
      202\u2009555\u20090143, 202\u200B555\u200B0143 | [phone], [phone]
      +49 (0)171 5550143, (+34) 600 11 22 33, 0049 171 555 0143 | [phone], [phone], [phone]
      +33 6 12 34 56 78, 06.12.34.56.78, 06 12 34 56 78 | [phone], [phone], [phone]
      +55 11 9 1234-5678, (11) 9 1234-5678, 8 (495) 123-45-67 | [phone], [phone], [phone]
      +8613800138000, +44 20 7946 0958, +55 213 456 7890 | [phone], [phone], [phone]
      2025550143 2025550144,2025550145 | [phone] [phone],[phone]
      202-555-0143 202-555-0144 24 hours | [phone] [phone] 24 hours
      on 2026-03-02 600 11 22 33 10:30 | on 2026-03-02 [phone] 10:30
      call me at 2025550143, any time 1715550143 | call me at [phone], any time [phone]
      Date: 2026-03-02, 2025550143 | Date: 2026-03-02, [phone]
      created_by=2025550143 update: 2025550143 chat: 2025550143 | created_by=[phone] update: [phone] chat: [phone]
      +1 202 555 0143 24 hours, 001 202 555 0143 | [phone] 24 hours, [phone]
      card4111111111111111 | card[card]
      4111111111111111exp12/29 | [card]exp12/29
      4111.1111.1111.1111, 4111/1111/1111/1111, 4111_1111_1111_1111 | [card], [card], [card]
      4111  1111  1111  1111, 4111 - 1111 - 1111 - 1111 | [card], [card]
      ４１１１\u3000１１１１\u3000１１１１\u3000１１１１ | [card]
      4111 1111 1111 1111 1229 123 | [card] 1229 123
      4111 1111 1111 1111 12/2029 123 | [card] 12/2029 123
      4111111111111111 12 29 | [card] 12 29
      2024 4111 1111 1111 1111 | 2024 [card]
      5000 4111 1111 1111 1111 5555 5555 5555 4444 | 5000 [card] [card]
      4111,1111,1111,1111 or 4111, 1111, 1111,1111 or 3782,822463,10005 | [card] or [card] or [card]
      4111,1111,1111,1111,5555,5555,5555,4444,12/29 | [card],[card],12/29
      4111111111111111,5555555555554444;4111 1111 1111 1111,5555 5555 5555 4444 | [card],[card];[card],[card]
      4111;1111;1111;1111 or 4111*1111*1111*1111 or 4111、1111、1111、1111 | [card] or [card] or [card]
      (4111) (1111) (1111) (1111) or 4111  -  1111  -  1111  -  1111 | ([card]) or [card]
      4,111,111,111,111,111.00 or 378,282,246,310,005 | [card].00 or [card]
      17,4111111111111111,ana | 17,[card],ana
      6205 5000 0000 0000 004, 3782 8224 6310 005, 4222 2222 2222 2 | [card], [card], [card]
      41 11 11 11 11 11 11 11 | [card]
      o'neil@example.org, d’arcy@example.org | [email], [email]
      to 'ana@example.org' or <ana+shop@example.org> | to '[email]' or <[email]>
      иван@пример.рф, jose\u0301@españa.es, 用户@例子.中国 | [email], [email], [email]
      请发到ana@example.org.谢谢 | 请发到[email].谢谢
      ａｎａ＠ｅｘａｍｐｌｅ．ｏｒｇ | [email]
      write—ana@example.org | write—[email]
      ?to=ana%40example.org&tel=%2B34%20600%2011%2022%2033&n=1 | ?to=[email]&tel=[phone]&n=1
      q=write+to+jos%C3%A9%2Bx%2540example.org | q=write+to+[email]
      q=card+4111+1111+1111+1111&t=%28202%29+555-0143 | q=card+[card]&t=[phone]
      card%3A%204111111111111111 | card%3A%20[card]
      {'note': 'call\\n2025550143\\nana@example.org'} | {'note': 'call\\n[phone]\\n[email]'}
      DE89 3704 0044 0532 0130 00 12 euros | [iban] 12 euros
      IBAN:GB82WEST12345698765432, es91-2100-0418-4502-0005-1332 | IBAN:[iban], [iban]
      BE68 5390 0754 7034 from NO9386011117947 | [iban] from [iban]
      FR14 2004 1010 0505 0001 3M02 606 | [iban]
      CPF529.982.247-25 | CPF[id]
      """)
  void itMasksOrdinaryShapes(String text, String expected) {
    assertThat(redacted(text)).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{\"created\":1767000000,\"x\":1767000000,\"expiresAt\":\"2025550143\",\"ts\":[1234567890, 1234567891]}",
        "timestamp 1767000000, exp=1767000000, 1767000000.123456, valid_until: 4102444800000",
        "20260302103000, 2026-03-02T10:30:00.123456789+09:00, 02/03/2026 1030, 2026-03-02 2026-03-09",
        "123e4567-e89b-12d3-a456-426614174000, 4bf92f4111111111111111b34da6a3ce",
        "0.4111111111111111, 40.712776 74.005974, 120.50 130.25 140.75, 1,234,567,890",
        "1990-1995 2000, 1 2 3 4 5 6 7 8 9 10, 152 + 252 + 1000 + 4000, 100+200+300+400",
        "{\"prices\": [4111, 1111, 1111, 1111]}, 1000,4111,1111,1111,1111 or 4111,1111,1111,1112",
        "order123456789, 1Z999AA10123456784, DE89370400440532013001, react@18.2.0, @ana",
      })
  void itLeavesWhatOnlyLooksPersonal(String text) {
    assertThat(redacted(text)).isEqualTo(text);
  }

  @Property(tries = 200)
  void aTimeIsNoCardOrPhone(
      @ForAll @LongRange(min = 1_000_000_000_000_000_000L, max = 2_199_999_999_999_999_999L)
          long nanos) {
    String text = "at " + nanos / 1_000_000 + ", " + nanos / 1000 + " and " + nanos;
    assertThat(redacted(text)).isEqualTo(text);
  }

  @Test
  void whatIsAllowedIsLeftHoweverItIsWritten() {
    String text = "９００–１２３–４５６, help%40shop.example, DE89370400440532013000";
    Set<String> own = Set.of("900 123 456", "help@shop.example", "DE89 3704 0044 0532 0130 00");
    assertThat(redacted(Redactor.standard(own), text)).isEqualTo(text);
  }

  /** Quadratic time would take many minutes on these. */
  @ParameterizedTest
  @Timeout(120)
  @ValueSource(
      strings = {"1", "1 ", "a", "a1", "a@a.", "[", "{\"a\":", "\\", "%2", "a=1+", "[\"\\n\","})
  void aLongRunOfAnythingEnds(String unit) {
    assertThat(redacted(unit.repeat(100_000 / unit.length()) + " and 4111111111111111"))
        .endsWith(" and [card]");
  }
}
