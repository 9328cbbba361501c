package dev.reviewloop.internal.selection;

import dev.reviewloop.internal.scope.TenantScope;
import dev.reviewloop.queue.ReviewQueue;
import dev.reviewloop.store.Watermark;
import dev.reviewloop.store.Window;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.atomic.AtomicLong;

/** Counts the turns that wait for a draw, and writes nothing. */
public final class Backlog {
  private static final Instant END_OF_TIME = Instant.parse("9999-12-31T00:00:00Z");

  private Backlog() {}

  public static ReviewQueue.Waiting of(TenantScope scope) {
    var day = new DaySoFar(scope, new QueueCalendar(scope).today(), scope.settings().capacity(), 0);
    Watermark after = day.watermark();
    var all = new Watermark(Math.max(after.arrival(), scope.turns().lastArrival()), END_OF_TIME);
    Instant now = day.lastMoment(Duration.ZERO);
    var total = new AtomicLong();
    var past = new AtomicLong();
    scope
        .turns()
        .summarize(
            new Window(after, all),
            turn -> {
              total.incrementAndGet();
              past.addAndGet(turn.at().isAfter(now) ? 0 : 1);
            });
    boolean drawn = day.spare() > 0 && !day.isPast() && day.canSample(past.get());
    return new ReviewQueue.Waiting(total.get(), drawn ? past.get() : 0);
  }
}
