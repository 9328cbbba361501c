package dev.reviewloop.internal.searching;

import com.google.auto.value.AutoValue;
import dev.reviewloop.queue.Assignment;
import dev.reviewloop.search.FoundConversation;
import dev.reviewloop.search.FoundTurn;
import dev.reviewloop.search.GivenVerdict;
import java.util.List;

/** Makes a {@link FoundConversation}. */
@AutoValue
abstract class FoundConversationValue implements FoundConversation {
  static Builder builder() {
    return new AutoValue_FoundConversationValue.Builder();
  }

  @AutoValue.Builder
  abstract static class Builder {

    abstract Builder transcript(Assignment transcript);

    abstract Builder turns(List<FoundTurn> turns);

    abstract Builder outcomes(List<GivenVerdict> outcomes);

    abstract Builder moreEarlier(boolean more);

    abstract Builder moreLater(boolean more);

    abstract FoundConversationValue build();
  }
}
