package dev.reviewloop.internal.searching;

import com.google.auto.value.AutoValue;
import dev.reviewloop.search.FoundTurn;
import dev.reviewloop.search.FoundTurns;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes a {@link FoundTurns}. */
@AutoValue
abstract class FoundTurnsValue implements FoundTurns {
  static Builder builder() {
    return new AutoValue_FoundTurnsValue.Builder().unindexed(0);
  }

  @AutoValue.Builder
  abstract static class Builder {

    abstract Builder items(List<FoundTurn> items);

    abstract Builder next(@Nullable String next);

    abstract Builder searchedBackTo(@Nullable Instant time);

    abstract Builder unindexed(long turns);

    abstract FoundTurnsValue build();
  }
}
