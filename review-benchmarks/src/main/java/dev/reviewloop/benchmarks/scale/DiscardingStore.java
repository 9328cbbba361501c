package dev.reviewloop.benchmarks.scale;

import dev.reviewloop.store.Store;
import dev.reviewloop.store.TurnBatch;
import dev.reviewloop.store.TurnStore;
import dev.reviewloop.turn.Turn;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.stream.Collectors;

/** A store that accepts every turn and keeps none. */
final class DiscardingStore {
  private DiscardingStore() {}

  static Store create() {
    Store store = Store.inMemory();
    TurnStore none = store.turns("none");
    TurnStore turns =
        proxy(
            TurnStore.class,
            (self, method, arguments) ->
                method.getName().equals("add") && arguments[0] instanceof TurnBatch batch
                    ? batch.turns().stream().map(Turn::id).collect(Collectors.toSet())
                    : method.invoke(none, arguments));
    return proxy(
        Store.class,
        (self, method, arguments) ->
            method.getName().equals("turns") ? turns : method.invoke(store, arguments));
  }

  private static <T> T proxy(Class<T> type, InvocationHandler handler) {
    return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
  }
}
