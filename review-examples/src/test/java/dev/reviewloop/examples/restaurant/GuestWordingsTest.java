package dev.reviewloop.examples.restaurant;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reviewloop.ReviewLoop;
import dev.reviewloop.tree.rehearsal.Rehearsal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What single messages do. They are model-written. */
class GuestWordingsTest {
  private static Waiter waiter;
  private static Rehearsal tree;

  @BeforeAll
  static void open(@TempDir Path folder) throws IOException {
    waiter = new Waiter(folder, null);
    tree = waiter.engine.rehearse(ReviewLoop.DEFAULT_TENANT, Resources.text("tree.json"));
  }

  @AfterAll
  static void close() {
    waiter.close();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      Quita la paella y ponme un entrecot | REMOVE 1 paella, ADD 1 entrecot
      Una cerveza menos | REMOVE 1 cerveza
      dos cervezas más | ADD 2 cerveza
      un par de cafés y quince aguas | ADD 2 cafe, ADD 15 agua
      Buenas noches, nos pones dos cañas y una de croquetas | ADD 2 cerveza, ADD 1 croquetas
      ¿Me podría traer otra botella de agua? | ADD 1 agua
      dos gazpachos una tortila | ADD 2 gazpacho, ADD 1 tortilla
      la paella ya no | REMOVE 1 paella
      quita la paella y las cervezas | REMOVE 1 paella, REMOVE 2 cerveza
      cambia las cervezas por vino | REMOVE 2 cerveza, ADD 2 vino
      un entrecot en lugar de la paella | ADD 1 entrecot, REMOVE 1 paella
      mejor que sean cinco cervezas | ADD 3 cerveza
      que sean tres cervezas en total | ADD 1 cerveza
      dos cervesas más | ADD 2 cerveza
      un flan, pero ojo que soy alérgico a las gambas | ADD 1 flan
      soy celíaco, un entrecot | ADD 1 entrecot
      """)
  void aClearOrderIsProposed(String message, String changes) {
    List<?> pending = (List<?>) seated().say(message).state().get("pending");

    assertThat(
            pending.stream()
                .map(change -> (Map<?, ?>) change)
                .map(
                    change ->
                        change.get("kind")
                            + " "
                            + change.get("quantity")
                            + " "
                            + change.get("target"))
                .collect(Collectors.joining(", ")))
        .isEqualTo(changes);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      dos más
      arroz con leche
      un café con leche
      ponme un vino blanco
      media ración de croquetas
      veintidós cervezas
      ponme -2 cervezas
      −2 cervezas
      ponme 1,5 cervezas
      ponme 2-3 cervezas
      no quites la paella
      quita la paella y dos aguas
      la paella y el flan, quítalos
      menos paella
      ya tengo tres cervezas
      ponme un tinto de verano
      mejor un flan
      un flan o una tarta
      que espere la paella
      cambia la paella
      """)
  void anUnclearOrderGetsAQuestion(String message) {
    assertThat(seated().say(message).reply()).contains("¿").doesNotContain("Voy a", "19,50");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      Sí, al marisco | [marisco] | []
      Sí, a la merluza | [pescado] | []
      Al huevo | [huevo] | []
      los mejillones me dan alergia | [marisco] | []
      soy alerjica al marsico | [marisco] | []
      soy celiaco y mi hija no tolera la leche | [gluten, lácteos] | []
      Sí, a las nueces y al látex | [frutos secos, látex] | []
      soy celíaco, ¿el flan lleva huevo? | [gluten] | [huevo]
      No soy alérgico al huevo, pero sí al pescado | [] | [huevo, pescado]
      si como gambas me hincho | [] | [marisco]
      ¿Tenéis algo para celíacos? | [] | [gluten]
      y a la papaya | [] | [papaya]
      ¿Tienen pescado? | [] | []
      un café con leche | [] | []
      Ninguna alergia, gracias | [] | []
      soy seliaco | [gluten] | []
      soy alérgico a todo lo del mar | [marisco, pescado] | []
      ninguna que yo sepa | [] | []
      a los mejilones | [marisco] | []
      espera, tengo alergia a las almejas | [marisco] | []
      ¿Hay marisco fresco hoy? | [] | []
      ¿qué pescados tenéis? | [] | []
      """)
  void whatIsStatedIsNotedAndWhatIsOnlyNamedIsAskedAbout(
      String message, String noted, String doubts) {
    var state = tree.again().say(message).state();

    assertThat(state.get("allergens")).hasToString(noted);
    assertThat(state.get("doubts")).hasToString(doubts);
  }

  @Test
  void aYesAfterAHelloStillAnswersTheGreeting() {
    Rehearsal table = tree.again();
    table.say("¡Hola!");

    assertThat(table.say("Sí").reply()).contains("¿A qué tiene alergia");
  }

  @Test
  void askingWhatHasAnIngredientListsIt() {
    assertThat(tree.again().say("¿qué pescados tenéis?").reply())
        .contains("Merluza")
        .doesNotContain("Tortilla");
  }

  @Test
  void wantingADishIsNoYesToRemovingIt() {
    Rehearsal table = seated();
    table.say("quita la paella");

    assertThat(table.say("sí, la paella").reply()).contains("Voy a quitar");
    assertThat(table.say("sí quiero la paella").state().get("cart")).asString().contains("paella");
  }

  private static Rehearsal seated() {
    Rehearsal table = tree.again();
    table.say("Dos cervezas y una paella");
    table.say("sí");
    return table;
  }
}
