package dev.reviewloop.benchmarks.traffic;

import dev.reviewloop.turn.Passage;
import dev.reviewloop.turn.ToolCall;
import dev.reviewloop.turn.Turn;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Seeded turns of about 20 KB from an agent that looks orders up. Each has six passages of prose
 * and two results in JSON, and all share their instructions. An answer repeats two sentences of the
 * passages, adds two of its own, and gives an id, a date, a name and an amount. One amount in ten
 * is invented, and one turn in five makes a refund, which sometimes fails.
 */
public final class AgentTraffic {
  private static final LocalDate FIRST_ORDER = LocalDate.of(2026, 1, 1);

  private record Order(String id, LocalDate placed, String buyer, String total, String json) {}

  private final SplittableRandom random = new SplittableRandom(2);
  private final Traffic plain = new Traffic();
  private final String instructions = String.join(" ", several(45, this::sentence));

  /** Returns a range of the turns that are spread evenly over a day. */
  public List<Turn> part(Instant start, int turns, int from, int to) {
    return plain.part(start, turns, from, to).stream().map(this::byAgent).toList();
  }

  private Turn byAgent(Turn turn) {
    List<List<String>> passages = several(6, () -> several(28, this::sentence));
    List<Order> orders = several(18, this::order);
    Order order = any(orders);
    List<ToolCall> calls = new ArrayList<>();
    calls.add(search(orders.subList(0, 12)));
    calls.add(search(orders.subList(12, 18)));
    if (random.nextInt(5) == 0) {
      calls.add(refund(order));
    }
    String answer =
        "Your order %s of %s for %s came to $%s%s. %s %s %s %s"
            .formatted(
                order.id(),
                order.placed(),
                order.buyer(),
                random.nextInt(10) == 0 ? amount() : order.total(),
                calls.size() > 2 ? ", and I have refunded it" : "",
                any(any(passages)),
                sentence(),
                any(any(passages)),
                sentence());
    return turn.toBuilder()
        .instructions(instructions)
        .response(answer)
        .toolCalls(calls)
        .retrieved(
            passages.stream()
                .map(text -> Passage.of(String.join(" ", text)).withScore(random.nextDouble()))
                .toList())
        .build();
  }

  private ToolCall search(List<Order> found) {
    return ToolCall.of("search_orders")
        .withArguments("{\"query\": \"" + plain.words(3) + "\"}")
        .withResult(found.stream().map(Order::json).collect(Collectors.joining(", ", "[", "]")));
  }

  private ToolCall refund(Order order) {
    return ToolCall.of("refund_order")
        .withSideEffect(true)
        .withArguments("{\"order_id\": \"" + order.id() + "\", \"amount\": " + order.total() + "}")
        .withResult(random.nextInt(10) == 0 ? "Error: the card has expired" : order.json());
  }

  private Order order() {
    String id = "ORD-" + random.nextInt(100_000, 1_000_000);
    LocalDate placed = FIRST_ORDER.plusDays(random.nextInt(60));
    String buyer = capitalised(plain.words(1) + "son");
    String total = amount();
    String json =
        "{\"order_id\": \"%s\", \"placed\": \"%s\", \"buyer\": \"%s\", \"total\": %s, \"status\": \"%s\", \"items\": [%s], \"note\": \"%s\"}"
            .formatted(
                id,
                placed,
                buyer,
                total,
                any(List.of("paid", "shipped", "delivered")),
                String.join(", ", several(3, this::item)),
                plain.words(9));
    return new Order(id, placed, buyer, total, json);
  }

  private String item() {
    return "{\"sku\": \"K%s\", \"name\": \"%s\", \"count\": %s, \"price\": %s}"
        .formatted(random.nextInt(10_000), plain.words(3), random.nextInt(1, 5), amount());
  }

  private String amount() {
    return random.nextInt(5, 500) + "." + random.nextInt(10, 100);
  }

  /** Has two clauses. One sentence in six holds a number, and one in six a negation. */
  private String sentence() {
    String middle =
        switch (random.nextInt(6)) {
          case 0 -> " " + random.nextInt(2, 90) + " ";
          case 1 -> " not ";
          default -> " ";
        };
    return capitalised(plain.words(6) + ", " + plain.words(2) + middle + plain.words(5) + ".");
  }

  private static String capitalised(String text) {
    return Character.toUpperCase(text.charAt(0)) + text.substring(1);
  }

  private <T> T any(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private static <T> List<T> several(int count, Supplier<T> one) {
    return Stream.generate(one).limit(count).toList();
  }
}
