package dev.reviewloop.eval;

import dev.reviewloop.compatibility.LibraryImplemented;
import dev.reviewloop.limit.Listing;
import dev.reviewloop.limit.Page;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One tenant's eval cases. Thread-safe. Each change is durable when it returns. It gives the
 * changed case, or nothing if there is no such id, and throws {@link IllegalStateException} for a
 * case that is {@linkplain EvalCase.Status#SUPERSEDED superseded}.
 *
 * <p>Only the library implements this interface, so it may gain methods.
 */
@LibraryImplemented
public interface EvalCases {
  /**
   * Returns these cases as one curator may know them. While they may still judge a turn in the
   * queue, the cases of others' spot checks on it do not exist for them, and others' verdicts on it
   * make no case and suggest no check.
   */
  EvalCases seenBy(String curator);

  /** Returns cases of any status, oldest first. */
  Listing<EvalCase> list(Page page);

  /** Returns the cases of one status, oldest first. */
  Listing<EvalCase> list(EvalCase.Status status, Page page);

  /** Returns every approved case, oldest first, read a page at a time. */
  Stream<EvalCase> runnable();

  /** Returns those of the {@link #runnable} cases that have an expected answer. */
  Stream<EvalCase> approved();

  /** Returns how many cases {@link #approved} leaves out. */
  long approvedWithoutAnswer();

  /**
   * Makes a case from the verdict on a turn, with its {@link #suggestedChecks}, to await curation.
   * A correct answer becomes the expected one. If the verdict has a case already, returns that.
   *
   * @return nothing if there is no such turn
   * @throws IllegalStateException if the turn has no verdict
   */
  Optional<EvalCase> propose(String turnId, String curator);

  /**
   * Returns the checks that a case's verdict suggests and the case lacks: a criterion from the
   * reviewer's note, a ban on a wrong action's tool, and the tools of a correct answer.
   */
  List<Check> suggestedChecks(EvalCase evalCase);

  /**
   * Returns up to 10 approved or waiting cases whose input has nearly the same words, the nearest
   * first. It reads every such case.
   */
  List<EvalCase> nearDuplicates(EvalCase evalCase);

  /** Returns one case. */
  Optional<EvalCase> find(String id);

  /**
   * Changes a case's texts, checks and status, at once. Repeating an edit that names a revision
   * changes nothing.
   *
   * @throws IllegalArgumentException if it blanks a text, supersedes the case, has checks that
   *     contradict each other, or leaves an approved case with no input or nothing to check
   * @throws ConcurrentModificationException if it names a revision, and the case has changed since
   */
  Optional<EvalCase> edit(String id, EvalEdit edit, String curator);

  /**
   * Approves a case, even one that was rejected.
   *
   * @throws IllegalArgumentException if it has no input or nothing to check, and so could test
   *     nothing
   */
  Optional<EvalCase> approve(String id, String curator);

  /** Rejects a case, even one that was approved. */
  Optional<EvalCase> reject(String id, String curator);
}
