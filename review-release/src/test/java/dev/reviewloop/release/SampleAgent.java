package dev.reviewloop.release;

import dev.reviewloop.Tenant;
import dev.reviewloop.assessment.Assessment;
import dev.reviewloop.eval.BotReply;
import dev.reviewloop.eval.Check;
import dev.reviewloop.eval.EvalRequest;
import dev.reviewloop.eval.EvalRun;
import dev.reviewloop.intent.Classifiers;
import dev.reviewloop.judge.Judges;
import dev.reviewloop.queue.BuildRequest;
import dev.reviewloop.queue.DailyQueue;
import dev.reviewloop.tree.chat.ChatRequest;
import dev.reviewloop.tree.definition.Trees;
import dev.reviewloop.tree.llm.LlmClient;
import dev.reviewloop.turn.ToolCall;
import dev.reviewloop.turn.Turn;
import dev.reviewloop.verdict.Category;
import dev.reviewloop.verdict.Verdict;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The sample's second tenant, a bot with tools, which has the kinds of data that 0.2.0 added. */
final class SampleAgent {
  static final String TENANT = "agent";
  static final String LAKE_TENANT = "lake";
  static final int TURNS_A_DAY = 40;
  static final String INSTRUCTIONS = "You answer for a shop. Never promise a date.";
  static final String SETTINGS =
      """
      {"measureShare":0.2,"secondOpinions":1,"sideEffectTools":["refund"]}""";
  static final ToolCall LOOK_UP =
      ToolCall.of("look_up").withArguments("{\"order\":7}").withResult("{\"days\":1}");
  static final List<Check> CHECKS =
      List.of(
          Check.calls("look_up", "{\"order\":7}"),
          Check.neverCalls("refund"),
          Check.says("tomorrow"),
          Check.neverSays("promise"));
  static final Verdict ERROR =
      Verdict.of(Category.WRONG_INFORMATION)
          .expected("It arrives tomorrow.")
          .trueIntent("delivery")
          .note("The tool said one day.")
          .tags(List.of("wrong date"));
  static final Assessment ASSESSMENT =
      Assessment.builder("d0-t1", "tone", 0.75)
          .version("t2")
          .reason("Curt.")
          .chance(0.25)
          .tokens(120)
          .at(SampleShop.FIRST_MORNING.plus(Duration.ofHours(8)))
          .build();

  final Tenant tenant;
  final Judges judges;
  final Classifiers classifiers;
  final Trees trees;
  private final SampleShop shop;

  SampleAgent(SampleShop shop) {
    this.shop = shop;
    tenant = shop.loop.tenant(TENANT);
    judges = Judges.builder(shop.loop).llm(new Doubter()).concurrency(1).build().tenant(TENANT);
    classifiers = shop.classifiers.tenant(TENANT);
    trees = shop.engine.trees(TENANT);
  }

  static Turn turn(int day, int number) {
    return SampleShop.turn(day, number).toBuilder()
        .instructions(INSTRUCTIONS)
        .toolCalls(List.of(LOOK_UP))
        .inputTokens(100)
        .outputTokens(10)
        .latencyMs(250)
        .promptVersion("p" + day)
        .handoff(number == 0)
        .build();
  }

  void record(int day) {
    tenant.turns().recordAll(IntStream.range(0, TURNS_A_DAY).mapToObj(n -> turn(day, n)).toList());
  }

  DailyQueue build() {
    return tenant.queue().build(BuildRequest.builder().seed(1L).build());
  }

  /** Runs the eval cases twice on a bot that looks the order up, and then gives this answer. */
  EvalRun run(String name, String answer) throws InterruptedException {
    EvalRequest.Builder request =
        EvalRequest.builder(
            (evalCase, tools) -> BotReply.of(answer, List.of(LOOK_UP)).withTokens(30, 5));
    return tenant.evalRuns().run(name, request.description("The shop's bot").repeats(2).build());
  }

  /** Returns the tree's answer to a message of its one conversation. */
  String say(String message) {
    var answer = new StringBuilder();
    shop.engine.chat(
        ChatRequest.builder("return-1", message).tenant(TENANT).build(),
        frame -> answer.append(frame.text()));
    return answer.toString();
  }

  /** Stands in for a model, and has the same doubt about every answer. */
  private static final class Doubter implements LlmClient {
    @Override
    public String model() {
      return "doubter";
    }

    @Override
    public Optional<Usage> stream(Call call) {
      call.emit("{\"reason\": \"No source gives the date.\", \"chanceOfError\": 0.625}");
      return Optional.of(Usage.of(90, 10));
    }
  }
}
