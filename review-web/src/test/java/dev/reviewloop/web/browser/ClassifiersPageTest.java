package dev.reviewloop.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reviewloop.intent.ClassifierVersion;
import dev.reviewloop.meaning.Example;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class ClassifiersPageTest extends InBrowser {
  private static final List<Example> SEEDS =
      List.of(
          new Example("when do you open", "hours"), new Example("book a table", "<mark>booking"));

  @Test
  void showsThresholdsAndRollsBack() {
    classifiers.train(SEEDS);
    classifiers.train(SEEDS);
    classifiers.calibrate(2, 0.9, bookings());

    tab.open("classifiers");
    assertThat(tab.text("#calibration tbody")).containsPattern("<mark>booking Ready 80 0.00 100%");

    tab.click("Roll back");
    assertThat(classifiers.active().map(ClassifierVersion::number)).contains(1);
    tab.click("Calibrate");
    assertThat(tab.text("#calibration")).contains("Too few labels");
  }

  @Test
  @Tag("slow")
  void aWeakerCalibrationWaitsToBeAskedForAndCanBeTakenBack() {
    classifiers.train(SEEDS);
    classifiers.calibrate(1, 0.9, bookings());
    tab.open("classifiers");

    tab.click("Calibrate");
    assertThat(tab.text("#result")).contains("Not replaced", "1 ready intent from 80 labels");
    assertThat(classifiers.readyFrom("<mark>booking")).isPresent();
    tab.click("Use the new ones anyway");
    assertThat(classifiers.readyFrom("<mark>booking")).isEmpty();
    tab.find("#calibrations summary").click();
    tab.click("Use these");
    assertThat(classifiers.readyFrom("<mark>booking")).isPresent();
  }

  @Test
  @Tag("slow")
  void neitherALostReplyNorAStalePageRollsBackASecondVersion() {
    IntStream.range(0, 3).forEach(i -> classifiers.train(SEEDS));
    tab.open("classifiers");

    lostReplies = "/rollback";
    tab.click("Roll back");
    lostReplies = null;
    tab.click("Try again");
    assertThat(tab.text("#result")).contains("Version 2 is active");

    classifiers.train(SEEDS);
    tab.click("Roll back");
    assertThat(tab.text("#result")).contains("Someone activated version 4");
    assertThat(classifiers.active().map(ClassifierVersion::number)).contains(4);
  }

  @Test
  void itCountsWaitingLabelsAndTellsWhatBecameOfAVersion() {
    classifiers.train(SEEDS);
    record(turn("t").intent("menu").error(true));
    tab.open("intents");
    tab.press("n");
    tab.press("1");
    tab.open("classifiers");
    assertThat(tab.text("#waiting-labels")).startsWith("1 new label waits");

    tab.click("Reseed now");
    assertThat(tab.text("#result")).contains("Version 2 is a candidate");
    tab.click("Activate");
    assertThat(tab.text("tbody tr")).contains("An admin activated it").doesNotContain("candidate");
    tab.click("Roll back");
    assertThat(tab.text("#waiting-labels")).contains("0 new labels", "Left out: 1 label");
  }

  private static List<Example> bookings() {
    return IntStream.range(0, 80)
        .mapToObj(i -> new Example("book a table for " + i, "<mark>booking"))
        .toList();
  }

  @Test
  void theClassifiersIntentsCanBeChosenAsLabels() {
    classifiers.train(SEEDS);
    record(turn("t").intent("menu").error(true));

    tab.open("intents");
    tab.press("n");

    assertThat(tab.texts("#intent-results li")).containsExactly("<mark>booking", "hours", "menu");
  }

  @Test
  void withNoClassifierThePageSaysHowToMakeOne() {
    tab.open("classifiers");

    assertThat(tab.text(".empty")).contains("intents train");
  }
}
