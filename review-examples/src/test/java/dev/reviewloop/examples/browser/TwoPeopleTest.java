package dev.reviewloop.examples.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reviewloop.ReviewLoop;
import dev.reviewloop.Tenant;
import dev.reviewloop.eval.EvalCase;
import dev.reviewloop.jdbc.JdbcStore;
import dev.reviewloop.label.IntentItem;
import dev.reviewloop.label.IntentQuery;
import dev.reviewloop.limit.Page;
import dev.reviewloop.queue.Claim;
import dev.reviewloop.queue.QueueSettings;
import dev.reviewloop.queue.Seat;
import dev.reviewloop.turn.Alternative;
import dev.reviewloop.turn.Turn;
import dev.reviewloop.verdict.Category;
import dev.reviewloop.verdict.Review;
import dev.reviewloop.verdict.Verdict;
import dev.reviewloop.web.Caller;
import dev.reviewloop.web.ReviewServlet;
import dev.reviewloop.web.Role;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.sql.Connection;
import java.sql.Statement;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.eclipse.jetty.ee10.servlet.ServletContextHandler;
import org.eclipse.jetty.server.Server;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInfo;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.openqa.selenium.By;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.chrome.ChromeDriver;
import org.postgresql.ds.PGSimpleDataSource;

/** Two people, each with a browser and a host of their own, act at once on one PostgreSQL. */
@EnabledIfEnvironmentVariable(
    named = "REVIEW_TEST_POSTGRES_URL",
    matches = ".+",
    disabledReason = "needs a server: run under bin/with-postgres")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@Tag("slow")
class TwoPeopleTest {
  private static final Instant NOW = Instant.parse("2026-03-02T12:00:00Z");

  private final Server server =
      new Server(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
  private final List<Person> people = new ArrayList<>();
  private volatile String tenant = "";

  private record Person(String name, ReviewLoop host, ChromeDriver browser) {
    void click(String text) {
      browser.findElement(By.xpath("//button[contains(span, '" + text + "')]")).click();
      // The page is busy from the click until it has shown the answer.
      browser.findElement(By.xpath("//body[not(.//*[@aria-busy='true'])]"));
    }

    String text(String selector) {
      return browser.findElement(By.cssSelector(selector)).getText();
    }

    void type(String id, String text) {
      browser.findElement(By.id(id)).clear();
      browser.findElement(By.id(id)).sendKeys(text);
    }
  }

  @BeforeAll
  void serve() throws Exception {
    var database = new PGSimpleDataSource();
    database.setUrl(System.getenv("REVIEW_TEST_POSTGRES_URL"));
    String schema = "test_" + UUID.randomUUID().toString().replace("-", "");
    try (Connection connection = database.getConnection();
        Statement statement = connection.createStatement()) {
      statement.execute("CREATE SCHEMA " + schema);
    }
    database.setCurrentSchema(schema);
    JdbcStore.migrate(database);
    var context = new ServletContextHandler("/");
    for (String name : List.of("ana", "ben")) {
      ChromeDriver browser = Chromium.open();
      browser.manage().window().setSize(new Dimension(1280, 900));
      ReviewLoop host =
          ReviewLoop.builder()
              .store(JdbcStore.of(database))
              .settings(QueueSettings.builder().secondOpinions(1).build())
              .clock(() -> NOW)
              .build();
      people.add(new Person(name, host, browser));
      context.addServlet(
          ReviewServlet.builder(host)
              .callers(request -> Optional.of(Caller.of(name, Role.CURATOR).withTenant(tenant)))
              .build(),
          "/" + name + "/*");
    }
    server.setHandler(context);
    server.start();
  }

  @AfterAll
  void stop() throws Exception {
    people.forEach(person -> person.browser().quit());
    server.stop();
    people.forEach(person -> person.host().close());
  }

  @BeforeEach
  void recordTwoDoubtfulTurns(TestInfo test) {
    tenant = test.getTestMethod().orElseThrow().getName();
    for (String message : List.of("Where is my card?", "Money back please")) {
      shop()
          .turns()
          .recordNow(
              Turn.builder()
                  .at(NOW.minusSeconds(3600))
                  .message(message)
                  .response("Soon.")
                  .intent("card_arrival")
                  .confidence(0.5)
                  .alternatives(List.of(new Alternative("refund", 0.49)))
                  .build());
    }
  }

  private Tenant shop() {
    return people.get(0).host().tenant(tenant);
  }

  private void bothOpen(String page) {
    for (Person person : people) {
      person.browser().get("about:blank");
      person.browser().get(server.getURI() + person.name() + "/#/" + page);
      person.browser().findElement(By.cssSelector("main .card, main .empty"));
    }
  }

  private void bothClick(String anas, String bens) {
    var ana =
        CompletableFuture.runAsync(
            () -> people.get(0).click(anas), task -> new Thread(task).start());
    people.get(1).click(bens);
    ana.join();
  }

  /** Returns the one who was told of the other's change. */
  private Person overtaken() {
    List<Person> told =
        people.stream().filter(each -> each.text("main").contains("Not saved")).toList();
    assertThat(told).hasSize(1);
    return told.get(0);
  }

  private Person otherThan(Person person) {
    return people.get(1 - people.indexOf(person));
  }

  private void judgeAs(String reviewer, Verdict verdict) {
    while (shop().queue().claim(reviewer) instanceof Claim.Granted granted) {
      shop().queue().submit(granted.lease(), verdict);
    }
  }

  @Test
  void ofTwoEditsOfACaseOneIsApprovedAndTheOtherCuratorChooses() {
    judgeAs("cy", Verdict.of(Category.WRONG_INFORMATION).expected("On Friday."));
    bothOpen("curation");
    people.forEach(person -> person.type("case-expected", "As " + person.name() + " has it."));

    bothClick("Approve", "Approve");

    Person second = overtaken();
    String first = otherThan(second).name();
    String stored = "As " + first + " has it.";
    assertThat(second.text("[role=alert]")).contains(first + " approved this case", stored);
    assertThat(shop().evals().approved()).map(EvalCase::expectedOutput).containsExactly(stored);
    second.click("Use mine instead");
    assertThat(shop().evals().approved())
        .map(EvalCase::expectedOutput)
        .containsExactly("As " + second.name() + " has it.");
  }

  @Test
  void ofTwoGuidelinesOneIsPublishedAndTheOtherCuratorSeesIt() {
    bothOpen("curation/guideline");
    people.forEach(person -> person.type("guideline", "Ask " + person.name() + "."));

    bothClick("Publish", "Publish");

    Person second = overtaken();
    String inForce = "Ask " + otherThan(second).name() + ".";
    assertThat(shop().guidelines().current().text()).isEqualTo(inForce);
    assertThat(second.text("[role=alert]")).contains(inForce);
    second.click("Use mine instead");
    assertThat(shop().guidelines().current().text()).isEqualTo("Ask " + second.name() + ".");
  }

  @Test
  void ofTwoSettlementsOneCounts() {
    judgeAs("cy", Verdict.of(Category.WRONG_INFORMATION));
    judgeAs("dee", Verdict.of(Category.CORRECT));
    String turnId = shop().queue().disagreements(Page.first(1)).items().get(0).item().turn().id();
    bothOpen("curation/disagreements");

    bothClick("Take this one", "Take this one");

    Person second = overtaken();
    String first = otherThan(second).name();
    assertThat(second.text("[role=alert]")).contains(first + " settled this item");
    assertThat(shop().queue().seatsOf(turnId))
        .flatMap(Seat::reviews)
        .filteredOn(Review::settlement)
        .map(Review::reviewer)
        .containsExactly(first);
  }

  @Test
  void twoLabellersGetDifferentGroupsAndAStaleLabelShowsTheOther() {
    bothOpen("intents");

    bothClick("Start labelling", "Start labelling");

    assertThat(people).map(person -> person.text(".headline")).doesNotHaveDuplicates();
    Person ana = people.get(0);
    IntentItem shown =
        shop().intents().list(IntentQuery.all(), Page.first(2)).items().stream()
            .filter(item -> item.message().equals(ana.text(".headline")))
            .findFirst()
            .orElseThrow();
    shop().intents().label(shown.id(), "card_lost", "cy");

    bothClick("refund", "refund");

    assertThat(overtaken()).isEqualTo(ana);
    assertThat(ana.text("[role=alert]")).contains("cy labelled this message", "card_lost");
    assertThat(shop().intents().list(IntentQuery.all(), Page.first(2)).items())
        .map(item -> item.trueIntent().orElseThrow())
        .containsExactlyInAnyOrder("card_lost", "refund");
  }
}
