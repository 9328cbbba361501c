package dev.reviewloop.web;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reviewloop.eval.EvalCase;
import dev.reviewloop.eval.EvalCases;
import dev.reviewloop.eval.EvalEdit;
import dev.reviewloop.internal.json.CheckJson;
import dev.reviewloop.internal.json.EvalCaseJson;
import dev.reviewloop.internal.json.Fields;
import dev.reviewloop.internal.json.Names;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.Optional;

/** Curation of the eval cases that verdicts propose. */
final class EvalCaseRoutes implements RouteGroup {
  private static final String CASES = "/api/review/eval-cases";
  private static final Names<String> FILTER = Names.of("status");
  private static final Names<EvalCase.Status> STATUSES = Names.of(EvalCase.Status.class);
  private static final Names<String> EDIT =
      Names.of(
          "input",
          "expectedOutput",
          "status",
          "revision",
          "noExpectedOutput",
          "instructions",
          "checks",
          "mustPass",
          "tags");
  private static final Names<String> PROPOSAL = Names.of("turnId");

  private interface Action {
    Optional<EvalCase> apply(EvalCases cases, String id, String curator);
  }

  @Override
  public List<Route> routes() {
    return List.of(
        Route.of("GET", CASES, Role.CURATOR, EvalCaseRoutes::list),
        Route.of("POST", CASES, Role.CURATOR, EvalCaseRoutes::propose),
        Route.of("GET", CASES + "/{id}/suggestions", Role.CURATOR, EvalCaseRoutes::suggest),
        Route.of(
            "GET",
            CASES + "/{id}",
            Role.CURATOR,
            call -> act(call, (cases, id, curator) -> cases.find(id))),
        Route.of("PATCH", CASES + "/{id}", Role.CURATOR, EvalCaseRoutes::edit),
        Route.of(
            "POST", CASES + "/{id}/approve", Role.CURATOR, call -> act(call, EvalCases::approve)),
        Route.of(
            "POST", CASES + "/{id}/reject", Role.CURATOR, call -> act(call, EvalCases::reject)));
  }

  static EvalCases cases(Call call) {
    return call.tenant().evals().seenBy(call.caller().name());
  }

  private static JsonNode list(Call call) {
    String status = call.parameters(FILTER).unlessBlank("status");
    EvalCases cases = cases(call);
    return Reply.listing(
        status == null
            ? cases.list(call.page())
            : cases.list(STATUSES.require("status", status), call.page()),
        EvalCaseJson::write);
  }

  private static JsonNode propose(Call call) {
    Fields fields = call.fields(PROPOSAL);
    String turnId = fields.required("turnId", fields.unlessBlank("turnId"));
    try {
      return EvalCaseJson.write(
          cases(call)
              .propose(turnId, call.caller().name())
              .orElseThrow(() -> Problem.notFound("turn")));
    } catch (IllegalStateException unjudged) {
      throw new Problem(409, "The turn has no verdict to make a case from")
          .with("reason", "no_verdict");
    }
  }

  private static JsonNode suggest(Call call) {
    EvalCases cases = cases(call);
    return EvalCaseJson.suggestions(
        cases, cases.find(call.path("id")).orElseThrow(() -> Problem.notFound("eval case")));
  }

  private static JsonNode edit(Call call) {
    Fields fields = call.fields(EDIT);
    String status = fields.unlessBlank("status");
    EvalEdit edit =
        EvalEdit.builder()
            .input(fields.text("input"))
            .expectedOutput(fields.text("expectedOutput"))
            .noExpectedOutput(fields.isSet("noExpectedOutput"))
            .instructions(fields.text("instructions"))
            .checks(fields.list("checks", CheckJson::readCheck))
            .mustPass(fields.flag("mustPass"))
            .tags(fields.list("tags", Fields::text))
            .status(status == null ? null : STATUSES.require("status", status))
            .revision(fields.integer("revision"))
            .build();
    return act(call, (cases, id, curator) -> cases.edit(id, edit, curator));
  }

  private static JsonNode act(Call call, Action action) {
    EvalCases cases = cases(call);
    String id = call.path("id");
    try {
      return action
          .apply(cases, id, call.caller().name())
          .map(EvalCaseJson::write)
          .orElseThrow(() -> Problem.notFound("eval case"));
    } catch (ConcurrentModificationException stale) {
      throw Conflict.of(stale, cases.find(id).map(EvalCaseJson::write));
    } catch (IllegalStateException superseded) {
      throw new Problem(409, "This case cannot change: its verdict was corrected")
          .with("reason", "superseded");
    }
  }
}
