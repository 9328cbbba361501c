package dev.reviewloop.examples.browser;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.reviewloop.ReviewLoop;
import dev.reviewloop.cli.Main;
import dev.reviewloop.jdbc.JdbcStore;
import dev.reviewloop.queue.BuildRequest;
import dev.reviewloop.queue.QueueItem;
import dev.reviewloop.store.Store;
import dev.reviewloop.turn.Turn;
import dev.reviewloop.verdict.Category;
import dev.reviewloop.verdict.Verdict;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PipedReader;
import java.io.PipedWriter;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.time.Instant;
import java.time.InstantSource;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;

/**
 * In the console that the command line serves, a curator goes from the dashboard's top failure mode
 * to an example, to similar conversations, to a verdict and to its eval case.
 */
class FixFirstTest {
  private static final InstantSource CLOCK =
      InstantSource.fixed(Instant.parse("2026-03-04T12:00:00Z"));
  private static final String BETTER = "That did not work, so I am passing you to a colleague.";

  private final ChromeDriver browser = Chromium.open();
  private final ExecutorService server = Executors.newSingleThreadExecutor();

  @AfterEach
  void stop() throws InterruptedException {
    browser.quit();
    server.shutdownNow();
    assertThat(server.awaitTermination(60, TimeUnit.SECONDS)).isTrue();
  }

  @Test
  @Tag("slow")
  void onTheDemo() throws IOException {
    signIn("demo");

    fixFirst();
  }

  @Test
  void onAnAgentsRuns(@TempDir Path folder) throws IOException {
    String db = folder.resolve("review.db").toString();
    var printed = new StringWriter();
    var out = new PrintWriter(printed, true);
    String log = AirlineRuns.log(folder).toString();
    int code = Main.run(out, out, CLOCK, "import", log, "--format", "openai", "--db", db);
    assertThat(code).as(printed.toString()).isZero();
    reviewTheQueue(db);
    signIn("serve", "--db", db);

    fixFirst();
  }

  /** A rule stands in for the reviewers: an answer is wrong if one of its tool calls failed. */
  private static void reviewTheQueue(String db) {
    Store store = JdbcStore.sqlite(Path.of(db));
    try (var loop = ReviewLoop.builder().store(store).clock(CLOCK).build()) {
      for (QueueItem item : loop.queue().build(BuildRequest.builder().seed(1L).build()).items()) {
        Turn turn = store.turns(loop.name()).find(item.turnId()).orElseThrow();
        boolean failed =
            turn.toolCalls().stream().anyMatch(call -> call.result().startsWith("Error"));
        loop.queue()
            .submit(
                turn.id(),
                "a rule",
                Verdict.of(failed ? Category.IMPROPER_TOOL_ACTION : Category.CORRECT));
      }
    }
  }

  private void fixFirst() {
    find("#pages a[href='#/dashboard']").click();
    WebElement top = find("#fix-first tbody tr");
    assertThat(top.findElement(By.cssSelector(".figure")).getText()).matches("\\S+\n\\S+ to \\S+");
    top.findElement(By.tagName("a")).click();

    String example = read(find(".hit"));
    assertThat(find(".answer-card .history").getText()).containsAnyOf("information", "Improper");

    find(".similar").click();
    find("main:has(.hit):not(:has(.hit[data-id='" + example + "'])):not(:has([aria-busy=true]))");
    String similar = read(find(".hit"));
    assertThat(similar).isNotEqualTo(example);

    find(".answer-card button[value=wrong_information]").click();
    find("#correction").sendKeys(Keys.chord(Keys.CONTROL, "a"), BETTER);
    find("#correction").sendKeys(Keys.chord(Keys.CONTROL, Keys.ENTER));
    assertThat(find(".answer-card .saved:not(:empty)").getText()).contains("eval case is proposed");
    String message = find(".hit[aria-current] .said").getText();

    browser.findElement(By.linkText("Open its eval case")).click();
    assertThat(find("#case-expected").getDomProperty("value")).isEqualTo(BETTER);
    assertThat(find("#case-input").getDomProperty("value")).containsIgnoringWhitespaces(message);
  }

  /** Opens a turn of the list, and returns its id. */
  private String read(WebElement hit) {
    String id = requireNonNull(hit.getDomAttribute("data-id"));
    hit.click();
    find("[data-turn='" + id + "'][aria-busy=false]");
    return id;
  }

  /** Waits for the element. */
  private WebElement find(String selector) {
    return browser.findElement(By.cssSelector(selector));
  }

  private void signIn(String... command) throws IOException {
    var printed = new PipedReader();
    var out = new PrintWriter(new PipedWriter(printed));
    var err = new StringWriter();
    String[] args =
        Stream.concat(Stream.of(command), Stream.of("--port", "0", "--json"))
            .toArray(String[]::new);
    server.execute(
        () -> {
          try (out) {
            Main.run(out, new PrintWriter(err), CLOCK, args);
          }
        });
    String line = new BufferedReader(printed).readLine();
    assertThat(line).as(err.toString()).contains("link");
    browser.manage().window().setSize(new Dimension(1366, 900));
    browser.get(new ObjectMapper().readTree(line).path("link").asText());
    find("[name=user]").sendKeys("ana", Keys.ENTER);
  }
}
