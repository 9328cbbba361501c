package dev.reviewloop.internal.reporting;

import com.google.auto.value.AutoValue;
import dev.reviewloop.report.Effect;
import dev.reviewloop.report.Release;
import java.util.List;

/** Makes an {@link Effect}. */
@AutoValue
public abstract class EffectValue extends Effect {
  public static Effect of(
      long proposed, long approved, long intentExamples, List<Release> releases) {
    return new AutoValue_EffectValue(proposed, approved, intentExamples, releases);
  }
}
