package dev.reviewloop.internal.signals;

import dev.reviewloop.internal.grounding.Clause;
import dev.reviewloop.internal.grounding.Language;
import dev.reviewloop.internal.grounding.SharedInstructions;
import dev.reviewloop.internal.grounding.SourceText;
import dev.reviewloop.internal.grounding.Sources;
import dev.reviewloop.internal.grounding.ToolResults;
import dev.reviewloop.internal.text.Words;
import dev.reviewloop.signal.Reading;
import dev.reviewloop.turn.Turn;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A turn with its words, which are worked out once however many signals and neighbours ask. */
public final class ReadTurn {
  private final Turn turn;
  private final Function<String, SourceText> instructions;
  private final Map<String, Double> assessments;
  private @Nullable Words message;
  private @Nullable Words answer;
  private @Nullable Words subject;
  private @Nullable Words topic;
  private @Nullable Sources sources;
  private @Nullable SourceText said;
  private @Nullable List<Clause> clauses;
  private @Nullable List<Clause> messageClauses;
  private @Nullable BitSet failed;
  private @Nullable FactCheck factCheck;
  private @Nullable Set<Long> workedOut;
  private boolean shrunk;

  public ReadTurn(Turn turn) {
    this(turn, SourceText::new);
  }

  /** Takes instructions as {@code instructions} has read them, which may be for many turns. */
  public ReadTurn(Turn turn, Function<String, SourceText> instructions) {
    this(turn, instructions, Map.of());
  }

  /** Takes the values of the turn's assessments too, by name. */
  public ReadTurn(
      Turn turn, Function<String, SourceText> instructions, Map<String, Double> assessments) {
    this.turn = turn;
    this.assessments = assessments;
    this.instructions = instructions;
  }

  /** Reads some turns of one conversation. */
  public static List<ReadTurn> all(List<Turn> turns) {
    var instructions = new SharedInstructions();
    return turns.stream().map(turn -> new ReadTurn(turn, instructions)).toList();
  }

  public Turn turn() {
    return turn;
  }

  Reading assessment(String name) {
    Double value = assessments.get(name);
    return value == null ? Reading.abstain() : Reading.of(value);
  }

  public Words message() {
    if (message == null) {
      message = Words.of(turn.message());
    }
    return message;
  }

  public Words answer() {
    if (answer == null) {
      answer = Words.of(turn.response());
    }
    return answer;
  }

  /** The message's content words. */
  Words subject() {
    if (subject == null) {
      subject = message().content();
    }
    return subject;
  }

  /** The answer's content words. */
  Words topic() {
    if (topic == null) {
      topic = answer().content();
    }
    return topic;
  }

  Sources sources() {
    if (sources == null) {
      sources = Sources.of(turn, instructions);
    }
    return sources;
  }

  /** Lets go, once, of what is large and seldom asked of a turn long past. No reading changes. */
  void shrink() {
    if (!shrunk) {
      shrunk = true;
      clauses = null;
      messageClauses = null;
      sources().shrink();
    }
  }

  /** Whether a passage or a tool's result has any text. */
  boolean wasGivenText() {
    return !(turn.retrieved().isEmpty() && turn.toolCalls().isEmpty())
        && sources().hasPassageOrResult();
  }

  /** The answer, for a later turn to look facts up in. */
  SourceText said() {
    if (said == null) {
      said = new SourceText(turn.response());
    }
    return said;
  }

  /** The keys of the numbers that the answer works out from others. */
  Set<Long> workedOut() {
    if (workedOut == null) {
      workedOut = FactCheck.workedOutIn(turn.response());
    }
    return workedOut;
  }

  /** The answer's clauses. */
  List<Clause> clauses() {
    if (clauses == null) {
      clauses = Clause.in(turn.response());
    }
    return clauses;
  }

  List<Clause> messageClauses() {
    if (messageClauses == null) {
      messageClauses = Clause.in(turn.message());
    }
    return messageClauses;
  }

  /** Whether the word lists may cover the turn's language. */
  boolean isInListedLanguage() {
    return Language.isListed(turn.message(), message())
        && Language.isListed(turn.response(), answer());
  }

  /** Whether the call of this index failed. */
  boolean failed(int call) {
    return failures().get(call);
  }

  boolean anyFailed() {
    return !turn.toolCalls().isEmpty() && !failures().isEmpty();
  }

  private BitSet failures() {
    if (failed == null) {
      failed = new BitSet();
      for (int i = 0; i < turn.toolCalls().size(); i++) {
        failed.set(i, ToolResults.failed(turn.toolCalls().get(i)));
      }
    }
    return failed;
  }

  /** A turn is scored among one set of neighbours, so two signals share this. */
  FactCheck factCheck(Surroundings around) {
    if (factCheck == null) {
      factCheck = FactCheck.of(around);
    }
    return factCheck;
  }

  public List<String> sourceTexts() {
    List<String> texts = new ArrayList<>(2);
    turn.retrieved().forEach(passage -> texts.add(passage.text()));
    turn.toolCalls().forEach(call -> texts.add(call.result()));
    return texts;
  }
}
