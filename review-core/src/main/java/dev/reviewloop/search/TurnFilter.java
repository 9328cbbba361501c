package dev.reviewloop.search;

import com.google.auto.value.AutoValue;
import com.google.auto.value.extension.memoized.Memoized;
import dev.reviewloop.internal.text.SearchText;
import dev.reviewloop.queue.SliceName;
import dev.reviewloop.turn.Thumb;
import dev.reviewloop.turn.Turn;
import dev.reviewloop.verdict.Category;
import dev.reviewloop.verdict.Cause;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Which turns to find. Every condition is optional, and all must hold. Ids are compared exactly,
 * and names exactly but for spaces around them. A blank text is no condition.
 */
@AutoValue
public abstract class TurnFilter {
  TurnFilter() {}

  /** Returns the filter that every turn matches. */
  public static TurnFilter all() {
    return builder().build();
  }

  /** Returns a builder with no conditions. */
  public static Builder builder() {
    return new AutoValue_TurnFilter.Builder().attributes(Map.of());
  }

  /** The ids among which the turn's must be. An empty set matches nothing. */
  public abstract Optional<Set<String>> turnIds();

  /** The values that the turn's attributes must have, by name. */
  public abstract Map<String, String> attributes();

  /**
   * Words that the message or the answer must hold, in any order and letter case. Nothing in it is
   * syntax. A word of four or more letters and no digit also finds longer words that start with it.
   */
  public abstract Optional<String> text();

  /** The earliest time. */
  public abstract Optional<Instant> from();

  /** The time before which the turn must lie. */
  public abstract Optional<Instant> to();

  /** The user. */
  public abstract Optional<String> userId();

  /** The conversation. */
  public abstract Optional<String> conversationId();

  /** The intent that the bot understood. */
  public abstract Optional<String> intent();

  /** The model. */
  public abstract Optional<String> model();

  /** The version of the prompt. */
  public abstract Optional<String> promptVersion();

  /** The version of the knowledge base. */
  public abstract Optional<String> knowledgeVersion();

  /** The version of either the prompt or the knowledge base. */
  public abstract Optional<String> version();

  /** The channel. */
  public abstract Optional<String> channel();

  /** A skill that had a part in the answer. */
  public abstract Optional<String> skill();

  /** A node on the turn's path through a tree. */
  public abstract Optional<String> node();

  /** A tool that the bot called. */
  public abstract Optional<String> tool();

  /** The source of a retrieved passage. */
  public abstract Optional<String> source();

  /** The user's thumb. */
  public abstract Optional<Thumb> thumb();

  /** Whether the conversation went to a person at this turn. */
  public abstract Optional<Boolean> handoff();

  /** Whether the turn failed. */
  public abstract Optional<Boolean> error();

  /**
   * What a standing verdict says: a {@link Category#key}, {@code error}, {@code any}, {@code
   * skipped}, or {@code none} for a turn that nobody has judged or skipped.
   */
  public abstract Optional<String> verdict();

  /** The cause in that same verdict. */
  public abstract Optional<Cause> cause();

  /** A tag, by any name that it has had, in that same verdict or in the conversation's outcome. */
  public abstract Optional<String> tag();

  /** Who gave that same verdict, or the conversation's outcome. */
  public abstract Optional<String> reviewer();

  /** Whether the conversation was judged to be resolved. One that nobody judged is neither. */
  public abstract Optional<Boolean> resolved();

  /** The name of an assessment that the turn must have. */
  public abstract Optional<String> assessment();

  /** Its least value. */
  public abstract Optional<Double> assessmentMin();

  /** Its greatest value. */
  public abstract Optional<Double> assessmentMax();

  /**
   * The first day of the queue that selected the turn. With this or any of the five below, only the
   * verdict on that seat counts, as it does in a report.
   */
  public abstract Optional<LocalDate> queueFrom();

  /** The last day of that queue. */
  public abstract Optional<LocalDate> queueTo();

  /** The slice that selected the turn. */
  public abstract Optional<SliceName> slice();

  /** A signal that read 0.5 or more when the turn was selected. */
  public abstract Optional<String> signal();

  /**
   * The state of the turn's seat: {@code reviewed}, {@code skipped}, {@code open} or {@code
   * expired}.
   */
  public abstract Optional<String> seat();

  /**
   * A reply-time risk, for the items that a report has in the same band of its threshold advice.
   */
  public abstract Optional<Double> band();

  /** Whether a turn meets every condition but those on a verdict, an assessment or a seat. */
  public boolean matches(Turn turn) {
    return TurnConditions.hold(this, turn)
        && (text().isEmpty() || words().isIn(turn.message(), turn.response()));
  }

  @Memoized
  SearchText words() {
    return SearchText.of(text().orElse(""));
  }

  /** Returns a builder that starts from this filter. */
  public abstract Builder toBuilder();

  /** Leaves out the conditions, so that it is safe to log. */
  @Override
  public final String toString() {
    return "TurnFilter";
  }

  /** Builds a {@link TurnFilter}. {@code null} removes a condition. */
  @AutoValue.Builder
  public abstract static class Builder {
    Builder() {}

    public abstract Builder turnIds(@Nullable Set<String> turnIds);

    /** Replaces all conditions on attributes. */
    public abstract Builder attributes(Map<String, String> attributes);

    /** Adds a condition on one attribute. */
    public Builder attribute(String name, String value) {
      var added = new TreeMap<>(attributes());
      added.put(name, value);
      return attributes(added);
    }

    public abstract Builder text(@Nullable String text);

    public abstract Builder from(@Nullable Instant from);

    public abstract Builder to(@Nullable Instant to);

    public abstract Builder userId(@Nullable String userId);

    public abstract Builder conversationId(@Nullable String conversationId);

    public abstract Builder intent(@Nullable String intent);

    public abstract Builder model(@Nullable String model);

    public abstract Builder promptVersion(@Nullable String promptVersion);

    public abstract Builder knowledgeVersion(@Nullable String knowledgeVersion);

    public abstract Builder version(@Nullable String version);

    public abstract Builder channel(@Nullable String channel);

    public abstract Builder skill(@Nullable String skill);

    public abstract Builder node(@Nullable String node);

    public abstract Builder tool(@Nullable String tool);

    public abstract Builder source(@Nullable String source);

    public abstract Builder thumb(@Nullable Thumb thumb);

    public abstract Builder handoff(@Nullable Boolean handoff);

    public abstract Builder error(@Nullable Boolean error);

    public abstract Builder verdict(@Nullable String verdict);

    public abstract Builder cause(@Nullable Cause cause);

    public abstract Builder tag(@Nullable String tag);

    public abstract Builder reviewer(@Nullable String reviewer);

    public abstract Builder resolved(@Nullable Boolean resolved);

    public abstract Builder assessment(@Nullable String assessment);

    public abstract Builder assessmentMin(@Nullable Double assessmentMin);

    public abstract Builder assessmentMax(@Nullable Double assessmentMax);

    public abstract Builder queueFrom(@Nullable LocalDate queueFrom);

    public abstract Builder queueTo(@Nullable LocalDate queueTo);

    public abstract Builder slice(@Nullable SliceName slice);

    public abstract Builder signal(@Nullable String signal);

    public abstract Builder seat(@Nullable String seat);

    public abstract Builder band(@Nullable Double band);

    abstract Map<String, String> attributes();

    abstract TurnFilter autoBuild();

    /**
     * Returns the filter.
     *
     * @throws IllegalArgumentException naming a condition that is out of its range, or that
     *     contradicts another
     */
    public TurnFilter build() {
      TurnFilter filter = TurnConditions.tidied(autoBuild()).autoBuild();
      TurnConditions.check(filter);
      return filter;
    }
  }
}
