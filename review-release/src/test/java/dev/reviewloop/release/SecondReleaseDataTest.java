package dev.reviewloop.release;

import static dev.reviewloop.release.SampleAgent.TURNS_A_DAY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.reviewloop.Tenant;
import dev.reviewloop.assessment.Assessment;
import dev.reviewloop.eval.CheckResult;
import dev.reviewloop.eval.EvalCase;
import dev.reviewloop.eval.EvalResult;
import dev.reviewloop.eval.EvalRun;
import dev.reviewloop.incident.Incident;
import dev.reviewloop.intent.Calibration;
import dev.reviewloop.intent.ClassifierVersion;
import dev.reviewloop.judge.JudgeProgress;
import dev.reviewloop.judge.JudgeVersion;
import dev.reviewloop.limit.Page;
import dev.reviewloop.queue.Seat;
import dev.reviewloop.report.FailureMode;
import dev.reviewloop.report.Report;
import dev.reviewloop.report.Traffic;
import dev.reviewloop.search.FoundTurns;
import dev.reviewloop.search.TurnFilter;
import dev.reviewloop.settings.SettingsVersion;
import dev.reviewloop.turn.Thumb;
import dev.reviewloop.turn.Turn;
import dev.reviewloop.verdict.Category;
import dev.reviewloop.verdict.Resolution;
import dev.reviewloop.verdict.Review;
import dev.reviewloop.verdict.Tag;
import dev.reviewloop.verdict.Verdict;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The sample of 0.2.0, with the kinds of data that it added. */
class SecondReleaseDataTest extends ReleaseDataSuite {
  private SampleAgent agent;
  private Tenant tenant;

  SecondReleaseDataTest() {
    super("0.2.0");
  }

  @BeforeEach
  void openTheAgent() {
    agent = new SampleAgent(shop);
    tenant = agent.tenant;
  }

  @Test
  void turnsKeepTheirInstructionsToolsAndCosts() {
    agent.record(2);
    for (int day = 0; day <= 2; day++) {
      for (int number = 0; number < TURNS_A_DAY; number++) {
        Turn turn = SampleAgent.turn(day, number);
        Thumb thumb = turn.id().equals("d1-t5") ? Thumb.DOWN : null;
        assertThat(tenant.turns().find(turn.id()))
            .contains(turn.toBuilder().feedback(thumb).build());
      }
    }
  }

  @Test
  void theSettingsAreInForceAndKeepTheirHistory() {
    assertThat(tenant.settings().history(Page.first(9)).items())
        .extracting(SettingsVersion::version, SettingsVersion::publishedBy)
        .containsExactly(tuple(2, Optional.of("admin")), tuple(1, Optional.of("founder")));
    assertThat(tenant.settings().current().json()).isEqualTo(SampleAgent.SETTINGS);
    assertThat(tenant.queue().settings().secondOpinions()).isEqualTo(1);
    assertThat(tenant.settings().publish("{}", 2, "newcomer").version()).isEqualTo(3);
  }

  @Test
  void verdictsKeepTheirNotesTagsAndSettlements() {
    List<Seat> seats = tenant.queue().find(FIRST_DAY).orElseThrow().seats();
    assertThat(seats.stream().flatMap(seat -> seat.verdict().stream())).contains(SampleAgent.ERROR);
    assertThat(seats.stream().flatMap(seat -> seat.reviews().stream()).filter(Review::settlement))
        .extracting(Review::reviewer)
        .containsExactly("curator");
    assertThat(tenant.queue().disagreements(Page.first(9)).items()).isEmpty();
    Report report = tenant.reports().between(FIRST_DAY, FIRST_DAY);
    assertThat(report.agreement().pairs()).isEqualTo(1);
    assertThat(report.assistedErrorRate()).isPresent();
  }

  @Test
  void theTagKeepsItsFormerNameAndItsErrorsUnderANewOne() {
    Tag tag = tenant.tags().find("late").orElseThrow();
    assertThat(tenant.tags().list())
        .extracting(Tag::name, Tag::description, Tag::revision, Tag::formerNames)
        .containsExactly(tuple("wrong date", "A date that no tool gave.", 3, List.of("late")));
    tenant.tags().edit(tag.name(), tag.revision(), "made-up date", tag.description());
    assertThat(tenant.insights().failureModes(FIRST_DAY, FIRST_DAY))
        .filteredOn(mode -> mode.kind() == FailureMode.Kind.TAG)
        .extracting(FailureMode::name, FailureMode::errors)
        .containsExactly(tuple("made-up date", 1L));
  }

  @Test
  void theTrafficCountsOutlastTheirTurnsAndGoOn() {
    tenant.privacy().eraseConversation("d0-c0");
    Traffic.Counts first = tenant.insights().traffic(FIRST_DAY, FIRST_DAY).total();
    assertThat(first.turns()).isEqualTo(TURNS_A_DAY + 1);
    assertThat(first.handoffs()).isEqualTo(1);
    assertThat(first.inputTokens()).isEqualTo(100 * first.turns());
    assertThat(first.outputTokens()).isEqualTo(10 * first.turns());
    assertThat(first.medianLatencyMs().orElseThrow()).isBetween(240L, 260L);
    assertThat(tenant.queue().waiting().total())
        .as("a day and four chats")
        .isEqualTo(TURNS_A_DAY + 4);
    assertThat(agent.build().turns()).isEqualTo(TURNS_A_DAY + 4);
    assertThat(tenant.insights().traffic(FIRST_DAY, FIRST_DAY.plusDays(1)).total().turns())
        .isEqualTo(2 * TURNS_A_DAY + 5);
  }

  @Test
  void assessmentsKeepEveryFieldAndTakeMore() {
    assertThat(tenant.assessments().ofTurn("d0-t1")).contains(SampleAgent.ASSESSMENT);
    assertThat(tenant.assessments().add(Assessment.of("d0-t2", "tone", 0))).isTrue();
    assertThat(tenant.assessments().remove("tone")).isEqualTo(2);
  }

  @Test
  void theJudgeKeepsItsVersionsAndResumesWhereItStopped() throws InterruptedException {
    assertThat(agent.judges.names()).containsExactly("judge");
    assertThat(agent.judges.versions("judge"))
        .extracting(JudgeVersion::instructions, JudgeVersion::model, JudgeVersion::active)
        .containsExactlyInAnyOrder(
            tuple("Check dates.", "doubter", true),
            tuple("Check dates against tools.", "doubter", false));
    assertThat(tenant.assessments().ofTurn("d0-t2"))
        .extracting(Assessment::value, Assessment::reason, Assessment::tokens)
        .containsExactly(tuple(0.625, Optional.of("No source gives the date."), 100L));
    JudgeProgress stored = agent.judges.progress("judge");
    int examples = agent.judges.active("judge").orElseThrow().examples().size();
    assertThat(examples).isPositive();
    assertThat(stored.judged()).isEqualTo(TURNS_A_DAY + 1 - examples);

    assertThat(agent.judges.run("judge").totalCalls() - stored.totalCalls())
        .isEqualTo(TURNS_A_DAY + 4);
    agent.judges.activate("judge", 2, 1);
    assertThat(agent.judges.active("judge").map(JudgeVersion::number)).contains(2);
  }

  @Test
  void spotChecksKeepTheirHistoryAndCanBeChanged() {
    Verdict correct = Verdict.of(Category.CORRECT);
    assertThat(tenant.spotChecks().ofTurn("d1-t2"))
        .extracting(review -> review.verdict().orElseThrow())
        .containsExactly(correct, correct.note("The date is the tool's."));
    assertThat(tenant.spotChecks().ofConversation("d1-c1"))
        .extracting(Resolution::resolved, Resolution::reviewer, Resolution::tags, Resolution::note)
        .containsExactly(tuple(false, "curator", List.of("wrong date"), Optional.of("Gave up.")));
    assertThat(tenant.spotChecks().withdraw("d1-t2", "curator", 2)).isTrue();
    assertThat(tenant.spotChecks().resolve("d1-c1", Resolution.of(true, "newcomer"), 1)).isTrue();
  }

  @Test
  void theCuratedCaseKeepsItsChecksAndItsRunsCompareWithANewOne() throws InterruptedException {
    EvalCase curated = tenant.evals().runnable().findFirst().orElseThrow();
    assertThat(curated.checks()).isEqualTo(SampleAgent.CHECKS);
    assertThat(curated.mustPass()).isTrue();
    assertThat(curated.tags()).containsExactly("wrong date");
    assertThat(curated.instructions()).contains(SampleAgent.INSTRUCTIONS);
    assertThat(curated.toolCalls()).containsExactly(SampleAgent.LOOK_UP);

    EvalRun before = tenant.evalRuns().find("before").orElseThrow();
    assertThat(before)
        .extracting(EvalRun::target, EvalRun::failed, EvalRun::results, EvalRun::inputTokens)
        .containsExactly("The shop's bot", 1, 2, 60L);
    List<EvalResult> after = tenant.evalRuns().results("after", curated.id());
    assertThat(after)
        .extracting(EvalResult::outcome, EvalResult::overruledBy)
        .containsExactly(
            tuple(EvalResult.Outcome.PASSED, Optional.empty()),
            tuple(EvalResult.Outcome.FAILED, Optional.of("curator")));
    assertThat(after.get(0).answer()).contains("It arrives tomorrow.");
    assertThat(after.get(0).toolCalls()).containsExactly(SampleAgent.LOOK_UP);
    assertThat(after.get(0).checks())
        .hasSize(SampleAgent.CHECKS.size() + 1)
        .extracting(CheckResult::outcome)
        .containsOnly(CheckResult.Outcome.PASSED);

    agent.run("new", "It arrives tomorrow.");
    assertThat(tenant.evalRuns().compare("before", "new").cases())
        .extracting(pair -> pair.change().key())
        .containsExactly("fixed");
  }

  @Test
  void theIndexFindsStoredWordsAndTakesMore() {
    TurnFilter filter = TurnFilter.builder().text("arrives in 37 days").build();
    FoundTurns found = tenant.search().turns(filter, 9);
    assertThat(found.unindexed()).isZero();
    assertThat(found.items())
        .extracting(each -> each.turn().id())
        .containsExactly("d1-t37", "d0-t37");
    agent.record(2);
    tenant.search().index();
    assertThat(tenant.search().turns(filter, 9).items()).hasSize(3);
  }

  @Test
  void theIncidentKeepsItsFilterAndAddedSeats() {
    Incident incident = tenant.incidents().find(1).orElseThrow();
    assertThat(incident.request().filter())
        .contains(TurnFilter.builder().promptVersion("p1").handoff(false).build());
    assertThat(incident.turns()).isEqualTo(TURNS_A_DAY - 1);
    assertThat(incident.addedSeats()).isEqualTo(2);
    assertThat(tenant.incidents().addSeats(1, 1, 2, "newcomer").map(Incident::addedSeats))
        .contains(3);
  }

  @Test
  void classifiersKeepTheirRollbackCalibrationsAndWaitingLabel() {
    assertThat(agent.classifiers.versions())
        .extracting(ClassifierVersion::status)
        .containsExactly(ClassifierVersion.Status.ROLLED_BACK, ClassifierVersion.Status.ACTIVE);
    assertThat(agent.classifiers.calibrations(1))
        .extracting(Calibration::target, Calibration::isInUse)
        .containsExactlyInAnyOrder(tuple(0.9, true), tuple(0.8, false));
    assertThat(agent.classifiers.waitingLabels().fresh()).isEqualTo(1);
    agent.classifiers.activate(2, 1);
    assertThat(agent.classifiers.live().classify("can I return it").intent()).isEqualTo("returns");
  }

  @Test
  void aLabellersHoldKeepsOthersOutUntilItEnds() {
    try (var sameDay = new SampleShop(database, 1)) {
      assertThat(
              sameDay
                  .loop
                  .tenant(SampleAgent.TENANT)
                  .intents()
                  .claim("newcomer", List.of())
                  .groups())
          .isEmpty();
    }
    assertThat(tenant.intents().claim("newcomer", List.of()).groups()).hasSize(1);
  }

  @Test
  void theOpenQuestionTakesItsAnswerAndTheTreeRollsBack() {
    assertThat(agent.say("come and get it")).isEqualTo("We will collect the soup of order 12345.");
    assertThat(agent.trees.previous()).hasValue(3);
    agent.trees.rollBack(1);
    assertThat(agent.say("Send it back")).isEqualTo("Which order (3)?");
  }

  @Test
  void anErasedConversationStaysErasedAndAPurgedUserCanBe() {
    Turn again =
        SampleAgent.turn(2, 0).toBuilder()
            .conversationId("erased-c")
            .at(SampleShop.FIRST_MORNING)
            .build();
    assertThat(tenant.turns().recordAll(List.of(again)).stored()).isZero();
    assertThat(tenant.turns().find("recent")).isPresent();
    tenant.privacy().eraseUser("visitor");
    assertThat(tenant.turns().find("recent")).isEmpty();
  }

  @Test
  void aLakesTenantStillDrawsNothingFromTheDatabase() {
    Tenant lake = loop.tenant(SampleAgent.LAKE_TENANT);
    lake.turns().recordNow(SampleShop.turn(2, 0));
    assertThat(lake.queue().build().seats()).isEmpty();
  }
}
