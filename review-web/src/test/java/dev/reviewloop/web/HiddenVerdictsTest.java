package dev.reviewloop.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reviewloop.eval.BotReply;
import dev.reviewloop.eval.EvalRequest;
import dev.reviewloop.verdict.Category;
import dev.reviewloop.verdict.Verdict;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What follows from a verdict does not give it away to someone who may still judge the turn. */
class HiddenVerdictsTest extends ServletTest {
  private static final String CASES = "/api/review/eval-cases";
  private static final Verdict ERROR = Verdict.of(Category.WRONG_INFORMATION).expected("No.");

  private void seat(int count) {
    turns(count);
    loop.queue().build();
  }

  private String spotCheck(String turnId) {
    loop.spotChecks().judge(turnId, "root", ERROR);
    return loop.spotChecks().ofTurn(turnId).get(0).evalCaseId().orElseThrow();
  }

  private List<String> listed(String caller, String query, int total) {
    JsonNode page = send(caller, "GET " + CASES + query).ok();
    assertThat(page.get("total").asInt()).isEqualTo(total);
    return page.findValuesAsText("turnId");
  }

  @Test
  void aSpotChecksCaseIsHiddenFromOthersUntilItsItemIsJudged() {
    seat(3);
    String path = CASES + "/" + spotCheck("t0");
    for (String turnId : List.of("t1", "t2")) {
      now.set(now.get().plusSeconds(1));
      loop.queue().submit(turnId, "ana", ERROR);
    }

    assertThat(listed(CURATOR, "?limit=1", 2)).containsExactly("t1");
    assertThat(listed(CURATOR, "?limit=1&offset=1", 2)).containsExactly("t2");
    assertThat(listed(CURATOR, "?status=approved", 0)).isEmpty();
    assertThat(send(CURATOR, "GET " + path).status()).isEqualTo(404);
    assertThat(send(CURATOR, "POST " + path + "/reject").status()).isEqualTo(404);
    assertThat(listed(ADMIN, "", 3)).containsExactly("t0", "t1", "t2");

    loop.queue().submit("t0", "ana", Verdict.of(Category.CORRECT));

    assertThat(listed(CURATOR, "", 3)).containsExactly("t0", "t1", "t2");
  }

  @Test
  void aHiddenVerdictMakesNoCaseAndSuggestsNothing() {
    seat(1);
    loop.spotChecks().judge("t0", "root", Verdict.of(Category.WRONG_INFORMATION).note("Secret"));
    String proposal = "{'turnId': 't0'}";

    assertThat(send(CURATOR, "POST " + CASES, proposal).refusal()).isEqualTo("409 no_verdict");
    send(ADMIN, "POST " + CASES, proposal).ok();
    assertThat(listed(CURATOR, "", 0)).isEmpty();

    loop.spotChecks().judge("t0", "cy", ERROR);
    String own = send(CURATOR, "POST " + CASES, proposal).ok().get("id").asText();

    assertThat(send(CURATOR, "GET " + CASES + "/" + own + "/suggestions").ok().toString())
        .doesNotContain("Secret", "t0");
  }

  @Test
  void aRunLeavesOutAHiddenCase() throws Exception {
    seat(1);
    loop.evals().approve(spotCheck("t0"), "root");
    loop.evalRuns().run("main", EvalRequest.builder((asked, tools) -> BotReply.of("Yes.")).build());
    String results = "GET /api/review/eval-results?run=main";

    assertThat(send(CURATOR, results).ok().at("/items/0/case").isNull()).isTrue();
    assertThat(send(ADMIN, results).ok().at("/items/0/case/turnId").asText()).isEqualTo("t0");
  }
}
