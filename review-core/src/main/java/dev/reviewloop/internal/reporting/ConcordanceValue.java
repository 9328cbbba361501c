package dev.reviewloop.internal.reporting;

import com.google.auto.value.AutoValue;
import dev.reviewloop.internal.rates.TallyValue;
import dev.reviewloop.report.Concordance;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes a {@link Concordance}. */
@AutoValue
public abstract class ConcordanceValue extends Concordance {
  /**
   * Compares two lists of nominal answers, item by item; nothing if they are empty.
   *
   * @param choices how many answers were possible, used or not
   */
  public static <T> Optional<Concordance> of(List<T> first, List<T> second, int choices) {
    int items = first.size();
    long alike = IntStream.range(0, items).filter(i -> first.get(i).equals(second.get(i))).count();
    Map<T, Long> uses = new LinkedHashMap<>();
    Stream.concat(first.stream(), second.stream())
        .forEach(answer -> uses.merge(answer, 1L, Long::sum));
    double answers = 2.0 * items;
    // The chance that two of all the answers, drawn with replacement, differ.
    double spread = 1 - uses.values().stream().mapToDouble(n -> Math.pow(n / answers, 2)).sum();
    double chance = spread / (choices - 1);
    return TallyValue.of(items, alike)
        .density()
        .map(
            share ->
                new AutoValue_ConcordanceValue(
                    share,
                    uses.size() == 1
                        ? Optional.empty()
                        : Optional.of(1 - (1 - share.value()) * (answers - 1) / (answers * spread)),
                    (share.value() - chance) / (1 - chance)));
  }
}
