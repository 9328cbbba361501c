package dev.reviewloop.report;

import dev.reviewloop.compatibility.LibraryImplemented;
import dev.reviewloop.queue.QueueSettings;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * From which reply-time risk an answer is better handed to a person. Shares of traffic and of
 * errors come from the random slice alone, weighted like the error rate.
 */
@LibraryImplemented
public abstract class ThresholdAdvice {
  /** Only the library extends this class. */
  protected ThresholdAdvice() {}

  /** What the bands say. More findings may be added. */
  public enum Finding {
    /** The verdicts are too few to tell. */
    NOT_ENOUGH_DATA,
    /** Even the riskiest answers are clearly more often right than wrong. */
    MOSTLY_RIGHT,
    /** There is a {@link ThresholdAdvice#suggested} threshold. */
    SUGGESTED;

    /** The name in files and on the wire, such as {@code mostly_right}. */
    public String key() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** Whether there is advice. */
  public abstract Finding finding();

  /** The bands that have a verdict, lowest risk first. */
  public abstract List<Band> bands();

  /** See {@link QueueSettings#escalationThreshold}. */
  public abstract double current();

  /** The share of traffic at or over the current threshold. */
  public abstract Optional<Estimate> currentHandedOff();

  /** The risk from which answers are more often wrong than right. */
  public abstract Optional<Double> suggested();

  /** The share of traffic that the suggested threshold would hand off. */
  public abstract Optional<Estimate> handedOff();

  /** The share of all errors that it would hand off. */
  public abstract Optional<Estimate> errorsCaught();
}
