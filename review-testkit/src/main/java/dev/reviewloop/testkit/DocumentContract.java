package dev.reviewloop.testkit;

import static dev.reviewloop.testkit.Samples.LOOK_ALIKES;
import static dev.reviewloop.testkit.Samples.NOON;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reviewloop.store.Document;
import dev.reviewloop.store.DocumentDraft;
import dev.reviewloop.store.DocumentStore;
import dev.reviewloop.store.DocumentSummary;
import dev.reviewloop.store.DocumentSummary.State;
import dev.reviewloop.store.Store;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Versioned documents. */
abstract class DocumentContract extends ContractPart {
  private static final String BODY = "{ \"z\": \"한😀\",\r\n \"formatVersion\": 1.0 } ";

  private final DocumentStore documents;
  private final DocumentStore others;

  DocumentContract(Store store) {
    super(store);
    this.documents = store.documents(tenant);
    this.others = store.documents(tenant + "-other");
  }

  @Test
  void theLatestVersionIsActiveAndEarlierOnesStayExactlyAsGiven() {
    Document first = Document.of("guideline", 1, BODY, NOON);
    Document second = Document.of("guideline", 2, "{}", Instant.EPOCH);

    assertThat(documents.publish("guideline", BODY, NOON)).isEqualTo(first);
    assertThat(documents.publish("guideline", "{}", Instant.EPOCH)).isEqualTo(second);

    assertThat(documents.active("guideline")).contains(second);
    assertThat(documents.find("guideline", 1)).contains(first);
    assertThat(documents.find("guideline", 3)).isEmpty();
    assertThat(documents.active("unknown")).isEmpty();
  }

  @Test
  void eachNameCountsItsOwnVersions() {
    assertThat(LOOK_ALIKES.stream().map(name -> documents.publish(name, BODY, NOON).version()))
        .containsOnly(1);
  }

  @Test
  void publishersWhoRaceEachGetAVersionOfTheirOwn() {
    List<Document> published = Race.run(runner -> documents.publish("a", "[" + runner + "]", NOON));

    assertThat(published).map(Document::version).containsExactlyInAnyOrder(1, 2, 3, 4, 5, 6, 7, 8);
    published.forEach(each -> assertThat(documents.find("a", each.version())).contains(each));
    assertThat(documents.active("a")).isEqualTo(documents.find("a", 8));
  }

  @Test
  void aVersionCanWaitAndAnyVersionCanBeActivated() {
    documents.add(draft().summary(BODY).activate(false).build());
    assertThat(documents.activeVersion("a")).isEmpty();
    assertThat(documents.active("a")).isEmpty();
    documents.publish("a", "{}", Instant.EPOCH);
    documents.add(draft().activate(false).build());
    assertThat(documents.activeVersion("a")).hasValue(2);

    assertThat(documents.activate("a", 1)).isTrue();
    assertThat(documents.activate("a", 4)).isFalse();
    assertThat(documents.activate("unknown", 1)).isFalse();

    assertThat(documents.active("a")).contains(Document.of("a", 1, BODY, NOON));
    assertThat(documents.list("a"))
        .containsExactly(
            DocumentSummary.of(1, BODY, NOON, State.ACTIVE),
            DocumentSummary.of(2, "", Instant.EPOCH, State.ONCE_ACTIVE),
            DocumentSummary.of(3, "", NOON, State.NEVER_ACTIVE));
    assertThat(documents.list("unknown")).isEmpty();
  }

  @Test
  void aDraftWhoseConditionFailsLeavesNoTrace() {
    assertThat(documents.add(draft().ifLatest(1).build())).isEmpty();
    assertThat(documents.publishFirst("a", BODY, NOON)).isPresent();
    documents.add(draft().activate(false).build());

    assertThat(documents.add(draft().ifLatest(1).ifActive(1).build())).isEmpty();
    assertThat(documents.add(draft().ifLatest(2).ifActive(2).build())).isEmpty();
    assertThat(documents.add(draft().ifLatest(2).ifActive(1).build()))
        .contains(Document.of("a", 3, BODY, NOON));
  }

  @Test
  void ofThoseWhoRaceToPublishFirstOneWins() {
    List<Optional<Document>> results =
        Race.run(runner -> documents.publishFirst("a", "[" + runner + "]", NOON));

    assertThat(results).filteredOn(Optional::isPresent).containsExactly(documents.active("a"));
    assertThat(documents.list("a")).hasSize(1);
  }

  @Test
  void raceToActivateLeavesOneVersionActive() {
    Race.run(runner -> documents.publish("a", BODY, NOON));
    Race.run(runner -> documents.activate("a", runner + 1));

    assertThat(documents.list("a")).map(DocumentSummary::state).containsOnlyOnce(State.ACTIVE);
  }

  @Test
  void anActivationHappensOnlyInPlaceOfTheVersionThatItNames() {
    documents.add(draft().activate(false).build());
    documents.add(draft().activate(false).build());

    assertThat(documents.activate("a", 1, 0)).isTrue();
    assertThat(documents.activate("a", 2, 0)).isFalse();
    assertThat(documents.activate("a", 3, 1)).isFalse();

    assertThat(documents.list("a"))
        .map(DocumentSummary::state)
        .containsExactly(State.ACTIVE, State.NEVER_ACTIVE);
  }

  @Test
  void eachVersionKeepsItsOwnSourceTurns() {
    Set<String> turns = new HashSet<>(LOOK_ALIKES);
    turns.add(Samples.longestId(1));
    documents.add(draft().sourceTurns(turns).build());
    documents.publish("a", BODY, NOON);

    assertThat(documents.sourceTurns("a", 1)).isEqualTo(turns);
    assertThat(documents.sourceTurns("a", 2)).isEmpty();
    assertThat(documents.sourceTurns("b", 1)).isEmpty();
  }

  @Test
  void anotherTenantSeesAndChangesNoVersion() {
    documents.add(draft().sourceTurns(Set.of("t")).build());

    assertThat(others.activate("a", 1)).isFalse();
    assertThat(others.activeVersion("a")).isEmpty();
    assertThat(others.list("a")).isEmpty();
    assertThat(others.sourceTurns("a", 1)).isEmpty();
  }

  private static DocumentDraft.Builder draft() {
    return DocumentDraft.of("a", BODY, NOON);
  }
}
