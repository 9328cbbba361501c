package dev.reviewloop.testkit;

import static dev.reviewloop.testkit.Samples.NOON;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reviewloop.store.Erasure;
import dev.reviewloop.store.FullErasure;
import dev.reviewloop.store.Store;
import java.util.List;
import org.junit.jupiter.api.Test;

/** {@link FullErasure#listTombstones}, for a store that has it. */
abstract class TombstoneContract extends CapabilityPart<FullErasure> {
  TombstoneContract(Store store) {
    super(store, FullErasure.class);
  }

  @Test
  void itListsOneTenantsTombstonesWithTheirLatestTimes() {
    Erasure again = Erasure.ofUser("ana", NOON.plusSeconds(1));
    store.privacy(tenant).erase(Erasure.ofUser("ana", NOON));
    store.privacy(tenant).erase(again);
    store.privacy(tenant + "-other").erase(Erasure.ofUser("ben", NOON));

    assertThat(capability().listTombstones(tenant))
        .containsOnlyKeys(again.tombstones(List.of(), List.of()))
        .containsValue(again.at());
  }
}
