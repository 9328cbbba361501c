package dev.reviewloop.internal.searching;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reviewloop.internal.capability.TurnIndex;
import dev.reviewloop.store.Store;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class IndexerTest {
  @Test
  void itTakesNoStepUntilABuildHasEnded() throws Exception {
    var looks = new AtomicInteger();
    var looksAtFirstStep = new CompletableFuture<Integer>();
    TurnIndex index =
        answering(
            TurnIndex.class,
            () -> {
              looksAtFirstStep.complete(looks.get());
              return Optional.empty();
            });
    Store store = answering(Store.class, () -> Optional.of(index));

    Indexer indexer =
        Indexer.start(store, Thread::new, Duration.ofMillis(1), () -> looks.incrementAndGet() <= 3);

    assertThat(looksAtFirstStep.get(1, TimeUnit.MINUTES)).isEqualTo(4);
    indexer.close();
  }

  private static <T> T answering(Class<T> type, Supplier<Object> answer) {
    return type.cast(
        Proxy.newProxyInstance(
            type.getClassLoader(),
            new Class<?>[] {type},
            (proxy, method, arguments) -> answer.get()));
  }
}
