package dev.reviewloop.web;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.reviewloop.eval.EvalCase;
import dev.reviewloop.eval.EvalComparison;
import dev.reviewloop.eval.EvalResult;
import dev.reviewloop.eval.EvalRun;
import dev.reviewloop.eval.EvalRuns;
import dev.reviewloop.internal.evalrun.RunJson;
import dev.reviewloop.internal.json.EvalCaseJson;
import dev.reviewloop.internal.json.Fields;
import dev.reviewloop.internal.json.Names;
import dev.reviewloop.limit.Listing;
import dev.reviewloop.limit.Page;
import java.util.Comparator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.function.Function;

/** Stored eval runs. Names go in the query or the body, since a branch's name may hold a slash. */
final class EvalRunRoutes implements RouteGroup {
  private static final Names<String> RUN = Names.of("run");
  private static final Names<String> COMPARE = Names.of("old", "new", "tag");
  private static final Names<String> OVERRULE = Names.of("run", "caseId", "repeat", "passed");

  @Override
  public List<Route> routes() {
    return List.of(
        route(
            "GET",
            "runs",
            call -> Reply.listing(call.tenant().evalRuns().list(call.page()), RunJson::of)),
        route("GET", "results", EvalRunRoutes::results),
        route("POST", "results/overrule", EvalRunRoutes::overrule),
        route("GET", "comparison", EvalRunRoutes::compare));
  }

  @Override
  public ObjectNode openApi() {
    return OpenApi.read("openapi-eval-runs.json");
  }

  private static Route route(String method, String path, Function<Call, JsonNode> answer) {
    return Route.of(
        method,
        "/api/review/eval-" + path,
        Role.CURATOR,
        call -> {
          try {
            return answer.apply(call);
          } catch (NoSuchElementException e) {
            throw Problem.notFound("eval run or result");
          }
        });
  }

  private static JsonNode results(Call call) {
    String name = text(call.parameters(RUN), "run");
    EvalRuns runs = call.tenant().evalRuns();
    EvalRun run = runs.find(name).orElseThrow();
    return Reply.listing(
            runs.results(name, call.page()),
            repeats -> {
              Optional<EvalCase> found = EvalCaseRoutes.cases(call).find(repeats.get(0).caseId());
              ObjectNode json =
                  RunJson.ofCase(repeats)
                      .put("mustPass", found.filter(EvalCase::mustPass).isPresent());
              json.set("tags", Reply.strings(found.map(EvalCase::tags).orElse(List.of())));
              return with(found, json);
            })
        .set("run", RunJson.of(run));
  }

  private static JsonNode compare(Call call) {
    Fields query = call.parameters(COMPARE);
    String oldName = text(query, "old");
    String newName = text(query, "new");
    String tag = query.unlessBlank("tag");
    Page page = call.page();
    EvalRuns runs = call.tenant().evalRuns();
    EvalComparison comparison = runs.compare(oldName, newName);
    List<EvalComparison.Pair> pairs =
        comparison.cases().stream()
            .filter(pair -> tag == null || pair.tags().contains(tag))
            // What stops the release comes just after what broke, even if it failed before too.
            .sorted(
                Comparator.comparing(
                    pair -> pair.change() != EvalComparison.Change.BROKEN && !pair.blocks()))
            .toList();
    var shown =
        new Listing<>(
            pairs.stream().skip(page.offset()).limit(page.limit()).toList(), pairs.size());
    return RunJson.of(comparison)
        .setAll(
            Reply.listing(
                shown,
                pair -> {
                  ObjectNode json = RunJson.of(pair);
                  json.set("old", RunJson.each(runs.results(oldName, pair.caseId())));
                  json.set("new", RunJson.each(runs.results(newName, pair.caseId())));
                  return with(EvalCaseRoutes.cases(call).find(pair.caseId()), json);
                }));
  }

  private static JsonNode overrule(Call call) {
    Fields body = call.fields(OVERRULE);
    String name = text(body, "run");
    String caseId = text(body, "caseId");
    int repeat = body.required("repeat", body.integer("repeat"));
    boolean passed = body.required("passed", body.flag("passed"));
    try {
      EvalResult result =
          call.tenant().evalRuns().overrule(name, caseId, repeat, passed, call.caller().name());
      return RunJson.of(result);
    } catch (IllegalStateException e) {
      throw new Problem(409, "The target gave no answer to overrule")
          .with("reason", "not_answered");
    }
  }

  private static JsonNode with(Optional<EvalCase> evalCase, ObjectNode json) {
    return json.set("case", evalCase.map(EvalCaseJson::write).orElse(null));
  }

  private static String text(Fields fields, String key) {
    return fields.required(key, fields.unlessBlank(key));
  }
}
