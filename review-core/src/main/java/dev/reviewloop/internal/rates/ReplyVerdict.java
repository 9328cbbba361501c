package dev.reviewloop.internal.rates;

import dev.reviewloop.internal.sampling.ReplyBands;
import dev.reviewloop.queue.QueueItem;
import dev.reviewloop.queue.SliceName;
import dev.reviewloop.report.Tally;
import dev.reviewloop.verdict.Verdict;
import java.util.Optional;

/** A verdict beside the risk that the host could have known when the bot replied. */
public record ReplyVerdict(double risk, boolean error, boolean random) {
  /** Returns nothing for an item that was picked by what came after the reply. */
  public static Optional<ReplyVerdict> of(QueueItem item, Verdict verdict) {
    boolean random = item.slice().equals(SliceName.RANDOM);
    return ReplyBands.include(item)
        ? Optional.of(new ReplyVerdict(item.score().replyRisk(), verdict.isError(), random))
        : Optional.empty();
  }

  public Tally tally() {
    return TallyValue.of(1, error ? 1 : 0);
  }
}
