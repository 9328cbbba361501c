package dev.reviewloop.report;

import dev.reviewloop.compatibility.LibraryImplemented;
import dev.reviewloop.queue.SliceName;
import dev.reviewloop.verdict.Category;
import dev.reviewloop.verdict.Cause;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What the reviews of a range of days say. Only verdicts that stand are counted. A figure is absent
 * where there is not enough data for it. Immutable; maps iterate in the order that they state.
 */
@LibraryImplemented
public abstract class Report {
  /** Only the library extends this class. */
  protected Report() {}

  /** The first day. */
  public abstract LocalDate from();

  /** The last day. */
  public abstract LocalDate to();

  /**
   * The share of the bot's answers that are errors, from the random slice alone, with each draw
   * weighted by the turns that it covered. Absent until a random item has a verdict.
   */
  public abstract Optional<Estimate> errorRate();

  /** How many equally weighted verdicts the error rate's sample is worth; 0 without a rate. */
  public abstract double effectiveSample();

  /**
   * Returns how many random verdicts would narrow the error rate's interval to twice {@code
   * margin}, at the present rate and unevenness of traffic; nothing without a rate.
   *
   * @param margin half of the wanted width, such as 0.02 for two points either way
   * @throws IllegalArgumentException if the margin is not from 0.0001 to 0.5
   */
  public abstract Optional<Long> drawsNeeded(double margin);

  /** The change since the equally long range just before; absent unless both have a rate. */
  public abstract Optional<Change> change();

  /**
   * The same share as {@link #errorRate}, from every verdict whose chance of selection is known and
   * the risk of the turns that nobody read. It is unbiased whatever the scorer says, and narrower
   * the better the scorer is. Present whenever {@link #errorRate} is.
   */
  public abstract Optional<Estimate> assistedErrorRate();

  /** Like {@link #change}, for the assisted error rate. */
  public abstract Optional<Change> assistedChange();

  /** Like {@link #byPromptVersion}, for the assisted error rate. */
  public abstract Map<String, Estimate> assistedByPromptVersion();

  /** Like {@link #byModel}, for the assisted error rate. */
  public abstract Map<String, Estimate> assistedByModel();

  /** Like {@link #byKnowledgeVersion}, for the assisted error rate. */
  public abstract Map<String, Estimate> assistedByKnowledgeVersion();

  /** The share of all answers that are errors with each tag, by its name today, highest first. */
  public abstract Map<String, Estimate> assistedByTag();

  /** What the error rate could not see. */
  public abstract Gaps gaps();

  /**
   * The errors found in {@code high_risk}, backfill included, over those that its reviewed seats
   * would have held at their own draw's random rate. Absent while no error is expected.
   */
  public abstract Optional<Estimate> lift();

  /** What lies behind the lift, and what it says. */
  public abstract Targeting targeting();

  /** The verdicts of each slice: the four built-in ones, always, and then any others. */
  public abstract Map<SliceName, Tally> slices();

  /**
   * Each signal's yield: the verdicts, from any slice, on items where it read 0.5 or more. Most
   * errors first.
   */
  public abstract Map<String, Tally> signals();

  /**
   * The verdicts, from any slice, on turns that went through each node of a tree. Most errors
   * first.
   */
  public abstract Map<String, Tally> byNode();

  /** The error rate of each prompt version in the random slice, oldest first. */
  public abstract Map<String, Estimate> byPromptVersion();

  /** The error rate of each model in the random slice, oldest first. */
  public abstract Map<String, Estimate> byModel();

  /** The error rate of each knowledge version in the random slice, oldest first. */
  public abstract Map<String, Estimate> byKnowledgeVersion();

  /**
   * The error rate of each combination of skills in the random slice, largest sample first. A
   * combination is a sorted list of one or more skills.
   */
  public abstract Map<List<String>, Estimate> bySkills();

  /** The causes given for errors in any slice, commonest first. */
  public abstract Map<Cause, Long> causes();

  /**
   * The errors in any slice that have each tag, by the tag's name today, commonest first. An error
   * counts once for each of its tags.
   */
  public abstract Map<String, Long> tags();

  /** How well each name of assessments agrees with reviewers, in order of name. */
  public abstract List<JudgeAccuracy> judges();

  /** The categories of errors in any slice, commonest first. */
  public abstract Map<Category, Long> categories();

  /** Errors by reply-time risk, and from which risk to hand an answer to a person. */
  public abstract ThresholdAdvice threshold();

  /** How far reviewers agree on second opinions. Every other figure counts such an item once. */
  public abstract Agreement agreement();

  /** What the reviews led to, and what new versions did to the error rate. */
  public abstract Effect effect();

  /** How long a review takes, and how many the team has time for. */
  public abstract Capacity capacity();

  /** What became of the turns. */
  public abstract Coverage coverage();

  /** Each week, Monday to Sunday, that has a queue, cut to the report's range. Oldest first. */
  public abstract List<Span> weeks();

  /** Each day that has a queue, oldest first. */
  public abstract List<Span> days();

  /**
   * Returns one to five findings in plain English, the error rate first unless a warning about it
   * comes before. They are for people: the wording may change.
   */
  public abstract List<String> findings();
}
