package dev.reviewloop.internal.searching;

import com.google.auto.value.AutoValue;
import dev.reviewloop.assessment.Assessment;
import dev.reviewloop.queue.QueueItem;
import dev.reviewloop.search.FoundTurn;
import dev.reviewloop.search.GivenVerdict;
import dev.reviewloop.turn.Turn;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes a {@link FoundTurn}. */
@AutoValue
abstract class FoundTurnValue implements FoundTurn {
  static Builder builder() {
    return new AutoValue_FoundTurnValue.Builder();
  }

  abstract Builder toBuilder();

  @AutoValue.Builder
  abstract static class Builder {

    abstract Builder turn(Turn turn);

    abstract Builder hidden(boolean hidden);

    abstract Builder item(@Nullable QueueItem item);

    abstract Builder verdicts(List<GivenVerdict> verdicts);

    abstract Builder assessments(List<Assessment> assessments);

    abstract Builder resolved(@Nullable Boolean resolved);

    abstract Builder similarity(@Nullable Double similarity);

    abstract FoundTurnValue build();
  }
}
