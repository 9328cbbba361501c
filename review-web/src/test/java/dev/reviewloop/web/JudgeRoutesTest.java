package dev.reviewloop.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reviewloop.judge.Judges;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class JudgeRoutesTest extends ServletTest {
  private static final String ACTIVATE = "POST /api/judges/activate";

  @BeforeEach
  void threeVersionsAndARun() throws InterruptedException {
    Judges judges =
        Judges.builder(loop).llm(new FixedModel("small", "{'chanceOfError': 1}")).build();
    for (String instructions : new String[] {"", "Two", "Three"}) {
      judges.tryVersion("judge", "small", instructions);
    }
    turns(2);
    judges.run("judge");
  }

  @Test
  void aCuratorSeesTheirOwnTenantsJudgesAndNoText() {
    assertThat(send(CURATOR, "GET /api/judges").ok().toString())
        .contains("\"judged\":2", "Three")
        .doesNotContain("private");
    assertThat(send("root:admin:shop", "GET /api/judges").ok()).isEqualTo(json("{'judges': []}"));
    assertThat(send("root:admin:shop", ACTIVATE, "{'name': 'judge', 'version': 1}").status())
        .isEqualTo(404);
  }

  @Test
  void anActivationMayBeRepeatedButDoesNotUndoAColleaguesUnseen() {
    String second = "{'name': 'judge', 'version': 2, 'replaces': 1}";

    send(ADMIN, ACTIVATE, second).ok();

    assertThat(send(ADMIN, ACTIVATE, second).ok().at("/judges/0/versions/1/active").asBoolean())
        .isTrue();
    assertThat(send(ADMIN, ACTIVATE, "{'name': 'judge', 'version': 3, 'replaces': 1}").refusal())
        .isEqualTo("409 changed");
    assertThat(send(ADMIN, ACTIVATE, "{'name': 'judge'}").refusal()).isEqualTo("400 version");
  }

  @Test
  void ofTwoActivationsAtOnceOneIsRefused() {
    watched.before(
        "DocumentStore.activate", () -> Judges.builder(loop).build().activate("judge", 2));

    assertThat(send(ADMIN, ACTIVATE, "{'name': 'judge', 'version': 3, 'replaces': 1}").refusal())
        .isEqualTo("409 changed");
  }
}
