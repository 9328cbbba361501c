package dev.reviewloop.internal.reviewing;

import com.google.auto.value.AutoValue;
import dev.reviewloop.search.GivenVerdict;
import dev.reviewloop.verdict.Review;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes a {@link GivenVerdict}. */
@AutoValue
public abstract class GivenVerdictValue implements GivenVerdict {
  public static Builder builder() {
    return new AutoValue_GivenVerdictValue.Builder();
  }

  /** Leaves out the note, so that it is safe to log. */
  @Override
  public final String toString() {
    return "GivenVerdict{" + kind() + ", " + at() + "}";
  }

  @AutoValue.Builder
  public abstract static class Builder {

    public abstract Builder kind(Kind kind);

    public abstract Builder turnId(@Nullable String turnId);

    public abstract Builder conversationId(@Nullable String conversationId);

    public abstract Builder standing(boolean standing);

    public abstract Builder reviewer(String reviewer);

    public abstract Builder at(Instant at);

    public abstract Builder review(@Nullable Review review);

    public abstract Builder resolved(@Nullable Boolean resolved);

    public abstract Builder tags(List<String> tags);

    public abstract Builder note(@Nullable String note);

    public abstract GivenVerdictValue build();
  }
}
