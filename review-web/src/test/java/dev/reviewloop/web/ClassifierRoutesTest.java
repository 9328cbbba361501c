package dev.reviewloop.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reviewloop.meaning.Example;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ClassifierRoutesTest extends ServletTest {
  private static final List<Example> SEEDS =
      List.of(
          new Example("private opening hours", "hours"), new Example("private table", "booking"));

  @Test
  void anAdminCalibratesRollsBackAndActivatesAndAViewerSeesNoText() {
    classifiers.train(SEEDS);
    classifiers.train(SEEDS);

    assertThat(
            send(ADMIN, "POST /api/classifiers/2/calibrate", "{'precision': 0.9}")
                .ok()
                .get("status")
                .asText())
        .isEqualTo("too_few_labels");
    assertThat(send("vi:viewer", "GET /api/classifiers").ok().toString())
        .contains("\"target\":0.9")
        .doesNotContain("private");
    assertThat(send(ADMIN, "POST /api/classifiers/rollback").ok().get("version").asInt()).isOne();
    assertThat(send(ADMIN, "POST /api/classifiers/2/activate").ok().get("status").asText())
        .isEqualTo("active");
    assertThat(
            send(ADMIN, "POST /api/classifiers/reseed", "{'force': true}")
                .ok()
                .get("outcome")
                .asText())
        .isEqualTo("nothing_new");
    assertThat(send(ANA, "GET /api/classifiers/intents").ok())
        .isEqualTo(json("{'intents': ['booking', 'hours']}"));
  }

  @Test
  void aRollbackOrActivationThatNamesTheActiveVersionHappensOnceAndNeverToAnother() {
    for (int i = 0; i < 3; i++) {
      classifiers.train(SEEDS);
    }
    String rollback = "POST /api/classifiers/rollback?active=3";

    assertThat(send(ADMIN, rollback).ok().get("version").asInt()).isEqualTo(2);
    assertThat(send(ADMIN, rollback).ok().get("version").asInt()).as("a repeat").isEqualTo(2);
    assertThat(send(ADMIN, "POST /api/classifiers/1/activate?active=3").refusal())
        .isEqualTo("409 changed");
    send(ADMIN, "POST /api/classifiers/2/activate?active=3").ok();
    classifiers.train(SEEDS);
    assertThat(send(ADMIN, rollback).json().at("/current/version").asInt()).isEqualTo(4);
    assertThat(classifiers.active().orElseThrow().number()).isEqualTo(4);
  }

  @Test
  void anotherTenantsVersionsAreOutOfReachAndBadInputIsNamed() {
    classifiers.train(SEEDS);

    assertThat(send("root:admin:shop", "GET /api/classifiers").ok().get("versions")).isEmpty();
    assertThat(send("root:admin:shop", "POST /api/classifiers/1/activate").status()).isEqualTo(404);
    assertThat(send(ADMIN, "POST /api/classifiers/1/calibrate", "{'precision': 90}").refusal())
        .isEqualTo("400 precision");
    assertThat(send(ADMIN, "POST /api/classifiers/rollback").status()).isEqualTo(409);
  }

  @ParameterizedTest
  @ValueSource(strings = {"rollback", "1/activate"})
  void aVersionThatIsTrainedAtTheLastMomentIsNotReplacedUnseen(String move) {
    classifiers.train(SEEDS);
    classifiers.train(SEEDS);
    watched.before("DocumentStore.activate", () -> classifiers.train(SEEDS));

    assertThat(send(ADMIN, "POST /api/classifiers/" + move + "?active=2").refusal())
        .isEqualTo("409 changed");
    assertThat(classifiers.active().orElseThrow().number()).isEqualTo(3);
  }

  @Test
  void aRollbackThatNamesNoVersionGoesOneStepBackFromTheNewest() {
    classifiers.train(SEEDS);
    classifiers.train(SEEDS);
    watched.before("DocumentStore.activate", () -> classifiers.train(SEEDS));

    assertThat(classifiers.rollback().number()).isEqualTo(2);
  }
}
