package dev.reviewloop.internal.reporting;

import com.google.auto.value.AutoValue;
import dev.reviewloop.report.Agreement;
import dev.reviewloop.report.Disagreement;
import dev.reviewloop.verdict.Category;
import java.util.List;

/** Makes an {@link Agreement}. */
@AutoValue
abstract class AgreementValue extends Agreement {
  static Agreement of(
      List<Category> first, List<Category> second, List<Disagreement> disagreements) {
    return new AutoValue_AgreementValue(
        first.size(),
        ConcordanceValue.of(first, second, Category.values().length),
        ConcordanceValue.of(areCorrect(first), areCorrect(second), 2),
        List.copyOf(disagreements));
  }

  private static List<Boolean> areCorrect(List<Category> categories) {
    return categories.stream().map(Category.CORRECT::equals).toList();
  }
}
