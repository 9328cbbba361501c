package dev.reviewloop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reviewloop.internal.settings.SettingValues;
import dev.reviewloop.limit.Limits;
import dev.reviewloop.limit.Page;
import dev.reviewloop.queue.QueueSettings;
import dev.reviewloop.settings.SettingsVersion;
import dev.reviewloop.settings.StoredSettings;
import dev.reviewloop.store.Store;
import dev.reviewloop.store.StoreException;
import dev.reviewloop.turn.ToolCall;
import dev.reviewloop.turn.Turn;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StoredSettingsTest {
  private static final String MAIL = "Write to ana@example.com";

  private final Store memory = Store.inMemory();
  private final List<Thread> readers = new CopyOnWriteArrayList<>();
  private volatile boolean away;
  private final Store store =
      (Store)
          Proxy.newProxyInstance(
              Store.class.getClassLoader(),
              new Class<?>[] {Store.class},
              (proxy, method, arguments) -> {
                if (method.getName().equals("documents")) {
                  readers.add(Thread.currentThread());
                  if (away) {
                    throw StoreException.unavailable("The documents are away", null);
                  }
                }
                return method.invoke(memory, arguments);
              });
  private final List<Bot> hosts = new ArrayList<>();
  private final StoredSettings settings = host(builder -> builder).loop.settings();

  @AfterEach
  void close() {
    hosts.forEach(Bot::close);
  }

  private Bot host(UnaryOperator<ReviewLoopBuilder> setUp) {
    var bot = new Bot(builder -> setUp.apply(builder.store(store)));
    hosts.add(bot);
    return bot;
  }

  private SettingsVersion publish(String json) {
    return settings.publish(json.replace('\'', '"'), "root");
  }

  private static String stored(Tenant tenant, String id) {
    tenant.turns().recordNow(Bot.turn(id).message(MAIL).build());
    return tenant.turns().find(id).orElseThrow().message();
  }

  @Test
  void aRunningHostPicksUpAChangeForThatTenantAlone() {
    Bot running = host(builder -> builder);
    assertThat(stored(running.loop, "before")).isEqualTo(MAIL);

    publish("{'redact': true, 'capacity': 3, 'zone': 'Asia/Seoul'}");
    running.pass(Duration.ofSeconds(5));
    running.loop.record(Bot.turn("after").message(MAIL).build());
    running.record(9, i -> Bot.turn("t" + i)).loop.flush();

    assertThat(running.loop.turns().find("after").orElseThrow().message()).doesNotContain("@");
    assertThat(running.build(1).seats()).hasSize(3);
    assertThat(running.queue.latestDay()).contains(Bot.MONDAY.plusDays(1));
    assertThat(stored(running.loop.tenant("other"), "a")).isEqualTo(MAIL);
  }

  @Test
  void storedValuesScoreAsTheSameValuesInCodeDo() {
    String json =
        """
        {"scorer": "fixed", "weights": {"handoff": 0.9}, "sideEffectTools": ["pay"],
         "complaintPhrases": ["das stimmt nicht"]}""";
    Turn.Builder[] turns = {
      Bot.turn("a").conversationId("c").handoff(true).toolCalls(List.of(ToolCall.of("pay"))),
      Bot.turn("b").conversationId("c").message("Das stimmt nicht")
    };
    Bot running = host(builder -> builder).record(turns);
    double before = running.loop.risks().atReply(turns[0].build(), List.of());

    publish(json);
    running.pass(Duration.ofMinutes(2));

    try (var inCode = new Bot(builder -> builder.settingsJson(json))) {
      assertThat(running.loop.risks().atReply(turns[0].build(), List.of()))
          .isEqualTo(inCode.loop.risks().atReply(turns[0].build(), List.of()))
          .isGreaterThan(before);
      assertThat(running.score("a")).isEqualTo(inCode.record(turns).score("a"));
      assertThat(running.loop.turns().find("a").orElseThrow().toolCalls())
          .allMatch(ToolCall::sideEffect);
    }
  }

  @Test
  void whatAHostSetsWinsKeyByKey() {
    publish("{'redact': true, 'capacity': 3, 'zone': 'Asia/Seoul', 'perGroup': 9}");

    Bot some = host(builder -> builder.capacity(7).redactor(context -> "own"));
    Bot all = host(builder -> builder.settings(QueueSettings.defaults()));
    Bot file = host(builder -> builder.settingsJson("{\"redact\": false, \"randomShare\": 0.2}"));

    assertThat(some.queue.settings())
        .isEqualTo(
            QueueSettings.builder().capacity(7).zone(ZoneId.of("Asia/Seoul")).perGroup(9).build());
    assertThat(stored(some.loop, "a")).isEqualTo("own");
    assertThat(some.loop.settings().setByHost())
        .containsExactly("capacity", "redact", "neverRedact");
    assertThat(some.loop.settings().inForce()).contains("\"capacity\":7", "\"perGroup\":9");
    assertThat(all.queue.settings()).isEqualTo(QueueSettings.defaults());
    assertThat(stored(all.loop, "b")).doesNotContain("@");
    assertThat(stored(file.loop, "c")).isEqualTo(MAIL);
    assertThat(file.loop.settings().setByHost()).contains("noveltyShare").doesNotContain("zone");
  }

  @Test
  void aStaleChangeIsRefusedAndARepeatedOneIsStoredOnce() {
    SettingsVersion first = settings.publish("{\"Lease time\": \"PT90M\"}", 0, "ana");

    assertThat(settings.publish("{\"leaseTime\": \"1h 30m\"}", 0, "ana")).isEqualTo(first);
    assertThatThrownBy(() -> settings.publish("{\"capacity\": 5}", 0, "ben"))
        .isInstanceOf(ConcurrentModificationException.class);
    SettingsVersion second = settings.publish("{\"capacity\": \"5\"}", 1, "ben");

    assertThat(settings.history(Page.first(5)).items())
        .containsExactly(second, first)
        .map(SettingsVersion::json)
        .containsExactly("{\"capacity\":5}", "{\"leaseTime\":\"1h30m\"}");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      {'limits': {}}               | unknown setting limits
      {'capacity': 100001}         | capacity must be from 1 to
      {'randomShare': 0.9}         | must add up to 1
      {'weights': {'handof': 0.5}} | handof
      {'weights': {'handoff': 2}}  | weights.handoff must be from 0 to 1
      {'neverRedact': ['112']}     | needs redact
      {'leaseTime': '99999999h'}   | leaseTime must be under
      [1]                          | must be a JSON object
      """)
  void aBadValueIsRefusedByName(String json, String cause) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> publish(json))
        .withMessageContaining(cause);
    assertThat(settings.current().version()).isZero();
    assertThat(settings.current().json()).isEqualTo("{}");
  }

  @Test
  void whileTheSettingsAreAwayTurnsWaitThoughTheyCouldBeStored() {
    Bot running = host(builder -> builder);
    stored(running.loop, "before");
    publish("{'redact': true}");
    running.pass(Duration.ofSeconds(5));
    away = true;

    running.loop.record(Bot.turn("waits").message(MAIL).build());
    assertThatThrownBy(() -> stored(running.loop, "now")).isInstanceOf(StoreException.class);
    assertThatThrownBy(() -> running.build(1)).isInstanceOf(StoreException.class);
    assertThat(memory.turns("default").find("waits")).isEmpty();
    assertThat(running.queue.settings()).isEqualTo(QueueSettings.defaults());

    away = false;
    running.loop.flush();
    assertThat(memory.turns("default").find("waits").orElseThrow().message()).doesNotContain("@");
  }

  @ParameterizedTest
  @CsvSource({"{", "'{\"formatVersion\": 99}'", "'{\"values\": {\"redact\": \"maybe\"}}'"})
  void settingsThatCannotBeReadRedactUntilTheyAreReplaced(String body) {
    memory.documents("default").publish("settings", body, Bot.MORNING);
    Tenant tenant = host(builder -> builder).loop;

    assertThat(stored(tenant, "a")).doesNotContain("@");
    assertThat(tenant.settings().problem().orElseThrow()).contains("all text is redacted");

    tenant.settings().publish("{}", "root");
    assertThat(stored(tenant, "b")).isEqualTo(MAIL);
  }

  @Test
  void aHostWithALowerLimitSaysSoAndStillRedacts() {
    publish("{'redact': true, 'capacity': 500}");
    Bot small = host(builder -> builder.limits(Limits.builder().capacity(100).build()));

    assertThat(small.queue.settings().capacity()).isEqualTo(60);
    assertThat(small.loop.settings().problem().orElseThrow()).contains("capacity");
    assertThat(stored(small.loop, "a")).doesNotContain("@");
  }

  @Test
  void recordingReadsTheSettingsOnceAndNotOnTheCallersThread() {
    Bot running = host(builder -> builder);

    IntStream.range(0, 2000).forEach(i -> running.loop.record(Bot.turn("t" + i).build()));
    running.loop.flush();

    assertThat(readers).singleElement().isNotSameAs(Thread.currentThread());
  }

  @Test
  void ofABatchsTenantsOnlyOneWithAChangeIsAskedForItself() {
    publish("{'redact': true}");
    var recorded = new CompletableFuture<Void>();
    Bot running =
        host(
            builder ->
                builder.threadFactory(
                    work ->
                        new Thread(
                            () -> {
                              recorded.join();
                              work.run();
                            })));
    readers.clear();

    for (String tenant : List.of("a", ReviewLoop.DEFAULT_TENANT, "b")) {
      running.loop.tenant(tenant).record(Bot.turn("t").message(MAIL).build());
    }
    recorded.complete(null);
    running.loop.flush();

    assertThat(readers).hasSize(1);
    assertThat(memory.turns("a").find("t").orElseThrow().message()).isEqualTo(MAIL);
    assertThat(running.loop.turns().find("t").orElseThrow().message()).doesNotContain("@");
  }

  @Test
  void everyQueueSettingHasAKey() {
    assertThat(
            Stream.of(QueueSettings.class.getDeclaredMethods())
                .filter(method -> Modifier.isAbstract(method.getModifiers()))
                .map(Method::getName)
                .filter(name -> !name.equals("toBuilder")))
        .containsExactlyInAnyOrderElementsOf(SettingValues.QUEUE_NAMES);
  }
}
