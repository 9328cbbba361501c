package dev.reviewloop.tree.internal.answer;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The wordings are model-written. Each text block has one group a line, split at each bar. */
class WordingsTest {
  private static final Topic CANCEL =
      new Topic("Cancel order 12345? ¿Cancelo el pedido? Posso cancelar? 주문을 취소할까요?");

  private static List<String> each(String block) {
    return Stream.of(block.strip().split("\\s*[|\\n]\\s*")).toList();
  }

  private static YesOrNo.Meaning meaning(String text) {
    return new YesOrNo(List.of("make it so"), List.of("belay that"))
        .read(new Message(text), CANCEL);
  }

  /** Each entry is a message, an arrow, and its value, or nothing if it must not be taken. */
  private static void reads(SlotReader reader, boolean asked, String block) {
    assertThat(
            each(block).stream()
                .map(entry -> entry.substring(0, entry.indexOf(" ->")))
                .map(
                    text ->
                        (text
                                + " -> "
                                + reader
                                    .read(new Message(text), asked)
                                    .map(found -> found.value().toString())
                                    .orElse(""))
                            .strip())
                .filter(entry -> !each(block).contains(entry)))
        .isEmpty();
  }

  @Test
  void yes() {
    assertThat(
            each(
                """
        YES | y | Yes please! | yesss | yeah, go ahead | ok | Okay, thanks | sure thing | that's right | That’s correct. | yes, cancel it
        yep that's the one | please do | I said yes | 👍🏽 | yes, cancel order 12345 | make it so | of course | Yes, I'm sure | ｙｅｓ
        Sí | si | SÍÍÍ | Sí, eso es | claro que sí | vale, gracias | sí, cancélalo por favor | de acuerdo | cómo no | ¡Venga! | pues sí | bueno
        yes, great, thanks | perfect, cancel it, thanks | great | sí cancelo | si, cancelo | si cancelalo | si cancela | si gracias
        Sim | sim, pode cancelar | isso mesmo | com certeza | tá bom | pode ser | claro que sim, obrigada | é isso aí | beleza
        네 | 예 | 넵! | 응 | ㅇㅇ | 네, 맞아요 | 네 취소해 주세요 | 네 취소해주세요 | 좋아요 | 그렇게 해 주세요 | 네, 부탁드립니다
        """))
        .filteredOn(text -> meaning(text) != YesOrNo.Meaning.YES)
        .isEmpty();
  }

  @Test
  void no() {
    assertThat(
            each(
                """
        NO | nope | nooo | no thanks | No, don't cancel it | don't | of course not | absolutely not | not now | that's wrong | no, keep it | belay that
        no, gracias | claro que no | mejor no | no lo canceles | qué va | bueno, no | todavía no
        Não | nao, obrigado | claro que não | de jeito nenhum | não quero | não cancele
        아니요 | 아뇨 | 아니 | 싫어요 | 취소하지 마세요 | 아니요, 취소하지마 | 안 돼요 | ㄴㄴ
        """))
        .filteredOn(text -> meaning(text) != YesOrNo.Meaning.NO)
        .isEmpty();
  }

  @Test
  void doubt() {
    assertThat(
            each(
                """
        yes but not that one | I didn't say yes | yes? | not sure | maybe | I think so | yes and no | yeah right | yes if it's free | yesterday
        ok wait | are you sure | is that right | yes, the other one | yes, 54321 | thanks | cancel it | no idea | no problem | I'm fine | 🤔 | yes 🤔
        yes, keep it | don't know | sure, tomorrow | not yes | yes, don't | I would | right, no | make sure | yes cancel order 12346 | ...
        I want the right one | I'd like the correct order | I would like to confirm my order | o que é isso | 확인 부탁드립니다
        sí, no sé | no sé | si es gratis | sí, pero mañana | creo que sí | no he dicho que sí | ¿sí? | quizás | no entiendo | sí, el otro | si quieres
        sim, mas não esse | acho que sim | não sei | talvez | pois não | pode ser que sim | eu não disse sim | sim ou não
        네? | 글쎄요 | 잘 모르겠어요 | 네 근데 그거 말고요 | 네라고 안 했어요 | 괜찮아요 | 네 취소하지 마세요 | 맞는 것 같아요 | 네 개 | 네 취소 안 해요
        yes I want the order | yes I want it | the order is fine | go ahead with the order | all good thanks | right... | oh perfect, just perfect
        great, thanks | Perfect, thank you! | thanks, cool | genial, gracias | ótimo, obrigado | si cancelo | y si cancelamos el pedido | si cancelas
        Sí quiero el pedido | sí, lo quiero | confirmo el pedido | sim, quero o pedido | pode mandar | 네 주문할게요 | 주문 진행해주세요 | 네 취소할까요 | 어…
        """))
        .filteredOn(text -> meaning(text) != YesOrNo.Meaning.DOUBT)
        .isEmpty();
  }

  @Test
  void wantingAThingIsAYesWhereNothingIsUndone() {
    var topic = new Topic("Shall I place the order? ¿Envío el pedido?");

    assertThat(each("yes I want the order | yes I want it | sí quiero el pedido | all good thanks"))
        .allMatch(
            text ->
                new YesOrNo(List.of(), List.of()).read(new Message(text), topic)
                    == YesOrNo.Meaning.YES);
  }

  @Test
  void requests() {
    assertThat(
            each(
                """
        I want a human | human | agent please | can I talk to someone? | no, I want a real person | quiero hablar con una persona | pásame con un agente
        quero falar com um atendente | atendente | 상담원 연결해 주세요 | 사람이랑 얘기하고 싶어요 | I don't need this, get me a human
        """))
        .filteredOn(text -> !Requests.person(new Message(text), false))
        .isEmpty();
    assertThat(
            each(
                "I don't want a human | the agent never gave me a number | someone stole my parcel | no necesito un agente"))
        .filteredOn(text -> Requests.person(new Message(text), false))
        .isEmpty();
    assertThat(
            each(
                "stop | STOP! | never mind | oh forget it, thanks | déjalo | para | ya no quiero | deixa pra lá | esquece | 그만할래요 | 됐어요"))
        .filteredOn(text -> !Requests.stop(new Message(text), CANCEL))
        .isEmpty();
    assertThat(each("don't stop | cancel | the bus stop | para mañana"))
        .filteredOn(text -> Requests.stop(new Message(text), CANCEL))
        .isEmpty();
    assertThat(Requests.stop(new Message("cancel"), new Topic("How many?"))).isTrue();
  }

  @Test
  void patterns() {
    reads(
        new Patterns("^[0-9]{5}$"),
        true,
        """
        it's #12345. -> 12345 | 12345번이요 -> 12345 | 123456 -> | A12345 -> | 12345 or 54321 -> | not 12345, 54321 -> 54321 | order no 12345 -> 12345
        12345-6 -> | 1.12345 ->
        12345 말고 54321 -> 54321 | no es 12345, es 54321 -> 54321 | １２３４５ -> 12345 | 54321 instead of 12345 -> 54321
        """);
    reads(new Patterns("[A-Z]{2}-\\d{4}"), true, "ab-1234 -> AB-1234");
    reads(
        Patterns.EMAIL,
        true,
        "It's Ana.B+x@mail.example.com. -> Ana.B+x@mail.example.com | ana@example -> | ana@example.com입니다 -> ana@example.com");
    reads(new Patterns("(a+)+b"), true, "a".repeat(1500) + " ->");
  }

  @Test
  void numbers() {
    reads(
        new Numbers(Language.EN, 0, 5000, false),
        true,
        """
        -2 -> | −2 -> | –2 ->
        2 -> 2 | two please -> 2 | twenty-one -> 21 | one hundred and five -> 105 | 1,000 -> 1000 | 2.5 -> 2.5 | a couple -> 2 | half a dozen -> 6
        2 or 3 -> | -2 -> | 9999 -> | that one -> | one moment -> | two and a half -> | 4 on May 5 at 8:30 -> 4 | one -> 1 | just once -> | two three ->
        more than 5 -> | at least 2 -> | mais de 3 -> | 3개 이상 ->
        """);
    reads(
        new Numbers(Language.ES, 0, 5000, true),
        true,
        """
        quince -> 15 | un par -> 2 | una -> 1 | una mesa para cuatro -> 4 | treinta y dos -> 32 | 1.000 -> 1000 | 2,5 -> | un momento -> | once -> 11
        duas -> 2 | vinte e três -> 23 | meia dúzia -> 6 | 두 개요 -> 2 | 네 명 -> 4 | 네 -> | 열다섯 -> 15 | 3개 주세요 -> 3 | 이십오 -> 25 | 하나요 -> 1 | 3만 ->
        """);
    reads(new Numbers(Language.ES, 0, 50, true), false, "quiero una mesa -> | ponme una -> 1");
  }

  @Test
  void dates() {
    LocalDate wednesday = LocalDate.of(2026, 3, 25);
    reads(
        new Dates(wednesday, null, false),
        true,
        """
        2026-04-03 -> 2026-04-03 | 03/04/2026 -> | 25/12 -> 2026-12-25 | 12/25/26 -> 2026-12-25 | 31/02/2026 -> | tomorrow -> 2026-03-26
        March 5th, 2027 -> 2027-03-05 | the 5th of March -> 2027-03-05 | Friday -> 2026-03-27 | Friday next week -> 2026-04-03 | I may know ->
        Friday 3 April -> 2026-04-03 | Monday 3 April -> | a week from tomorrow -> | day after tomorrow -> 2026-03-27 | Friday the 17th ->
        pasado mañana -> 2026-03-27 | mañana por la mañana -> 2026-03-26 | el viernes por la mañana -> 2026-03-27 | treinta y uno de mayo -> 2026-05-31
        5 de abril de 2027 -> 2027-04-05 | amanhã -> 2026-03-26 | sexta-feira -> 2026-03-27 | 4월 3일이요 -> 2026-04-03 | 내일이요 -> 2026-03-26
        in two days -> 2026-03-27 | dentro de una semana -> 2026-04-01 | 3일 후 -> 2026-03-28 | primero de mayo -> 2026-05-01 | in 2 weeks and 3 days ->
        다음 주 월요일 -> 2026-03-30 | not today, tomorrow -> 2026-03-26
        any day but Monday -> | Monday doesn't work -> | não posso segunda -> | 월요일은 안 돼요 -> | no puedo el lunes, el viernes -> 2026-03-27
        """);
    reads(new Dates(wednesday, true, true), true, "03/04 -> 2025-04-03 | Friday -> 2026-03-20");
  }

  @Test
  void choices() {
    List<Object> dishes =
        List.of(
            Map.of("id", 1, "name", "Paella de marisco", "synonyms", List.of("arroz")),
            "Entrecot",
            "Café",
            "Café con leche",
            "blue",
            "김치찌개");
    reads(
        new Choices(dishes, false),
        true,
        """
        ENTRECOT -> Entrecot | el entrecto -> Entrecot | un cafe -> Café | cafe con leche -> Café con leche | la paella -> 1 | arroz -> 1
        arroz con leche -> | café o entrecot -> | not the blue, entrecot -> Entrecot | I don't want the blue -> | bleu -> blue | glue ->
        the second one -> Entrecot | 김치찌개로 주세요 -> 김치찌개 | sopa -> | entrecot no ->
        what is entrecot -> | I hate paella ->
        """);
    reads(
        new Choices(List.of("Standard", "Express", "Too slow"), false),
        true,
        """
        express is too expensive -> | Express? Too pricey -> | I can't afford express -> | express costs too much -> | express is not an option ->
        el express es muy caro -> | o express é caro demais -> | express는 너무 비싸요 -> | standard takes too long ->
        express is too expensive, standard -> Standard | standard because express is too expensive -> Standard
        express is too expensive so standard -> Standard | standard, the other is too expensive -> Standard
        express is fine -> Express | express too -> Express | express, it's too urgent -> Express | it was too slow -> Too slow
        """);
    List<Object> allergens =
        List.of(
            Map.of("value", "marisco", "synonyms", List.of("mejillón", "gamba")),
            "huevo",
            "gluten");
    reads(
        new Choices(allergens, true),
        true,
        """
        Sí, al marisco -> [marisco] | Al huevo -> [huevo] | a los mejillones y al glutten -> [marisco, gluten] | huevos, gambas -> [huevo, marisco]
        nada nuevo -> | marisco y altramuces -> | no soy alérgico al huevo -> | gluten, y no puedo comer huevo -> | cacahuete ->
        a los mejilones -> [marisco]
        """);
    var topic = new Topic("¿Alguna alergia?");
    assertThat(each("no | ninguna | no tengo alergias | none, thanks | 없어요"))
        .allMatch(text -> YesOrNo.saysNone(new Message(text), topic));
    assertThat(each("no puedo comer altramuces | no sé | sí"))
        .noneMatch(text -> YesOrNo.saysNone(new Message(text), topic));
  }
}
