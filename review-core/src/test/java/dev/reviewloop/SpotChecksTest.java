package dev.reviewloop;

import static dev.reviewloop.Bot.turn;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.tuple;

import dev.reviewloop.eval.EvalCase;
import dev.reviewloop.internal.reviewing.TenantSpotChecks;
import dev.reviewloop.label.IntentQuery;
import dev.reviewloop.limit.Page;
import dev.reviewloop.report.Report;
import dev.reviewloop.store.Store;
import dev.reviewloop.store.StoreException;
import dev.reviewloop.verdict.Category;
import dev.reviewloop.verdict.Resolution;
import dev.reviewloop.verdict.Review;
import dev.reviewloop.verdict.SpotChecks;
import dev.reviewloop.verdict.Verdict;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SpotChecksTest {
  private static final Verdict WRONG = Verdict.of(Category.WRONG_INFORMATION).expected("At nine.");
  private static final Verdict CORRECT = Verdict.of(Category.CORRECT);

  private final Bot bot =
      new Bot(builder -> builder.redactor(given -> given.text().replace("Kim", "[x]")));
  private final SpotChecks checks = bot.loop.spotChecks();

  @BeforeEach
  void record() {
    bot.record(3, i -> turn("t" + i).conversationId("c").at(Bot.MORNING.plusSeconds(i)));
  }

  @AfterEach
  void close() {
    bot.close();
  }

  private List<EvalCase> cases() {
    return bot.loop.evals().list(Page.first(9)).items();
  }

  private Optional<String> label() {
    return bot
        .loop
        .intents()
        .list(IntentQuery.builder().labelled(true).build(), Page.first(9))
        .items()
        .stream()
        .flatMap(item -> item.trueIntent().stream())
        .findFirst();
  }

  @Test
  void theyChangeNoDrawRateOrLift() {
    try (Bot plain = new Bot();
        Bot checked = new Bot()) {
      Stream.of(plain, checked)
          .forEach(each -> each.record(200, i -> turn("t" + i).conversationId("c" + i)));
      IntStream.range(0, 100).forEach(i -> checked.loop.spotChecks().judge("t" + i, "cy", WRONG));
      assertThat(checked.build(7).items()).isEqualTo(plain.build(7).items());
      for (int i = 100; i < 200; i++) {
        checked.loop.spotChecks().judge("t" + i, "cy", WRONG);
        checked.loop.spotChecks().resolve("c" + i, Resolution.of(false, "cy"));
      }

      assertThat(checked.reviewAll()).hasSize(60).isEqualTo(plain.reviewAll());

      Report report = checked.loop.reports().latest();
      assertThat(report.errorRate())
          .isPresent()
          .isEqualTo(plain.loop.reports().latest().errorRate());
      assertThat(report.slices()).isEqualTo(plain.loop.reports().latest().slices());
    }
  }

  @Test
  void aVerdictProposesARedactedCaseThatFollowsItsCorrections() {
    checks.judge("t1", "ana", WRONG.expected("Ask Kim.").note("Kim rang"));
    EvalCase proposed = cases().get(0);
    assertThat(proposed.expectedOutput()).isEqualTo("Ask [x].");
    assertThat(proposed.earlierTurns()).hasSize(1);
    assertThat(checks.ofTurn("t1").get(0).verdict().flatMap(Verdict::note)).contains("[x] rang");

    checks.judge("t1", "bo", Verdict.of(Category.IMPROPER_REFUSAL).expected("Ask Kim."), 1);
    assertThat(cases())
        .extracting(EvalCase::id, EvalCase::category)
        .containsExactly(tuple(proposed.id(), Category.IMPROPER_REFUSAL));

    assertThat(checks.withdraw("t1", "bo", 2)).isTrue();
    assertThat(checks.withdraw("t1", "bo", 2)).isFalse();
    assertThat(bot.loop.evals().find(proposed.id()).orElseThrow().status())
        .isEqualTo(EvalCase.Status.SUPERSEDED);
    assertThat(checks.ofTurn("t1")).extracting(Review::reviewer).containsExactly("ana", "bo", "bo");
  }

  @Test
  void aCaseThatTheQueueProposedIsNotProposedAgain() {
    String id = bot.build(1).items().get(0).turnId();
    bot.queue.submit(id, "ana", WRONG);

    assertThat(checks.judge(id, "ana", WRONG)).isTrue();

    assertThat(cases()).hasSize(1);
  }

  @Test
  void aRetryIsHarmlessAndAStaleChangeIsRefused() {
    Resolution open = Resolution.of(false, "ana").note("Kim left").tags(List.of("b", "a"));
    assertThat(checks.judge("t0", "ana", WRONG, 0) && checks.resolve("c", open, 0)).isTrue();
    assertThatExceptionOfType(ConcurrentModificationException.class)
        .isThrownBy(() -> checks.judge("t0", "bo", CORRECT, 0));
    assertThatExceptionOfType(ConcurrentModificationException.class)
        .isThrownBy(() -> checks.resolve("c", Resolution.of(true, "bo"), 0));
    assertThat(
            checks.judge("t0", "bo", CORRECT, 1) && checks.resolve("c", Resolution.of(true, "bo")))
        .isTrue();

    assertThat(checks.judge("t0", "ana", WRONG, 0)).isFalse();
    assertThat(checks.resolve("c", open.tags(List.of("A", "B")), 0)).isFalse();

    assertThat(checks.ofTurn("t0")).extracting(Review::reviewer).containsExactly("ana", "bo");
    assertThat(checks.ofConversation("c"))
        .containsExactly(
            open.note("[x] left").at(bot.now()), Resolution.of(true, "bo").at(bot.now()));
  }

  @Test
  void aLabelStandsWhileEitherKindOfVerdictGivesIt() {
    String id = bot.build(1).items().get(0).turnId();
    bot.queue.submit(id, "ana", WRONG.trueIntent("hours"));
    checks.judge(id, "bo", WRONG.trueIntent("menu"));
    bot.queue.correct(id, "ana", WRONG.trueIntent("hours").note("Still so"));
    assertThat(label()).contains("menu");

    checks.withdraw(id, "bo", 1);
    assertThat(label()).contains("hours");

    bot.queue.correct(id, "ana", CORRECT);
    assertThat(label()).isEmpty();
  }

  @Test
  void everyHistoryIsVisitedWithTodaysTags() {
    bot.record(501, i -> turn("u" + i));
    IntStream.range(0, 501)
        .forEach(i -> checks.judge("u" + i, "ana", CORRECT.tags(List.of("old"))));
    checks.resolve("c", Resolution.of(true, "ana").tags(List.of("OLD")));
    bot.loop.tags().edit("old", bot.loop.tags().find("old").orElseThrow().revision(), "new", "");

    List<String> tags = new ArrayList<>();
    var all = (TenantSpotChecks) checks;
    all.forEachTurn((id, history) -> tags.addAll(history.get(0).verdict().orElseThrow().tags()));
    all.forEachConversation((id, history) -> tags.addAll(history.get(0).tags()));

    assertThat(tags).hasSize(502).containsOnly("new");
  }

  @Test
  void whatIsNotStoredCannotBeJudged() {
    bot.loop.privacy().eraseConversation("c");

    assertThatIllegalArgumentException()
        .isThrownBy(() -> checks.judge("t0", "ana", WRONG))
        .withMessageContaining("names no turn");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> checks.resolve("c", Resolution.of(true, "ana")))
        .withMessageContaining("names no conversation");
  }

  @Test
  void aStoreWithoutTheCapabilityHasNoneAndSaysWhy() {
    Store inner = Store.inMemory();
    InvocationHandler lacking =
        (proxy, method, arguments) ->
            method.getName().equals("capability")
                ? Optional.empty()
                : method.invoke(inner, arguments);
    Store old =
        (Store)
            Proxy.newProxyInstance(
                Store.class.getClassLoader(), new Class<?>[] {Store.class}, lacking);
    try (Bot other = new Bot(builder -> builder.store(old))) {
      assertThat(other.loop.spotChecks().ofTurn("t0")).isEmpty();
      assertThatExceptionOfType(StoreException.class)
          .isThrownBy(() -> other.loop.spotChecks().judge("t0", "ana", WRONG))
          .withMessageContaining("SpotCheckStore");
    }
  }
}
