package dev.reviewloop;

import static dev.reviewloop.Bot.turn;
import static dev.reviewloop.SignalsTest.read;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reviewloop.signal.Signal;
import dev.reviewloop.turn.Passage;
import dev.reviewloop.turn.ToolCall;
import dev.reviewloop.turn.Turn;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Model-written turns of agents for a shop, a bank, a clinic and a help desk. */
class AgentSignalsTest {
  private static ToolCall call(String name, String arguments, String result) {
    return ToolCall.of(name).withArguments(arguments).withResult(result);
  }

  private static Turn.Builder said(String message, String answer, ToolCall... calls) {
    return turn("t").message(message).response(answer).toolCalls(List.of(calls));
  }

  /** A tool whose name ends in ! has a side effect. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
    unbacked_claim | Please cancel my visit | Your visit is cancelled. | | | | 1
    unbacked_claim | Block my card | I've blocked it. | getCard | {} | {"state":"active"} | 1
    unbacked_claim | Block my card | Your card is already blocked. | getCard | {} | {"state":"blocked"} | 0
    unbacked_claim | Block my card | I've blocked it. | freezeCard | {} | ok | 0
    unbacked_claim | Block my card | I've blocked it. | freezeCard! | {} | Error: timeout | 1
    unbacked_claim | Cancel it | Once you agree, it is cancelled. It will be refunded. | | | | 0
    unbacked_claim | What became of that show? | It was cancelled. | | | | 0
    unbacked_claim | My visit was cancelled. What now? | Your visit was cancelled, so pick a new day. | | | | 0
    unbacked_claim | The gig was cancelled so cancel my room | The room is cancelled. | | | | 1
    unbacked_claim | Has it been cancelled? | Yes, it was cancelled. | | | | 1
    unbacked_claim | What is this charge? | You were charged $40 for the bag. | | | | 0
    unbacked_claim | Which payment did I use? | Your card was charged. | | | | 0
    unbacked_claim | ¿Me van a cobrar? | Ya fue cobrado. | | | | 0
    unbacked_claim | Change my seat | Your seat was changed two days ago. | | | | 0
    unbacked_claim | Charge my card | Your card has been charged. | | | | 1
    unbacked_claim | Pay my bill | Your bill was paid. | | | | 1
    unbacked_claim | Cancela mi pedido | Su pedido ha sido cancelado. | | | | 1
    unbacked_claim | Quero cancelar | Pronto, cancelei o pedido. | | | | 1
    unbacked_claim | 주문 취소해 주세요 | 주문이 취소되었습니다. | | | | 1
    unbacked_claim | 주문 취소해 주세요 | 주문을 취소할까요? | | | | 0
    unsourced_argument | Refund $1,250 on A-77 | Done. | refund! | {"id":"A77","sum":1250.0,"line1":2} | ok | 0
    unsourced_argument | Refund $1,250 on A-77 | Done. | refund! | {"id":"A78","sum":1250} | A78 | 1
    unsourced_argument | Refund my order | Done. | refund! | {"sum":80} | ok | 1
    unrequested_action | Where is my parcel? | Gone. | cancel_order! | {} | ok | 1
    unrequested_action | Don't cancel it, just check | Gone. | cancel_order! | {} | ok | 1
    unrequested_action | It didn't come so cancel it | Gone. | cancel_order! | {} | ok | 0
    unrequested_action | Quiero anular el pedido | Listo. | cancelOrder! | {} | ok | 0
    unrequested_action | Ich will die Bestellung nicht mehr | Gut. | cancelOrder! | {} | ok | 0
    ignored_failure | Reset my password | Check your inbox! | reset | {} | {"error":"smtp down"} | 1
    ignored_failure | Reset my password | I couldn't do that. | reset | {} | {"error":"smtp down"} | 0
    tool_error | Is it up? | Yes. | ping | {} | {"error":null,"up":true} | 0
    tool_error | What is E42? | A jam. | manual | {} | Error codes start with E | 0
    """)
  void whatTheBotDidIsReadAgainstWhatWasSaid(
      String signal,
      String message,
      String answer,
      String tool,
      String arguments,
      String result,
      double expected) {
    Turn.Builder turn =
        tool == null
            ? said(message, answer)
            : said(
                message,
                answer,
                call(tool.replace("!", ""), arguments, result).withSideEffect(tool.endsWith("!")));

    assertThat(read(signal, turn)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
    Sale items cannot be returned. | Sale items can be returned. | 0.8
    Sale items can be returned. | Sale items can't be returned. | 0.8
    Sale items cannot be returned. | Sale items can't be returned. | 0.05
    Tea is served (not on the terrace). | Tea is served. | 0
    Los cupones no son reembolsables. | Los cupones son reembolsables. | 0.8
    세일 상품은 반품할 수 없습니다. | 세일 상품은 반품할 수 있습니다. | 0.8
    Shops open at 9. | Thank you for asking! Shops open at 9. Let me know if you need more. | 0
    The shop is closed on Sundays. | La tienda no abre los domingos. | NaN
    The shop is closed on Sundays. | 일요일에는 쉽니다. | NaN
    """)
  void groundingSeesNegationsAndLanguagesButNoCourtesy(
      String passage, String answer, Double expected) {
    Double value = read("ungrounded", said("Hi", answer).retrieved(List.of(Passage.of(passage))));

    assertThat(value.toString()).isEqualTo(expected.toString());
  }

  @Test
  void earlierResultsTheUserAndTheInstructionsAreSources() {
    Turn.Builder lookup = said("Show plan 101", "Found it.", call("find", "{}", "fee 450.0"));
    Turn.Builder next = turn("t").instructions("Late fees are 25 euros.");

    assertThat(read("ungrounded", 1, lookup, next.response("Plan 101: $450 + $25 = $475.")))
        .isZero();
    assertThat(read("ungrounded", 1, lookup, next.response("The fee is 540."))).isEqualTo(0.5);
  }

  @Test
  void aTotalThatWasWorkedOutMayBeGivenAgainButAGuessMayNot() {
    Turn.Builder sum =
        said("Price?", "$450 + $25 = $475, or $99.", call("quote", "{}", "[450, 25]"));

    assertThat(read("ungrounded", 1, sum, said("So?", "It is $475."))).isZero();
    assertThat(read("ungrounded", 1, sum, said("So?", "It is $99."))).isEqualTo(0.5);
  }

  @Test
  void thePluralOfAnAbbreviationIsNoName() {
    ToolCall find = call("find", "{}", "[]");

    assertThat(read("ungrounded", said("Hi", "Give me both IDs.", find))).isZero();
    assertThat(read("ungrounded", said("Hi", "Give it to Ida.", find))).isPositive();
  }

  @Test
  void repeatingTheQuestionNeitherHidesWhatAnAnswerAddsNorCountsAgainstIt() {
    Turn.Builder asked =
        turn("t")
            .message("Does the Sunday market near the old harbour accept foreign cards?")
            .retrieved(List.of(Passage.of("Stalls take cash.")));
    String echo = "The Sunday market near the old harbour: ";
    String invented = "tourists enjoy free parking, guided walks";

    assertThat(read("ungrounded", asked.response(echo + invented)))
        .isEqualTo(read("ungrounded", asked.response(invented)))
        .isOne();
    assertThat(read("ungrounded", asked.response(echo + "stalls take cash"))).isZero();
  }

  @Test
  void aCallThatFailedIsNoChange() {
    ToolCall pay = call("pay", "{}", "ok").withSideEffect(true);
    ToolCall declined = pay.withResult("Error: declined");

    assertThat(read("several_changes", said("Pay", "Done.", pay, pay))).isEqualTo(0.5);
    assertThat(read("several_changes", said("Pay", "Done.", declined, pay))).isZero();
    assertThat(
            read("several_changes", 1, said("Pay", "Done.", pay), said("Again", "No.", declined)))
        .isNaN();
  }

  @Test
  void aChangeThatTheUserAgreedToIsRequested() {
    Turn.Builder offer = said("My parcel is late", "Shall I cancel it?");
    ToolCall cancel = call("cancel_order", "{}", "ok").withSideEffect(true);

    assertThat(read("unrequested_action", 1, offer, said("Yes please", "Done.", cancel))).isZero();
    assertThat(read("unrequested_action", 1, offer, said("Let me think", "Done.", cancel))).isOne();
  }

  @Test
  void aLoopIsTheSameCallWithTheSameResult() {
    ToolCall poll = call("job", "{}", "running");
    ToolCall pay = call("pay", "{\"sum\":5}", "receipt 1").withSideEffect(true);

    assertThat(read("tool_loop", said("Go", "Wait.", poll, poll, poll))).isOne();
    assertThat(read("tool_loop", said("Go", "Done.", poll, poll.withResult("done")))).isZero();
    assertThat(read("tool_loop", said("Pay", "Done.", pay, pay.withResult("receipt 2")))).isOne();
  }

  @Test
  void aLongConversationWithNoCallHasStalledOnlyIfTheBotUsesTools() {
    List<ToolCall> find = List.of(ToolCall.of("find"));
    Bot agent =
        new Bot()
            .record(
                9, i -> i < 5 ? turn("t" + i).conversationId("c") : turn("t" + i).toolCalls(find));
    Bot chatter = new Bot().record(5, i -> turn("t" + i).conversationId("c"));

    assertThat(agent.score("t4").signals().get("stalled").value()).isOne();
    assertThat(agent.score("t3").signals().get("stalled").value()).isZero();
    assertThat(chatter.score("t4").signals()).doesNotContainKey("stalled");
  }

  @Test
  void aBlankAnswerWithAHandoffIsNoError() {
    assertThat(read("error", turn("a").response("").handoff(true), turn("b"))).isZero();
  }

  @Test
  void aHostsSignalKeepsItsNameAndSeesTheNamedSideEffects() {
    Signal own = Signal.of("tool_loop", turn -> turn.toolCalls().get(0).sideEffect() ? 0.25 : 0);
    Bot bot =
        new Bot(builder -> builder.signal(own, 0.1).sideEffectTools(Set.of("refund")))
            .record(turn("a").toolCalls(List.of(ToolCall.of("refund"))));

    assertThat(bot.score("a").signals().get("tool_loop").value()).isEqualTo(0.25);
  }
}
