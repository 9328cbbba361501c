package dev.reviewloop.internal.reporting;

import com.google.auto.value.AutoValue;
import dev.reviewloop.report.Disagreement;
import dev.reviewloop.verdict.Category;
import java.time.LocalDate;

/** Makes a {@link Disagreement}. */
@AutoValue
public abstract class DisagreementValue extends Disagreement {
  public static Disagreement of(String turnId, LocalDate day, Category first, Category second) {
    return new AutoValue_DisagreementValue(turnId, day, first, second);
  }
}
