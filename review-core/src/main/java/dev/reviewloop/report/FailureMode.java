package dev.reviewloop.report;

import dev.reviewloop.compatibility.LibraryImplemented;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Confirmed errors that have something in common, and what they cost. One may be in several. */
@LibraryImplemented
public interface FailureMode {
  /** What the errors have in common. More may be added. */
  enum Kind {
    /** A tag that reviewers gave, by its name today. */
    TAG,
    /** A cause that reviewers gave. */
    CAUSE,
    /** The intent that the bot understood. */
    INTENT,
    /** What errors with no intent are about, by their words and the reviewers' notes. */
    TOPIC,
    /** A tool that the turn called. */
    TOOL,
    /** The source of a retrieved passage. */
    SOURCE,
    /** The value of one of the turn's attributes. */
    ATTRIBUTE;

    /** The name in files and on the wire, such as {@code tag}. */
    public String key() {
      return name().toLowerCase(Locale.ROOT);
    }

    /** Whether a mode's {@linkplain FailureMode#name name} is users' words or data about them. */
    public boolean isPersonal() {
      return this == TOPIC || this == ATTRIBUTE;
    }
  }

  /** What its errors have in common. */
  Kind kind();

  /** The tag, cause, intent, tool or source; a topic's main words; or the attribute's value. */
  String name();

  /** The attribute's name, for that kind alone. */
  Optional<String> attribute();

  /** How many errors reviewers confirmed, in any slice. */
  long errors();

  /** The share of all answers that it spoils; absent until a random item has a verdict. */
  Optional<Estimate> share();

  /** The answers that it spoils in a week of the range's traffic; absent without a share. */
  Optional<Estimate> answersPerWeek();

  /** How its share moved from the first half of the range's queue days to the second. */
  Optional<Change> trend();

  /**
   * The ids of its errors' turns, latest queue first, without those that were erased or that wait
   * for a second opinion.
   */
  List<String> turnIds();
}
