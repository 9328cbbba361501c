package dev.reviewloop.cli.demo;

import dev.reviewloop.Tenant;
import dev.reviewloop.intent.Classifiers;
import dev.reviewloop.label.IntentLabel;
import dev.reviewloop.label.IntentQuery;
import dev.reviewloop.limit.Page;
import dev.reviewloop.meaning.Example;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Gives the demo a calibrated classifier, trained on the labels that its simulated reviewers gave.
 */
public final class DemoClassifier {
  // Model-written. No simulated reviewer labels a request for a person, and the tree has a branch
  // for it.
  private static final List<String> FOR_A_PERSON =
      List.of(
          "Can I talk to a person?",
          "I need a human.",
          "I want a human",
          "Let me speak to an agent, please.",
          "Put me through to someone.",
          "I'd like to talk to a real person",
          "Quiero hablar con una persona.",
          "Pásame con un agente",
          "상담원 연결해 주세요.",
          "사람과 이야기하고 싶어요");
  // Model-written. Each simulated cancellation names its order, and a tree that asks for the number
  // is for those that do not.
  private static final List<String> TO_CANCEL =
      List.of(
          "I want to cancel an order",
          "Can I still cancel my order?",
          "I'd like to cancel what I ordered yesterday.",
          "I need to cancel my purchase",
          "How do I cancel?",
          "Quiero cancelar mi pedido.");

  private DemoClassifier() {}

  public static void train(Tenant shop, Classifiers classifiers) {
    List<Example> examples =
        shop
            .intents()
            .list(IntentQuery.builder().labelled(true).build(), Page.first(200))
            .items()
            .stream()
            // The verdicts are left for the calibration.
            .filter(item -> item.label().orElseThrow().source() != IntentLabel.Source.VERDICT)
            .map(item -> new Example(item.message(), item.trueIntent().orElseThrow()))
            .collect(Collectors.toCollection(ArrayList::new));
    FOR_A_PERSON.forEach(text -> examples.add(new Example(text, "talk_to_person")));
    TO_CANCEL.forEach(text -> examples.add(new Example(text, "cancel_order")));
    classifiers.calibrate(classifiers.train(examples).number(), 0.8);
  }
}
