package dev.reviewloop.web;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.reviewloop.internal.json.Fields;
import dev.reviewloop.internal.json.Names;
import dev.reviewloop.internal.json.VerdictInput;
import dev.reviewloop.queue.Lease;
import dev.reviewloop.queue.ReviewQueue;
import dev.reviewloop.queue.Seat;
import dev.reviewloop.queue.Submission;
import dev.reviewloop.verdict.Category;
import dev.reviewloop.verdict.Cause;
import dev.reviewloop.verdict.Verdict;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Claiming and judging the day's items. The reviewer is always the caller. */
final class ReviewRoutes implements RouteGroup {
  private static final String LEASE = "/api/review/leases/{lease}";
  private static final String VERDICT = "/api/review/verdicts/{turnId}";
  private static final Names<String> SEEN = Names.of("guidelineVersion", "revision");

  @Override
  public List<Route> routes() {
    return List.of(
        Route.of("POST", "/api/review/claim", Role.REVIEWER, ReviewRoutes::claim),
        Route.of("GET", "/api/review/held", Role.REVIEWER, ReviewRoutes::held),
        Route.of("POST", LEASE + "/verdict", Role.REVIEWER, ReviewRoutes::judge),
        Route.of("POST", LEASE + "/skip", Role.REVIEWER, ReviewRoutes::skip),
        Route.of("POST", LEASE + "/release", Role.REVIEWER, ReviewRoutes::release),
        Route.of("POST", LEASE + "/renew", Role.REVIEWER, ReviewRoutes::renew),
        Route.of("POST", VERDICT, Role.REVIEWER, ReviewRoutes::judgeWithoutLease),
        Route.of("PUT", VERDICT, Role.REVIEWER, ReviewRoutes::correct),
        Route.of("POST", VERDICT + "/skip", Role.REVIEWER, ReviewRoutes::correctToSkip),
        Route.of("GET", VERDICT, Role.REVIEWER, OwnReviewRoutes::read),
        Route.of("GET", "/api/review/verdicts", Role.REVIEWER, OwnReviewRoutes::list),
        Route.of("GET", "/api/review/waiting", Role.VIEWER, ReviewRoutes::waiting),
        Route.of("POST", "/api/review/draw", Role.REVIEWER, ReviewRoutes::draw),
        Route.of("GET", "/api/review/options", Role.REVIEWER, ReviewRoutes::options),
        Route.of(
            "GET", "/api/review/progress", Role.VIEWER, call -> ReviewJson.progress(queue(call))));
  }

  @Override
  public ObjectNode openApi() {
    return OpenApi.read("openapi-review.json");
  }

  private static JsonNode claim(Call call) {
    return ReviewJson.claim(queue(call).claim(call.caller().name()), queue(call));
  }

  private static JsonNode held(Call call) {
    return ReviewJson.held(queue(call).held(call.caller().name()), queue(call));
  }

  private static JsonNode waiting(Call call) {
    ReviewQueue.Waiting waiting = queue(call).waiting();
    return Reply.object()
        .put("total", waiting.total())
        .put("drawable", waiting.drawable())
        .put("settleSeconds", queue(call).settings().settleTime().toSeconds());
  }

  private static JsonNode draw(Call call) {
    queue(call).build();
    return ReviewJson.progress(queue(call));
  }

  private static JsonNode judgeWithoutLease(Call call) {
    Given given = Given.in(call);
    String turnId = call.path("turnId");
    return outcome(call, given.queue.submit(turnId, call.caller().name(), given.verdict), turnId);
  }

  private static JsonNode judge(Call call) {
    Given given = Given.in(call);
    Ticket ticket = Ticket.of(call);
    return outcome(call, given.queue.submit(ticket.lease(), given.verdict), ticket.turnId());
  }

  private static JsonNode skip(Call call) {
    Ticket ticket = Ticket.of(call);
    return outcome(call, queueOfSkip(call).skip(ticket.lease()), ticket.turnId());
  }

  private static JsonNode release(Call call) {
    if (!queue(call).release(Ticket.of(call).lease())) {
      throw ReviewJson.refusal(Submission.LEASE_LOST);
    }
    return Reply.object().put("status", "released");
  }

  private static JsonNode renew(Call call) {
    Ticket ticket = Ticket.of(call);
    Lease renewed =
        queue(call)
            .renew(ticket.lease())
            .orElseThrow(() -> ReviewJson.refusal(Submission.LEASE_LOST));
    return Reply.object().put("lease", new Ticket(renewed, ticket.turnId()).token());
  }

  private static JsonNode correct(Call call) {
    Given given = Given.in(call);
    String reviewer = call.caller().name();
    return correct(call, (id, seen) -> given.queue.correct(id, reviewer, given.verdict, seen));
  }

  private static JsonNode correctToSkip(Call call) {
    String reviewer = call.caller().name();
    return correct(call, (id, seen) -> queueOfSkip(call).correctToSkip(id, reviewer, seen));
  }

  /** Corrects the very review that the caller was found to have the right to replace. */
  private static JsonNode correct(Call call, BiFunction<String, Integer, Submission> correction) {
    String turnId = call.path("turnId");
    try {
      return outcome(call, correction.apply(turnId, correctable(call, turnId)), turnId);
    } catch (ConcurrentModificationException overtaken) {
      return correct(call, correction);
    }
  }

  /** Returns the seat's revision. To replace another's review takes a curator who has seen it. */
  private static int correctable(Call call, String turnId) {
    String reviewer = call.caller().name();
    Optional<Seat> seat = queue(call).seatFor(turnId, reviewer);
    if (seat.flatMap(Seat::review)
        .filter(review -> !review.settlement() && !review.reviewer().equals(reviewer))
        .isPresent()) {
      call.require(Role.CURATOR);
      Integer seen = call.parameters(SEEN).integer("revision");
      if (seen != null && seen != seat.orElseThrow().reviews().size()) {
        throw ReviewJson.refusal(Submission.ALREADY_REVIEWED);
      }
    }
    return seat.map(found -> found.reviews().size()).orElse(0);
  }

  private static JsonNode outcome(Call call, Submission submission, String turnId) {
    return ReviewJson.outcome(
        submission, queue(call).seatFor(turnId, call.caller().name()), call.tenant());
  }

  private static JsonNode options(Call call) {
    ObjectNode json = Reply.object();
    json.set("categories", Reply.strings(Stream.of(Category.values()).map(Category::key).toList()));
    json.set(
        "causes", Reply.strings(call.tenant().tags().causes().stream().map(Cause::name).toList()));
    return json.set("intents", Reply.strings(call.tenant().intents().knownIntents()));
  }

  /** A skip has no body, so its guideline's version is in the query. */
  private static ReviewQueue queueOfSkip(Call call) {
    return VerdictInput.queue(call.parameters(SEEN), queue(call));
  }

  private static ReviewQueue queue(Call call) {
    return call.tenant().queue();
  }

  /** A verdict, and the queue that files it under the guideline that its reviewer saw. */
  private record Given(Verdict verdict, ReviewQueue queue) {
    static Given in(Call call) {
      Fields body = call.fields(VerdictInput.KEYS);
      return new Given(
          VerdictInput.read(body, call.limits()), VerdictInput.queue(body, call.tenant().queue()));
    }
  }
}
