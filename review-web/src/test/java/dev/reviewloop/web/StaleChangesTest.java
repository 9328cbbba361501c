package dev.reviewloop.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reviewloop.turn.Turn;
import dev.reviewloop.verdict.Category;
import dev.reviewloop.verdict.Review;
import dev.reviewloop.verdict.Verdict;
import org.junit.jupiter.api.Test;

/** A change that names a revision replaces nobody's work, and one that names none does. */
class StaleChangesTest extends ServletTest {
  private static final String DEE = "dee:curator";

  private String proposeCase() {
    send(ANA, claim(ANA) + "/verdict", WRONG).ok();
    JsonNode listed = send(CURATOR, "GET /api/review/eval-cases").ok().at("/items/0");
    assertThat(listed.get("revision").asInt()).isZero();
    return "/api/review/eval-cases/" + listed.get("id").asText();
  }

  @Test
  void aStaleEditOrDecisionIsRefusedWithTheCaseAsItIs() {
    turns(1);
    String patch = "PATCH " + proposeCase();
    String approval = "{'expectedOutput': 'Yes.', 'status': 'approved', 'revision': 0}";
    JsonNode approved = send(CURATOR, patch, approval).ok();

    Response stale = send(DEE, patch, "{'status': 'rejected', 'revision': 0}");

    assertThat(stale.refusal()).isEqualTo("409 changed");
    assertThat(stale.json().get("current")).isEqualTo(approved);
    assertThat(send(CURATOR, patch, approval).ok()).as("a repeat").isEqualTo(approved);
    assertThat(send(DEE, patch, "{'expectedOutput': 'No.'}").ok().get("revision").asInt())
        .isEqualTo(2);
  }

  @Test
  void aCaseWithNoInputIsNotApprovedUntilItHasOne() {
    loop.turns()
        .recordNow(Turn.builder().at(now.get().minusSeconds(3600)).response("Welcome!").build());
    String path = proposeCase();

    assertThat(send(CURATOR, "POST " + path + "/approve").refusal()).isEqualTo("400 input");
    assertThat(send(CURATOR, "PATCH " + path, "{'status': 'superseded'}").refusal())
        .isEqualTo("400 status");
    send(CURATOR, "PATCH " + path, "{'input': 'Hi', 'status': 'approved'}").ok();
    assertThat(send(CURATOR, "PATCH " + path, "{'input': ' '}").refusal()).isEqualTo("400 input");
  }

  @Test
  void aStaleGuidelineIsRefusedWithTheOneInForce() {
    String put = "PUT /api/review/guideline";
    JsonNode first = send(CURATOR, put, "{'text': 'Be exact.', 'revision': 0}").ok();

    Response stale = send(DEE, put, "{'text': 'Be kind.', 'revision': 0}");

    assertThat(stale.refusal()).isEqualTo("409 changed");
    assertThat(stale.json().get("current")).isEqualTo(first);
    assertThat(send(CURATOR, put, "{'text': 'Be exact.', 'revision': 0}").ok()).isEqualTo(first);
    assertThat(send(DEE, put, "{'text': 'Be kind.', 'version': 0}").ok().get("version").asInt())
        .isEqualTo(2);
  }

  @Test
  void aStaleLabelIsRefusedWithTheOtherAndItsLabeller() {
    turns(2);
    JsonNode item = send(ANA, "POST /api/intent-review/claim", "{}").ok().at("/groups/0/item");
    assertThat(send(BO, "POST /api/intent-review/claim", "{}").ok().at("/groups/0/item/id"))
        .isNotEqualTo(item.get("id"));
    String put = "PUT /api/intent-review/" + item.get("id").asText() + "/label";
    send(BO, put, "{'true_intent': 'booking'}").ok();

    Response stale = send(ANA, put, "{'true_intent': 'hours', 'revision': 0}");

    assertThat(stale.refusal()).isEqualTo("409 changed");
    assertThat(stale.json().at("/current/true_intent").asText()).isEqualTo("booking");
    assertThat(stale.json().at("/current/labelled_by").asText()).isEqualTo("bo");
  }

  @Test
  void aCorrectionThatComesAtTheLastMomentIsNotReplacedUnseen() {
    turns(1);
    send(ANA, claim(ANA) + "/verdict", WRONG).ok();
    String verdict = "PUT /api/review/verdicts/t0";

    watched.before("QueueStore.change", () -> loop.queue().correctToSkip("t0", "dee"));
    assertThat(send(ANA, verdict, CORRECT).status()).isEqualTo(403);

    watched.before(
        "QueueStore.change", () -> loop.queue().correct("t0", "dee", Verdict.of(Category.CORRECT)));
    assertThat(send(CURATOR, verdict + "?revision=2", WRONG).refusal())
        .isEqualTo("409 already_reviewed");

    assertThat(loop.queue().seatsOf("t0").get(0).reviews())
        .map(Review::reviewer)
        .containsExactly("ana", "dee", "dee");
  }

  @Test
  void aSettlementAndACorrectionOfTheSecondOpinionDoNotBothWin() {
    String settings = "{'values': {'secondOpinions': 1}, 'revision': 0}";
    send(ADMIN, "PUT /api/review/settings", settings).ok();
    turns(1);
    send(ANA, claim(ANA) + "/verdict", WRONG).ok();
    send(BO, claim(BO) + "/verdict", CORRECT).ok();
    watched.before("QueueStore.change", () -> loop.queue().correctToSkip("t0", "bo"));

    String settle = "POST /api/review/disagreements/t0/settle";

    assertThat(send(CURATOR, settle, "{'category': 'correct', 'revision': 2}").refusal())
        .isEqualTo("409 changed");
  }
}
