package dev.reviewloop.internal.rates;

import dev.reviewloop.internal.sampling.WeightedDraw;
import dev.reviewloop.queue.QueueItem;
import dev.reviewloop.queue.Seat;
import dev.reviewloop.queue.SliceName;
import dev.reviewloop.report.Release;
import dev.reviewloop.report.Tally;
import dev.reviewloop.store.Draw;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One draw, and the counts of its seats. */
public final class Stratum {
  private final Draw draw;

  private final Map<SliceName, Tally> slices = new LinkedHashMap<>();

  private final Map<Traits, Tally> randomByTraits = new LinkedHashMap<>();

  private final List<ReplyVerdict> atReply = new ArrayList<>();

  private final List<Seat> seats = new ArrayList<>();

  private @Nullable WeightedDraw weighted;

  private Tally backfill = TallyValue.NONE;

  private int skippedRandom;

  /** What the error rate can be split by. Skills are sorted, so that their order does not count. */
  public record Traits(
      Optional<String> promptVersion,
      Optional<String> model,
      Optional<String> knowledgeVersion,
      Optional<List<String>> skills) {
    /** Returns the version of a kind. */
    public Optional<String> version(Release.Kind kind) {
      return switch (kind) {
        case PROMPT -> promptVersion;
        case MODEL -> model;
        case KNOWLEDGE -> knowledgeVersion;
      };
    }

    static Traits of(QueueItem item) {
      return new Traits(
          item.promptVersion(),
          item.model(),
          item.knowledgeVersion(),
          Optional.of(item.skills().stream().distinct().sorted().toList())
              .filter(skills -> !skills.isEmpty()));
    }
  }

  Stratum(Draw draw) {
    this.draw = draw;
  }

  public void add(Seat seat) {
    if (seat.isSecondOpinion()) {
      return;
    }
    seats.add(seat);
    QueueItem item = seat.item();
    seat.verdict().flatMap(verdict -> ReplyVerdict.of(item, verdict)).ifPresent(atReply::add);
    Tally tally = seat.verdict().map(TallyValue::of).orElse(TallyValue.NONE);
    slices.merge(item.slice(), tally, TallyValue::sum);
    if (item.backfill()) {
      backfill = TallyValue.sum(backfill, tally);
    }
    if (item.slice().equals(SliceName.RANDOM)) {
      if (seat.verdict().isPresent()) {
        randomByTraits.merge(Traits.of(item), tally, TallyValue::sum);
      } else if (seat.review().isPresent()) {
        skippedRandom++;
      }
    }
  }

  public Draw draw() {
    return draw;
  }

  /** Call it after the last seat is added. */
  public WeightedDraw weighted() {
    if (weighted == null) {
      weighted = WeightedDraw.of(draw, seats);
    }
    return weighted;
  }

  /** Returns the seats that were left blank though a later one was reviewed. */
  public List<Seat> passedOver(Instant now) {
    // A verdict from before the draw came with its seat, and shows nothing of how far anyone read.
    int reached =
        seats.stream()
            .filter(
                seat ->
                    !seat.reviews().isEmpty()
                        && !seat.reviews().get(0).at().isBefore(draw.builtAt()))
            .mapToInt(Seat::position)
            .max()
            .orElse(0);
    return seats.stream()
        .filter(
            seat -> seat.position() < reached && seat.reviews().isEmpty() && !seat.isHeldAt(now))
        .toList();
  }

  public Map<SliceName, Tally> slices() {
    return slices;
  }

  public Tally random() {
    return slices.getOrDefault(SliceName.RANDOM, TallyValue.NONE);
  }

  public Map<Traits, Tally> randomByTraits() {
    return randomByTraits;
  }

  public List<ReplyVerdict> atReply() {
    return atReply;
  }

  public int skippedRandom() {
    return skippedRandom;
  }

  public Tally highRisk() {
    return slices.getOrDefault(SliceName.HIGH_RISK, TallyValue.NONE);
  }

  public Tally backfill() {
    return backfill;
  }

  public Tally highRiskWithoutBackfill() {
    return TallyValue.of(
        highRisk().reviewed() - backfill.reviewed(), highRisk().errors() - backfill.errors());
  }

  /** How many turns each verdict of a uniform sample of this draw stands for. */
  public double weightIn(Tally sample) {
    return sample.reviewed() == 0 ? 0 : (double) draw.turns() / sample.reviewed();
  }
}
