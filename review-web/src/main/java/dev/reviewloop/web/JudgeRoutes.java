package dev.reviewloop.web;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.reviewloop.internal.json.Fields;
import dev.reviewloop.internal.json.Names;
import dev.reviewloop.judge.Judges;
import dev.reviewloop.judge.internal.json.JudgeJson;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The routes that add LLM judges' versions and runs to the console's Judges page. They need {@code
 * review-judge}, call no model, and show no user's text.
 */
public final class JudgeRoutes implements RouteGroup {
  private static final Names<String> ACTIVATE = Names.of("name", "version", "replaces");

  private final Judges judges;

  private JudgeRoutes(Judges judges) {
    this.judges = judges;
  }

  /** Returns the routes, which serve each caller's own tenant. */
  @SuppressWarnings("exports") // Only a host that has review-judge calls this.
  public static RouteGroup of(Judges judges) {
    return new JudgeRoutes(judges);
  }

  @Override
  public List<Route> routes() {
    return List.of(
        Route.of("GET", "/api/judges", Role.CURATOR, call -> overview(own(call))),
        Route.of("POST", "/api/judges/activate", Role.ADMIN, call -> activate(own(call), call)));
  }

  @Override
  public ObjectNode openApi() {
    return OpenApi.read("openapi-judges.json");
  }

  @Override
  public Set<String> features() {
    return Set.of("judges");
  }

  private Judges own(Call call) {
    return judges.tenant(call.caller().tenant());
  }

  private static JsonNode overview(Judges own) {
    return Reply.object().set("judges", JudgeJson.all(own));
  }

  private static JsonNode activate(Judges own, Call call) {
    Fields fields = call.fields(ACTIVATE);
    String name = fields.required("name", fields.unlessBlank("name"));
    int version = fields.required("version", fields.integer("version"));
    Integer replaces = fields.integer("replaces");
    if (own.versions(name).stream().noneMatch(each -> each.number() == version)) {
      throw Problem.notFound("judge version");
    }
    try {
      if (replaces == null) {
        own.activate(name, version);
      } else {
        own.activate(name, version, replaces);
      }
    } catch (ConcurrentModificationException stale) {
      throw Conflict.of(stale, Optional.of(overview(own)));
    }
    return overview(own);
  }
}
