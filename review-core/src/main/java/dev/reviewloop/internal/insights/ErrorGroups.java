package dev.reviewloop.internal.insights;

import dev.reviewloop.internal.tags.TagList;
import dev.reviewloop.internal.topics.Topics;
import dev.reviewloop.queue.QueueItem;
import dev.reviewloop.queue.Seat;
import dev.reviewloop.report.FailureMode.Kind;
import dev.reviewloop.store.TurnStore;
import dev.reviewloop.turn.Turn;
import dev.reviewloop.verdict.Verdict;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/** Sorts a range's confirmed errors into groups that have something in common. */
final class ErrorGroups {
  private static final int CORRECT_TURNS_READ = 100;
  private static final int FEWEST_CORRECT_TURNS = 10;
  private static final double NEARLY_ALL = 0.9;
  // An older store keeps a turn's newer fields as such attributes.
  private static final String CARRIED_FIELD = "reviewloop.";

  /** One confirmed error. It has no turn if that was erased. */
  record Confirmed(QueueItem item, Verdict verdict, Optional<Turn> turn) {}

  record Label(Kind kind, String name, Optional<String> attribute) {
    static Label of(Kind kind, String name) {
      return new Label(kind, name, Optional.empty());
    }
  }

  /** Its errors come latest queue first. */
  record Group(Label label, List<Confirmed> errors) {}

  private final Map<String, Seat> judged = new LinkedHashMap<>();

  /** A turn that had several seats counts by the first with a verdict, as in the report. */
  void add(Seat seat) {
    if (!seat.isSecondOpinion() && seat.verdict().isPresent()) {
      judged.putIfAbsent(seat.item().turnId(), seat);
    }
  }

  /** {@code weight} gives the answers that an error stands for. */
  List<Group> groups(
      TurnStore turns, TagList tags, Topics topics, ToDoubleFunction<Confirmed> weight) {
    List<Seat> seats = new ArrayList<>(judged.values());
    Collections.reverse(seats);
    List<Confirmed> errors = new ArrayList<>();
    List<String> correct = new ArrayList<>();
    for (Seat seat : seats) {
      QueueItem item = seat.item();
      Verdict verdict = seat.verdict().orElseThrow();
      if (verdict.isError()) {
        errors.add(new Confirmed(item, verdict, turns.find(item.turnId())));
      } else if (correct.size() < CORRECT_TURNS_READ) {
        correct.add(item.turnId());
      }
    }
    Map<Label, List<Confirmed>> byLabel = new LinkedHashMap<>();
    for (Confirmed error : errors) {
      for (Label label : labelsOf(error, tags)) {
        byLabel.computeIfAbsent(label, unused -> new ArrayList<>()).add(error);
      }
    }
    // A value that one error has is most often an id.
    byLabel.entrySet().removeIf(each -> isAttribute(each.getKey()) && each.getValue().size() < 2);
    if (byLabel.keySet().stream().anyMatch(ErrorGroups::isAttribute)) {
      byLabel.keySet().removeAll(usualAttributes(correct, turns));
    }
    List<Group> groups = new ArrayList<>();
    byLabel.forEach((label, members) -> groups.add(new Group(label, members)));
    groups.addAll(topicsOf(errors, topics, weight));
    return groups;
  }

  private static boolean isAttribute(Label label) {
    return label.kind() == Kind.ATTRIBUTE;
  }

  private static List<Label> labelsOf(Confirmed error, TagList tags) {
    List<Label> labels = new ArrayList<>();
    tags.currentNames(error.verdict().tags()).forEach(tag -> labels.add(Label.of(Kind.TAG, tag)));
    error.verdict().cause().ifPresent(cause -> labels.add(Label.of(Kind.CAUSE, cause.name())));
    error.item().intent().ifPresent(intent -> labels.add(Label.of(Kind.INTENT, intent)));
    error
        .turn()
        .ifPresent(
            turn -> {
              turn.toolCalls().forEach(call -> labels.add(Label.of(Kind.TOOL, call.name())));
              turn.retrieved().stream()
                  .flatMap(passage -> passage.source().stream())
                  .forEach(source -> labels.add(Label.of(Kind.SOURCE, source)));
              labels.addAll(attributesOf(turn));
            });
    return labels.stream().filter(label -> !label.name().isBlank()).distinct().toList();
  }

  private static List<Label> attributesOf(Turn turn) {
    return turn.attributes().entrySet().stream()
        .filter(each -> !each.getKey().startsWith(CARRIED_FIELD))
        .map(each -> new Label(Kind.ATTRIBUTE, each.getValue(), Optional.of(each.getKey())))
        .toList();
  }

  /**
   * A value that nearly all correct answers have too, such as the environment, explains nothing.
   */
  private static Set<Label> usualAttributes(List<String> correct, TurnStore turns) {
    List<Turn> found = correct.stream().flatMap(id -> turns.find(id).stream()).toList();
    Map<Label, Integer> uses = new HashMap<>();
    found.forEach(turn -> attributesOf(turn).forEach(label -> uses.merge(label, 1, Integer::sum)));
    return uses.entrySet().stream()
        .filter(use -> use.getValue() >= Math.max(FEWEST_CORRECT_TURNS, NEARLY_ALL * found.size()))
        .map(Map.Entry::getKey)
        .collect(Collectors.toSet());
  }

  private static List<Group> topicsOf(
      List<Confirmed> errors, Topics topics, ToDoubleFunction<Confirmed> weight) {
    List<Confirmed> all =
        errors.stream()
            .filter(error -> error.item().intent().isEmpty() && error.turn().isPresent())
            .filter(error -> !textOf(error).isBlank())
            .toList();
    // If there are too many, those that stand for the most answers matter most to the ranking.
    Set<String> heaviest =
        all.stream()
            .sorted(Comparator.comparingDouble(weight).reversed())
            .limit(Topics.MOST_ERRORS)
            .map(error -> error.item().turnId())
            .collect(Collectors.toSet());
    List<Confirmed> grouped =
        all.stream().filter(error -> heaviest.contains(error.item().turnId())).toList();
    return topics.group(grouped.stream().map(ErrorGroups::textOf).toList()).stream()
        .map(
            topic ->
                new Group(
                    Label.of(
                        Kind.TOPIC,
                        topic.words().isEmpty()
                            ? "(no telling word)"
                            : String.join(", ", topic.words())),
                    topic.members().stream().map(grouped::get).toList()))
        .toList();
  }

  private static Topics.Text textOf(Confirmed error) {
    Turn turn = error.turn().orElseThrow();
    return new Topics.Text(turn.message(), turn.response(), error.verdict().note().orElse(""));
  }
}
