package dev.reviewloop.report;

import dev.reviewloop.compatibility.LibraryImplemented;
import java.util.Optional;

/**
 * How well the assessments of one name agree with reviewers. All but {@link #tokens} is about one
 * {@link #version}.
 */
@LibraryImplemented
public interface JudgeAccuracy {
  /** The assessments' name. */
  String name();

  /** The version that assessed the latest queue's turns, if the assessments name one. */
  Optional<String> version();

  /** How many turns of the report's queues it assessed. */
  long assessed();

  /** How many of those it called wrong. */
  long flagged();

  /** How many of those turns have a verdict whose chance of selection is known. */
  long verdicts();

  /** The share of wrong answers that it calls wrong. Empty until a reviewer has found one. */
  Optional<Estimate> sensitivity();

  /** The share of correct answers that it calls correct. Empty until a reviewer has found one. */
  Optional<Estimate> specificity();

  /**
   * The share of all turns that it calls wrong, in the queues whose turns it covered: all of them,
   * or a sample with known chances. Its sample counts assessments. Empty if it covered none, and
   * the other figures then speak only of the turns that it assessed.
   */
  Optional<Estimate> errorRate();

  /** The error rate that reviewers found in those same queues. */
  Optional<Estimate> assistedErrorRate();

  /** The tokens of the stored assessments of every version. */
  long tokens();
}
