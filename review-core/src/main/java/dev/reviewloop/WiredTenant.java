package dev.reviewloop;

import dev.reviewloop.assessment.Assessments;
import dev.reviewloop.eval.EvalCases;
import dev.reviewloop.eval.EvalRuns;
import dev.reviewloop.incident.Incidents;
import dev.reviewloop.internal.assessing.TenantAssessments;
import dev.reviewloop.internal.curation.Curation;
import dev.reviewloop.internal.evalrun.StoredRuns;
import dev.reviewloop.internal.incidents.TenantIncidents;
import dev.reviewloop.internal.insights.StoredInsights;
import dev.reviewloop.internal.labelling.Labelling;
import dev.reviewloop.internal.labelling.Thumbs;
import dev.reviewloop.internal.recording.Intake;
import dev.reviewloop.internal.recording.Recorder;
import dev.reviewloop.internal.recording.TenantFeedback;
import dev.reviewloop.internal.recording.TenantPrivacy;
import dev.reviewloop.internal.recording.TenantTurns;
import dev.reviewloop.internal.reviewing.StoredGuidelines;
import dev.reviewloop.internal.reviewing.TenantQueue;
import dev.reviewloop.internal.reviewing.TenantSpotChecks;
import dev.reviewloop.internal.reviewing.TenantTags;
import dev.reviewloop.internal.scope.RunningBuilds;
import dev.reviewloop.internal.scope.TenantScope;
import dev.reviewloop.internal.scoring.TenantRisks;
import dev.reviewloop.internal.searching.TenantSearch;
import dev.reviewloop.internal.selection.Plugins;
import dev.reviewloop.internal.selection.QueueBuilder;
import dev.reviewloop.internal.settings.TenantSettings;
import dev.reviewloop.internal.signals.FreeSignals;
import dev.reviewloop.internal.signals.WeightedSignal;
import dev.reviewloop.label.Feedback;
import dev.reviewloop.label.IntentQueue;
import dev.reviewloop.privacy.Privacy;
import dev.reviewloop.queue.ReviewQueue;
import dev.reviewloop.report.Insights;
import dev.reviewloop.report.Reports;
import dev.reviewloop.scoring.Risks;
import dev.reviewloop.search.Search;
import dev.reviewloop.settings.StoredSettings;
import dev.reviewloop.turn.Turns;
import dev.reviewloop.verdict.Guidelines;
import dev.reviewloop.verdict.SpotChecks;
import dev.reviewloop.verdict.Tags;
import java.util.List;

/** A tenant's services, wired to the store and to what all tenants share. */
record WiredTenant(
    String name,
    Turns turns,
    Search search,
    ReviewQueue queue,
    Incidents incidents,
    Risks risks,
    Assessments assessments,
    Feedback feedback,
    IntentQueue intents,
    Privacy privacy,
    Guidelines guidelines,
    Tags tags,
    StoredSettings settings,
    SpotChecks spotChecks,
    EvalCases evals,
    EvalRuns evalRuns,
    Insights insights,
    Reports reports)
    implements Tenant {

  static Tenant of(
      TenantScope scope, Intake intake, Recorder recorder, RunningBuilds builds, Plugins plugins) {
    var guidelines = new StoredGuidelines(scope);
    var risks = new TenantRisks(scope, plugins.scorersOf(scope));
    var thumbs = new Thumbs(scope);
    var cases = new Curation(scope);
    var labelling = new Labelling(scope, thumbs, recorder::flushOrFailFast);
    var builder = new QueueBuilder(scope, plugins, risks, builds, labelling::catchUp);
    return new WiredTenant(
        scope.tenant(),
        new TenantTurns(scope, intake, recorder, thumbs),
        new TenantSearch(scope),
        new TenantQueue(scope, builder, guidelines),
        new TenantIncidents(scope, recorder::flushOrFailFast, builder::drawForIncidents),
        risks,
        new TenantAssessments(scope, recorder::flushOrFailFast),
        new TenantFeedback(scope, recorder, thumbs),
        labelling,
        new TenantPrivacy(scope, intake, recorder),
        guidelines,
        new TenantTags(scope),
        new TenantSettings(
            scope.liveSettings(),
            FreeSignals.all(List.of()).stream().map(WeightedSignal::name).toList(),
            scope.limits(),
            scope.clock()),
        new TenantSpotChecks(scope),
        cases,
        new StoredRuns(scope, cases),
        new StoredInsights(
            scope.store(),
            scope.tenant(),
            scope::settings,
            scope.clock(),
            plugins.embedder().orElse(null)),
        new CurrentReports(scope));
  }
}
