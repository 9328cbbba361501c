package dev.reviewloop.release;

/** The sample of 0.1.0. */
class FirstReleaseDataTest extends ReleaseDataSuite {
  FirstReleaseDataTest() {
    super("0.1.0");
  }
}
