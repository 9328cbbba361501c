package dev.reviewloop.web;

import dev.reviewloop.store.Store;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Pattern;

/** The in-memory store, with a note of each call that is not known to be a read. */
public final class WatchedStore {
  private static final Pattern READ =
      Pattern.compile(
          "(find|list|count|latest|last|active|seat|free|held|reviewed|groups|of)([A-Z]\\w*|s|sIn|sOf)?"
              + "|addedFields|around|before|confusions|draws|dropped|intents|joinable|nodeTraffic|scan|summarize|versions");

  private final List<String> writes = new CopyOnWriteArrayList<>();
  private final Store store = (Store) watched(Store.class, Store.inMemory());

  private final Map<String, Runnable> interruptions = new ConcurrentHashMap<>();

  /** Has someone else act once, just before the next call such as {@code QueueStore.change}. */
  void before(String call, Runnable other) {
    interruptions.put(call, other);
  }

  public Store store() {
    return store;
  }

  /** Returns the writes since the last call, each as a name such as {@code QueueStore.publish}. */
  public List<String> takeWrites() {
    List<String> taken = List.copyOf(writes);
    writes.clear();
    return taken;
  }

  private Object watched(Class<?> type, Object target) {
    return Proxy.newProxyInstance(
        type.getClassLoader(),
        new Class<?>[] {type},
        (proxy, method, arguments) -> {
          Optional.ofNullable(interruptions.remove(type.getSimpleName() + "." + method.getName()))
              .ifPresent(Runnable::run);
          if (type != Store.class && !READ.matcher(method.getName()).matches()) {
            writes.add(type.getSimpleName() + "." + method.getName());
          }
          Object result;
          try {
            result = method.invoke(target, arguments);
          } catch (InvocationTargetException e) {
            throw e.getCause();
          }
          if (type == Store.class && result instanceof Optional<?> capability) {
            return capability.map(found -> watched((Class<?>) arguments[0], found));
          }
          return type == Store.class && method.getReturnType().isInterface()
              ? watched(method.getReturnType(), result)
              : result;
        });
  }
}
