package dev.reviewloop.judge;

import dev.reviewloop.Tenant;
import dev.reviewloop.assessment.Assessment;
import dev.reviewloop.internal.json.Documents;
import dev.reviewloop.internal.scope.TenantScope;
import dev.reviewloop.store.Document;
import dev.reviewloop.store.DocumentDraft;
import dev.reviewloop.store.DocumentSummary;
import dev.reviewloop.verdict.Tag;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;

/** One judge's stored versions. */
record Versions(Tenant tenant, TenantScope scope, String name) {
  /** The document whose versions' summaries are the judges' names. */
  private static final String NAMES = "judges";

  private record Body(Recipe recipe, TrialResult trial) {}

  record Stored(int number, Instant createdAt, Recipe recipe, TrialResult trial) {
    /** What its assessments have as their version. */
    String label() {
      return Integer.toString(number);
    }
  }

  static List<String> names(TenantScope scope) {
    return scope.documents().list(NAMES).stream()
        .map(DocumentSummary::summary)
        .distinct()
        .sorted()
        .toList();
  }

  /** Returns every version, newest first. */
  List<Stored> all() {
    return scope.documents().list(document()).stream()
        .flatMap(each -> scope.documents().find(document(), each.version()).stream())
        .map(Versions::read)
        .sorted(Comparator.comparingInt(Stored::number).reversed())
        .toList();
  }

  Optional<Stored> active() {
    return scope.documents().active(document()).map(Versions::read);
  }

  boolean activate(int number) {
    return scope.documents().activate(document(), number);
  }

  /** Returns whether the version is active now, as it is if it was so already. */
  boolean activate(int number, int ifActive) {
    return scope.documents().activate(document(), number, ifActive)
        || scope.documents().activeVersion(document()).equals(OptionalInt.of(number));
  }

  Stored add(Recipe recipe, TrialResult trial, boolean activate) {
    if (!names(scope).contains(name)) {
      String empty = Documents.body().toString();
      scope.documents().add(DocumentDraft.of(NAMES, empty, scope.now()).summary(name).build());
    }
    // The examples are not its source turns: their erasure takes them away, but not the version.
    String body = StoredJson.write(new Body(recipe, trial));
    var draft = DocumentDraft.of(document(), body, scope.now()).activate(activate).build();
    return read(scope.documents().add(draft).orElseThrow());
  }

  /** Returns a recipe with today's guideline and tags. */
  Recipe recipe(String model, String instructions, List<String> examples) {
    return new Recipe(
        model, Prompts.WORDING, instructions, guidelineInForce(), tagsInUse(), examples);
  }

  Prompts prompts(Recipe recipe, Settings settings) {
    return new Prompts(
        scope, settings, recipe, tenant.guidelines().find(recipe.guideline()).orElseThrow());
  }

  /** Returns what a version has said of these turns. */
  List<Assessment> assessments(Stored version, List<String> turnIds) {
    return tenant.assessments().ofTurns(turnIds).stream()
        .filter(each -> each.name().equals(name))
        .filter(each -> each.version().equals(Optional.of(version.label())))
        .toList();
  }

  JudgeVersion shown(Stored version) {
    Recipe recipe = version.recipe();
    return JudgeVersion.of(
        version,
        scope.documents().activeVersion(document()).orElse(0) == version.number(),
        recipe.guideline() != guidelineInForce() || !recipe.tags().equals(tagsInUse()));
  }

  private int guidelineInForce() {
    return tenant.guidelines().current().version();
  }

  private Map<String, String> tagsInUse() {
    return tenant.tags().list().stream().collect(Collectors.toMap(Tag::name, Tag::description));
  }

  private String document() {
    return "judge:" + name;
  }

  private static Stored read(Document document) {
    Body body = StoredJson.read(document, Body.class);
    return new Stored(document.version(), document.createdAt(), body.recipe(), body.trial());
  }
}
