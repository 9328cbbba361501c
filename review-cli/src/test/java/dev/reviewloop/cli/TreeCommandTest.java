package dev.reviewloop.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.junit.jupiter.api.Test;

class TreeCommandTest extends CommandTest {
  private String tree(String name, String... nodes) {
    return file(
        name,
        "{'name': '"
            + name
            + "', 'nodes': [{'id': 'start', 'type': 'entry', 'next': 'a'}, "
            + String.join(", ", nodes)
            + "]}");
  }

  private String saying(String text) {
    return tree(text, "{'id': 'a', 'type': 'reply', 'text': '" + text + "'}");
  }

  private String answer(String... args) {
    return ok(args).at("/turns/0/content").asText();
  }

  @Test
  void theStarterTreeAnswersAtOnceKeepsStateAndLeavesTheModeAlone() {
    JsonNode chat = ok("tree", "chat", "--conversation", "c", "hello", "hello again");

    assertThat(chat.at("/turns/0/node_path"))
        .isEqualTo(json("['start', 'count', 'intent', 'chat']"));
    assertThat(answer("tree", "chat", "--conversation", "c", "once more")).contains("message 3");
    assertThat(ok("tree", "mode")).isEqualTo(json("{'chat_mode': 'legacy'}"));
    assertThat(ok("tree", "mode", "Hybrid")).isEqualTo(json("{'chat_mode': 'hybrid'}"));
    assertThat(ok("tree", "show").get("name").asText()).isEqualTo("starter");
  }

  @Test
  void aBadTreeIsRefusedByNodeAndAGoodOneRollsBack() {
    ok("tree", "publish", saying("first"));

    Run refused =
        review(
            "tree",
            "publish",
            tree("bad", "{'id': 'a', 'type': 'reply', 'text': 'x', 'next': 'gone'}"),
            "--json");

    assertThat(refused.code()).isOne();
    assertThat(refused.json().at("/problems/0/node").asText()).isEqualTo("a");
    assertThat(refused.err()).contains("bad: node a:", "gone");
    assertThat(answer("tree", "chat", "hi")).isEqualTo("first");
    ok("tree", "publish", saying("second"));
    assertThat(answer("tree", "chat", "hi")).isEqualTo("second");
    ok("tree", "activate", "1");
    assertThat(ok("tree", "versions").findValues("active"))
        .map(JsonNode::asBoolean)
        .containsExactly(false, true);
    assertThat(review("tree", "activate", "9").err()).contains("no version 9");
  }

  @Test
  void aRollbackSkipsARejectedVersionAndAStaleChangeIsRefused() {
    ok("tree", "publish", saying("first"));
    ok("tree", "publish", saying("second"));
    ok("tree", "roll-back");
    ok("tree", "publish", saying("third"), "--if-active", "1");

    assertThat(review("tree", "publish", saying("fourth"), "--if-active", "1").code()).isOne();
    assertThat(ok("tree", "versions").get("rollBackTo").asInt()).isOne();
    ok("tree", "roll-back");
    assertThat(answer("tree", "chat", "hi")).isEqualTo("first");
  }

  @Test
  void aHostsTreeIsValidatedAndTestedOnceItsNamesAreDeclared() {
    String tree =
        tree(
            "shop.json",
            "{'id': 'a', 'type': 'state_check', 'check': 'open', 'if_true': 'b', 'if_false': 'd'}",
            "{'id': 'b', 'type': 'action', 'action': 'price', 'next': 'c'}",
            "{'id': 'c', 'type': 'reply', 'text': '${results.b} cents'}",
            "{'id': 'd', 'type': 'reply', 'text': 'Closed'}");
    String script =
        file(
            "script.json", "[{'message': 'how much?', 'stubs': {'price': 5}, 'reply': '5 cents'}]");

    assertThat(review("tree", "validate", tree).code()).isOne();
    assertThat(
            ok("tree", "validate", tree, "--action", "price", "--check", "open")
                .get("nodes")
                .asInt())
        .isEqualTo(5);
    assertThat(ok("tree", "test", tree, script, "--action", "price", "--check", "open=true"))
        .isEqualTo(json("{'passed': 1, 'failed': 0, 'coverage': 0.8, 'uncovered': ['d']}"));
    assertThat(review("tree", "test", tree, script, "--action", "price", "--check", "open").code())
        .isOne();
    assertThat(db()).doesNotExist();
  }

  @Test
  void replayListsTheTurnsWhosePathChanges() {
    ok(
        "tree",
        "publish",
        tree(
            "live",
            "{'id': 'a', 'type': 'condition', 'expression': 'size(message) > 9', 'if_true': 'b', 'if_false': 'c'}",
            "{'id': 'b', 'type': 'reply', 'text': 'long'}",
            "{'id': 'c', 'type': 'reply', 'text': 'short'}"));
    JsonNode chat = ok("tree", "chat", "hi", "hello", "hello there");

    JsonNode replay =
        ok("tree", "replay", file("draft", review("tree", "show").out().replace("> 9", "> 3")));

    assertThat(replay.get("turns").asInt()).isEqualTo(3);
    assertThat(replay.findValues("turnId")).containsExactly(chat.at("/turns/1/message_id"));
    assertThat(replay.at("/changes/0/after")).isEqualTo(json("['start', 'a', 'b']"));
  }

  @Test
  void recomputedArtifactsRankTheCatalogueWithinItsRules() {
    String menu =
        file(
            "menu.csv",
            "Our menu",
            "Product ID;Name;Price;Allergens;Is available",
            "1;Soup;500;;yes",
            "2;Salad;600;;yes",
            "3;Tart;400;egg, Nuts;yes",
            "4;Stew;900;;no",
            "5;Tea;2.00;;");
    String orders = file("orders.csv", "order_id,product_id", "a,2", "b,3", "a,3", "c,4", "c,99");
    ok(
        "tree",
        "publish",
        tree(
            "offer",
            "{'id': 'a', 'type': 'action', 'action': 'recommend', 'arguments': {'allergens': ['nuts']}, 'next': 'b'}",
            "{'id': 'b', 'type': 'reply', 'text': 'Try these'}"));
    assertThat(ok("tree", "chat", "hi", "--catalogue", menu).findValuesAsText("name"))
        .containsExactly("Soup", "Salad");

    Run run = review("recommendations", "recompute", menu, orders, "--json");

    assertThat(run.json())
        .isEqualTo(
            json("{'version': 1, 'products': 4, 'orders': 3, 'unknownProducts': 1, 'refused': 1}"));
    assertThat(run.err()).contains("line 7: price must be in cents");
    assertThat(ok("tree", "chat", "hi", "--catalogue", menu).findValuesAsText("name"))
        .containsExactly("Salad", "Soup");
  }

  @Test
  void anLlmWordsTheTreesAnswersAndStandsBehindABrokenTree() throws IOException {
    var server =
        new Loopback(
            "/v1/chat/completions",
            exchange -> {
              exchange.sendResponseHeaders(200, 0);
              try (OutputStream body = exchange.getResponseBody()) {
                body.write(
                    "data: {'choices': [{'index': 0, 'delta': {'content': '<think>hm</think>Hi.'}, 'finish_reason': 'stop'}]}\n\ndata: [DONE]\n\n"
                        .replace('\'', '"')
                        .getBytes(UTF_8));
              }
            });
    String[] chat = {
      "tree",
      "chat",
      "hi",
      "--action",
      "price",
      "--model",
      "m",
      "--thinking-off",
      "vllm",
      "--llm",
      server.url("/v1")
    };
    try (server) {
      JsonNode worded = ok(chat);
      ok(
          "tree",
          "publish",
          "--action",
          "price",
          tree(
              "broken",
              "{'id': 'a', 'type': 'action', 'action': 'price', 'next': 'b'}",
              "{'id': 'b', 'type': 'reply', 'text': 'x'}"));

      assertThat(List.of(worded, ok(chat)))
          .map(
              said ->
                  said.at("/turns/0/reply_source").asText()
                      + " "
                      + said.at("/turns/0/content").asText())
          .containsExactly("llm Hi.", "legacy Hi.");
    }
    assertThat(review("tree", "chat", "hi", "--action", "price").code()).isOne();
  }

  @Test
  void anOrdersFileWithNoOrdersIsRefusedButANewShopCanSayItHasNone() {
    String menu = file("menu.csv", "product_id,name,price", "a,Soup,650");

    assertThat(
            review("recommendations", "recompute", menu, file("orders.csv", "order_id,product_id"))
                .err())
        .contains("has no orders");
    assertThat(review("recommendations", "recompute", menu).err()).contains("--no-orders");
    assertThat(ok("recommendations", "recompute", menu, "--no-orders").get("version").asInt())
        .isOne();
  }

  @Test
  void aFormatVersionWrittenAsADecimalIsTheSameNumber() {
    String tree = "{'formatVersion': 1.0, 'nodes': []}";

    assertThat(review("tree", "validate", file("a.json", tree)).toString())
        .doesNotContain("formatVersion must");
    assertThat(review("tree", "validate", file("a.json", tree.replace("1.0", "1.5"))).toString())
        .contains("formatVersion must");
  }
}
