package dev.reviewloop.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.reviewloop.tree.definition.Tree;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Rectangle;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.support.ui.Select;

class TreeEditorTest extends OnTreesPage {
  private void choose(String selector, String option) {
    new Select(tab.find(selector)).selectByVisibleText(option);
  }

  private Actions hands() {
    return new Actions(Browser.shared());
  }

  @Test
  @Tag("slow")
  void theCancelFlowIsDrawnInSevenNodesWithNoJsonTyped() throws IOException {
    tab.open("trees");
    leave("start", "next", "By intent");
    leave("by_intent", "+", "cancel_order", "Ask");
    tab.press("What is your order number?");
    tab.find("#node-slot").click();
    tab.retype("order number");
    choose("#node-take", "A code, such as an order number");
    tab.find("#node-example").sendKeys("48213");

    leave("ask", "next", "Confirm");
    tab.press("Cancel order ");
    tab.click("order_number");
    tab.press("?");
    leave("confirm", "if_yes", "Action");
    choose("#node-action", "cancel");
    tab.click("order_number");
    leave("action", "next", "Reply");
    tab.press("It is cancelled.");
    assertThat(tab.text("#problems")).contains("1 problem", "“No” leads nowhere yet");
    hands().dragAndDrop(tab.find(exit("confirm", "if_no")), tab.find(node("hello"))).perform();

    say("cancel 12345");
    assertThat(tab.text("#trial .bot"))
        .contains("Cancel order 12345?", "Waits for an answer at confirm");
    publish();
    tab.click("Switch to hybrid");

    assertThat(draft().get("nodes")).hasSize(7);
    List.of("please cancel my order", "it is 12345", "no, 54321").forEach(this::chat);
    assertThat(cancelled).isEmpty();
    chat("YES");
    assertThat(cancelled).containsExactly(Map.of("order_number", "54321"));
  }

  @Test
  void theKeyboardAddsConnectsMovesAndDeletes() throws IOException {
    tab.open("trees");
    String first = text();
    tab.find(".keys summary").sendKeys(Keys.TAB);

    tab.press(Keys.ARROW_DOWN, Keys.TAB, Keys.ENTER, "conf", Keys.ENTER, "More?", Keys.ESCAPE);
    tab.press(Keys.TAB, Keys.ENTER, "hello", Keys.ENTER);
    assertThat(text())
        .contains("\"type\": \"confirm\", \"text\": \"More?\", \"if_yes\": \"hello\"");

    int top = tab.find(node("confirm")).getRect().y;
    hands().keyDown(Keys.SHIFT).sendKeys(Keys.ARROW_DOWN).keyUp(Keys.SHIFT).perform();
    assertThat(tab.find(node("confirm")).getRect().y).isEqualTo(top + 16);
    tab.pressWithControl("z");
    assertThat(draft().findValues("position")).isEmpty();

    tab.press(Keys.DELETE);
    assertThat(text()).isEqualTo(first);
    tab.pressWithControl("z");
    assertThat(tab.texts(".node .name")).contains("confirm");
  }

  @Test
  @Tag("slow")
  void aDraggedNodeKeepsItsPlaceAtAnyZoom() throws IOException {
    engine.trees().publish(TREE);
    tab.open("trees");
    tab.click("−");
    Rectangle before = tab.find(node("start")).getRect();
    hands()
        .moveToElement(tab.find(".graph"), -300, 0)
        .clickAndHold()
        .moveByOffset(-50, 0)
        .release()
        .perform();
    assertThat(tab.find(node("start")).getRect().x).isBetween(before.x - 51, before.x - 49);

    hands().dragAndDropBy(tab.find(node("start") + " .face"), 150, 0).perform();
    assertThat(tab.find(node("start")).getRect().x).isBetween(before.x + 95, before.x + 105);
    JsonNode position = draft().at("/nodes/0/position");
    publish();

    assertThat(tab.find(node("start")).getCssValue("translate"))
        .isEqualTo(position.get("x") + "px");
    tab.click("Tidy");
    assertThat(text()).isEqualTo(TREE);
  }

  @Test
  @Tag("slow")
  void aFormChangesOnlyItsOwnPartOfTheText() {
    engine.trees().publish(TREE);
    tab.open("trees");

    tab.find(node("count") + " .face").click();
    tab.find("#node-id").click();
    tab.retype("order count");
    assertThat(text())
        .as("on its way, the name was another node's")
        .isEqualTo(TREE.replace("\"count\"", "\"order count\""));
    tab.pressWithControl("z");
    assertThat(text()).isEqualTo(TREE);

    tab.click("Find");
    tab.press("cou", Keys.ENTER);
    tab.find("#exit-next").sendKeys(Keys.ENTER);
    tab.press("hello", Keys.ENTER);
    assertThat(text()).isEqualTo(TREE.replace("\"next\": \"again\"", "\"next\": \"<mark>hi\""));
    assertThat(tab.evaluate("document.activeElement.id")).isEqualTo("exit-next");
    tab.click("Undo");

    tab.click("Delete");
    assertThat(text())
        .isEqualTo(TREE.replaceFirst(".*set_state.*\n", "").replace("\"count\"", "\"again\""));
  }

  @Test
  @Tag("slow")
  void aNewSlotIsRenamedWhereItIsReadAndAChoiceKeepsItsSynonyms() {
    String asking =
        """
        {"state": {"size": ""}, "nodes": [{"id": "start", "type": "entry", "next": "which"},
          {"id": "which", "type": "ask", "slot": "size", "text": "Which?", "next": "say",
           "choices": [{"value": 1, "label": "Small", "synonyms": ["little"]}]},
          {"id": "say", "type": "reply", "text": "${state.size}, not ${host.state.size}"}]}""";
    tab.open("trees");
    write(asking);
    tab.click("Edit");
    tab.find(node("which") + " .face").click();

    tab.find("#node-slot").sendKeys(" wanted");
    tab.find("#node-choices").sendKeys(Keys.ENTER, "Large");

    assertThat(text())
        .isEqualTo(
            asking
                .replace("\"size\"", "\"size_wanted\"")
                .replace("${state.size}", "${state.size_wanted}")
                .replace("]}]},", "]}, \"Large\"]},"));
  }

  @Test
  void problemsAndWarningsAreMarkedWhereTheyAre() {
    tab.open("trees");

    write(TREE.replace("\"if_true\": \"order\"", "\"if_true\": \"gone\""));
    assertThat(tab.text(".marked-bad").replace("\n", ""))
        .contains("if_true", "gone")
        .doesNotContain("again");
    assertThat(tab.texts(".at-fault .name")).containsExactly("again");
    tab.click("Publish…");
    assertThat(tab.text("#result")).contains("Not published", "1 problem");
    tab.click("Edit");
    tab.find("#problems button").click();
    assertThat(tab.evaluate("document.activeElement.id")).isEqualTo("exit-if_true");

    write(TREE.replace("\"again\"},", "\"again\"}"));
    assertThat(tab.text(".remark")).startsWith("line 4, column 3 is not JSON");
    assertThat(tab.evaluate("document.querySelector('.graph').inert")).isEqualTo("true");

    write(
        """
        {"nodes": [{"id": "start", "type": "entry", "next": "intent"}, {"id": "hi", "type": "reply", "text": "Hi"},
          {"id": "intent", "type": "classify", "branches": {"hours": "hi", "refund": "hi"}, "fallback": "hi"}]}""");
    assertThat(tab.text("#problems")).contains("Valid, with 1 warning", "no intent refund");
    assertThat(tab.text(".marked-warn")).contains("refund").doesNotContain("hours");
    say("when do you close");
    assertThat(tab.text("#trial .bot")).contains("under the threshold 0.75");
  }

  @Test
  void theFormsHaveEveryFieldOfEveryType() throws IOException {
    JsonNode definitions = new ObjectMapper().readTree(Tree.schema()).get("$defs");
    tab.open("trees");

    for (JsonNode type : definitions.at("/node/properties/type/enum")) {
      JsonNode own = definitions.get(type.asText());
      Set<String> fields = new HashSet<>(Set.of("description", "fallback_text"));
      own.get("properties").fieldNames().forEachRemaining(fields::add);
      if (own.has("$ref")) {
        definitions.at("/question/properties").fieldNames().forEachRemaining(fields::add);
      }
      Object offered =
          tab.script(
              """
              return import(new URL('console/tree-types.js', location.href)).then(({ TYPES, moreFields }) => {
                const type = TYPES[arguments[0]];
                return [...type.fields, ...moreFields(type)].map((field) => field.key)
                  .concat(Object.keys({ ...type.exits, ...type.rareExits }), type.branches ? 'branches' : []).join();
              })""",
              type.asText());
      assertThat(String.valueOf(offered).split(",")).as(type.asText()).containsAll(fields);
    }
  }
}
