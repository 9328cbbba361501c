package dev.reviewloop.tree.internal.answer;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes one of a list, or several, forgiving case, accents and small typos. Immutable. */
public final class Choices implements SlotReader {
  private static final Phrases<Integer> PLACES = Vocabulary.numbered("places");
  private static final Phrases<Boolean> AND = Vocabulary.phrases("and");
  private static final Phrases<Boolean> ALSO = Vocabulary.phrases("also");
  private static final Phrases<Boolean> WITH = Vocabulary.phrases("with");
  private static final Phrases<Boolean> OBJECTION = Vocabulary.phrases("objection");

  private final List<Choice> choices;
  private final boolean several;

  /**
   * Reads a plain list.
   *
   * @throws IllegalArgumentException if it is no list of choices
   */
  public Choices(@Nullable Object list, boolean several) {
    this.choices = Choice.list(list);
    this.several = several;
  }

  public List<String> labels() {
    return choices.stream().map(Choice::label).toList();
  }

  /** Returns the values that a message names at all, also to rule them out. */
  public List<Object> named(Message message) {
    return values(names(message));
  }

  @Override
  public List<Mention> mentions(Message message, boolean asked) {
    List<Mention> found = names(message);
    if (found.isEmpty() && asked && !several) {
      return byPartOrPlace(message);
    }
    // "Arroz con leche" is not the dish that is also called "arroz".
    BitSet unknown = unknown(message, found);
    return !several
            && found.stream()
                .map(mention -> message.wordFrom(mention.end()))
                .anyMatch(next -> WITH.at(message, next).isPresent() && unknown.get(next + 1))
        ? List.of()
        : found;
  }

  /**
   * Several are taken all or not at all. "No puedo comer huevo" and "no soy alérgico al huevo" look
   * alike, so neither is guessed at; nor is a list taken with a member that is not known.
   */
  @Override
  public Optional<Reading> read(Message message, boolean asked) {
    if (!several) {
      // "What is express" asks about a choice, and does not make it.
      return asked && Vocabulary.ASKING.at(message, 0).isPresent()
          ? Optional.empty()
          : SlotReader.super.read(message, asked);
    }
    List<Mention> found = names(message);
    return found.isEmpty()
            || found.stream().anyMatch(mention -> isNegated(mention, message))
            || listsUnknown(message, found)
        ? Optional.empty()
        : Optional.of(new Reading(values(found), message.without(found)));
  }

  /** "Yes, and eggs" adds to several, and "no, eggs" replaces them. */
  @Override
  public Optional<Reading> correct(Message message, @Nullable Object current) {
    if (!several) {
      return SlotReader.super.correct(message, current);
    }
    boolean adds = !Vocabulary.NO.isIn(message) || hasAlso(message);
    return read(message, false)
        .map(
            reading ->
                adds ? new Reading(union(current, reading.value()), reading.rest()) : reading)
        .filter(reading -> !reading.value().toString().equals(String.valueOf(current)));
  }

  /** Returns the members of two lists, each once. */
  public static List<Object> union(@Nullable Object one, Object other) {
    return Stream.of(one, other)
        .<Object>flatMap(
            list -> list instanceof List<?> members ? members.stream() : Stream.empty())
        .distinct()
        .toList();
  }

  @Override
  public boolean allows(Object value) {
    return several
        ? value instanceof List
        : choices.stream().anyMatch(choice -> choice.value().toString().equals(value.toString()));
  }

  @Override
  public boolean isNegated(Mention mention, Message message) {
    int first = message.wordFrom(mention.start());
    BitSet negations = Vocabulary.NEGATION.cover(message);
    int after = message.wordFrom(mention.end());
    return mention.isNegatedIn(message)
        || isObjectedTo(mention, message)
        || IntStream.range(several ? 0 : first - 1, first)
            .filter(i -> message.sameClause(i, first))
            .anyMatch(i -> Vocabulary.isBareNo(message.word(i)) || (several && negations.get(i)))
        || (several
            && Vocabulary.NEGATED_BY.cover(message).stream()
                .anyMatch(i -> i >= after && message.sameClause(i, first)));
  }

  /**
   * "Express is too expensive" does not choose it. An objection is to the last name before it, if
   * that is in its clause or just before it, and otherwise to the next name in its clause.
   */
  private boolean isObjectedTo(Mention mention, Message message) {
    List<Phrases.Found<Boolean>> objections = OBJECTION.in(message);
    if (objections.isEmpty()) {
      return false;
    }
    BitSet own = words(message, List.of(mention));
    BitSet named = words(message, names(message));
    named.or(own);
    BitSet telling = Vocabulary.telling(message);
    for (Phrases.Found<Boolean> objection : objections) {
      int at = objection.from();
      int before = named.previousSetBit(at);
      int after = named.nextSetBit(at);
      if (!named.get(at, objection.to()).isEmpty()) {
        continue; // It is a choice's own name, such as a reason for a return.
      }
      int target =
          message.sameClause(before, at)
              ? before
              : message.sameClause(at, after)
                  ? after
                  : telling.get(before + 1, at).isEmpty() ? before : -1;
      if (target >= 0 && own.get(target)) {
        return true;
      }
    }
    return false;
  }

  /**
   * Whether "also" stands outside the list itself, as in "no, eggs too" and not "no, eggs and
   * fish".
   */
  private boolean hasAlso(Message message) {
    BitSet also = ALSO.cover(message);
    int first =
        names(message).stream().mapToInt(name -> message.wordFrom(name.start())).min().orElse(0);
    AND.cover(message).stream().filter(i -> i > first).forEach(also::clear);
    return !also.isEmpty();
  }

  private List<Mention> names(Message message) {
    return Names.in(message, choices).stream()
        .map(match -> message.mention(match.choice().value(), match.from(), match.to()))
        .toList();
  }

  /** Reads "paella" for "Paella de marisco", and "the second". */
  private List<Mention> byPartOrPlace(Message message) {
    BitSet telling = Vocabulary.telling(message);
    if (telling.isEmpty()) {
      return List.of();
    }
    int from = telling.nextSetBit(0);
    int to = telling.length();
    Optional<Integer> place =
        PLACES
            .at(message, from)
            .filter(found -> found.to() >= to && !Vocabulary.DOUBT.isIn(message))
            .map(found -> found.meaning() < 0 ? choices.size() : found.meaning());
    return IntStream.range(0, choices.size())
        .filter(
            i ->
                place
                    .map(number -> number == i + 1)
                    .orElseGet(() -> hasWords(choices.get(i), message, telling)))
        .mapToObj(i -> message.mention(choices.get(i).value(), from, to))
        .toList();
  }

  private static boolean hasWords(Choice choice, Message message, BitSet words) {
    return words.stream()
        .allMatch(
            i ->
                choice.names().stream()
                    .limit(1)
                    .flatMap(List::stream)
                    .anyMatch(
                        word ->
                            Spelling.distance(message.word(i), word, true) < Spelling.DIFFERENT));
  }

  /** Whether a part between commas or "and" is one word that names no choice. */
  private static boolean listsUnknown(Message message, List<Mention> found) {
    BitSet unknown = unknown(message, found);
    BitSet named = words(message, found);
    BitSet ands = AND.cover(message);
    int from = 0;
    for (int i = 1; i <= message.size(); i++) {
      if (!message.sameClause(i - 1, i) || ands.get(i)) {
        if (named.get(from, i).isEmpty() && unknown.get(from, i).cardinality() == 1) {
          return true;
        }
        from = i;
      }
    }
    return false;
  }

  private static BitSet unknown(Message message, List<Mention> found) {
    BitSet unknown = Vocabulary.telling(message);
    unknown.andNot(words(message, found));
    return unknown;
  }

  private static BitSet words(Message message, List<Mention> found) {
    var words = new BitSet();
    found.forEach(
        mention -> words.set(message.wordFrom(mention.start()), message.wordFrom(mention.end())));
    return words;
  }

  private static List<Object> values(List<Mention> found) {
    return found.stream().map(Mention::value).distinct().toList();
  }
}
