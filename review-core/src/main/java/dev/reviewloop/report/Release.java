package dev.reviewloop.report;

import dev.reviewloop.compatibility.LibraryImplemented;
import java.time.LocalDate;
import java.util.Locale;

/** A version that appeared during the range, and the error rate before and after it. */
@LibraryImplemented
public abstract class Release {
  /** Only the library extends this class. */
  protected Release() {}

  /** What has versions. More may be added. */
  public enum Kind {
    /** The turns' prompt version. */
    PROMPT,
    /** The turns' model. */
    MODEL,
    /** The turns' knowledge version. */
    KNOWLEDGE;

    /** The name in files and on the wire, such as {@code prompt}. */
    public String key() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** What it is a version of. */
  public abstract Kind kind();

  /** Its name. */
  public abstract String version();

  /** The commonest version in the random slice of the draw before. */
  public abstract String previous();

  /** The day of the first queue with a random verdict on it. */
  public abstract LocalDate day();

  /** Its error rate in the range. */
  public abstract Estimate errorRate();

  /** The previous version's error rate in the range, and the difference. */
  public abstract Change change();

  /** Its {@linkplain Report#assistedErrorRate assisted error rate} in the range. */
  public abstract Estimate assistedErrorRate();

  /** The previous version's assisted error rate in the range, and the difference. */
  public abstract Change assistedChange();
}
