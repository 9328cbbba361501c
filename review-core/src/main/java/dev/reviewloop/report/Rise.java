package dev.reviewloop.report;

import dev.reviewloop.compatibility.LibraryImplemented;
import dev.reviewloop.incident.IncidentRequest;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;

/** Days on which a sign of trouble jumped, by more than the two weeks before make likely. */
@LibraryImplemented
public interface Rise {
  /**
   * What rose: {@code failures}, {@code thumbsDown}, {@code handoffs}, {@code signal:} with a
   * signal's name, {@code medianLatencyMs} or {@code tokensPerTurn}. More may be added.
   */
  String measure();

  /** The other measures that rose on the same day or the next. */
  List<String> alongWith();

  /** The day on which it rose. */
  LocalDate from();

  /** The last day on which it was high; absent if it still was on the range's last. */
  Optional<LocalDate> to();

  /** Whether it began in the range's last two weeks, and was still high in the last one. */
  boolean recent();

  /** Its value on the days before: a share of the turns, milliseconds or tokens. */
  double usual();

  /** Its value while it was high. */
  double value();

  /** The rise in plain English. The wording may change. */
  String text();

  /**
   * An incident for those days, and for the version or model that the rise is in, if it is in one.
   * Nothing opens it but {@code Incidents.open}.
   */
  IncidentRequest incident();
}
