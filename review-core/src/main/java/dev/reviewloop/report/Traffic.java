package dev.reviewloop.report;

import dev.reviewloop.compatibility.LibraryImplemented;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The counts of all turns of a range, with no review. A turn belongs to the day of its own time. It
 * holds no user's text.
 */
@LibraryImplemented
public interface Traffic {
  /** The day on which it was counted, in the tenant's zone. */
  LocalDate today();

  /** The whole range, with its first and last day. */
  Counts total();

  /** Each day that has turns, oldest first. */
  List<Counts> days();

  /** Each combination of prompt version, model and knowledge version, by name. */
  List<Counts> versions();

  /** Each such combination on each day, by day and then by name. */
  List<Counts> daysByVersion();

  /** The sudden rises that began in the range, or are recent and reach into it, latest first. */
  List<Rise> rises();

  /** What all the turns of some days, or of one version on them, add up to. */
  @LibraryImplemented
  interface Counts {
    /** The first day. */
    LocalDate from();

    /** The last day. */
    LocalDate to();

    /** The turns' prompt version, if these are one version's counts and it has one. */
    Optional<String> promptVersion();

    /** The turns' model, likewise. */
    Optional<String> model();

    /** The turns' knowledge version, likewise. */
    Optional<String> knowledgeVersion();

    /**
     * Whether turns may be missing. Of those that no queue has counted, one call counts up to
     * 20,000, the latest first.
     */
    boolean partial();

    /** How many turns there were. */
    long turns();

    /** How many got a thumb up. */
    long thumbsUp();

    /** How many got a thumb down. */
    long thumbsDown();

    /** How many went to a person. */
    long handoffs();

    /** How many were recorded as failed. */
    long failures();

    /** How many the signals have read, which they do when a queue is built. */
    long scoredTurns();

    /**
     * Each signal's rate: the share of the scored turns on which it read 0.5 or more. Highest
     * first, without those that never did.
     */
    Map<String, Double> signals();

    /** The tokens that the model read. */
    long inputTokens();

    /** The tokens that the model wrote. */
    long outputTokens();

    /** The mean of both together, over the turns that give either. */
    Optional<Double> tokensPerTurn();

    /** The median latency of the turns that give one, within 2%. */
    Optional<Long> medianLatencyMs();

    /** The latency that 95% of them kept to, within 2%. */
    Optional<Long> p95LatencyMs();
  }
}
