// The dashboard's charts. A section is a function from the report to a card, or to nothing.
// The report comes with `examples(filter, text)`, which links a count to those of the range's items.
import { barChart, intervalChart, timeChart } from './charts.js';
import { confusions } from './confusions.js';
import { examplesLink } from './conversation-links.js';
import { h } from './dom.js';
import { firstRows, section } from './report-card.js';
import { table } from './widgets.js';
import { count, day, interval, label, number, percent, times } from './words.js';

const MOST_DISAGREEMENTS = 8;

const unlessEmpty = (rows, ...options) => rows.some((row) => row.estimate) && intervalChart(rows, ...options);

const inBrief = (rows) => rows.length > 0 && firstRows(rows, (some) => intervalChart(some, percent));

const linked = (examples, filter, n, text = number(n)) => (n > 0 ? examples(filter, text) : text);

const turnsOf = (examples, { from, to }, n) => linked(examples, { queueFrom: null, queueTo: null, from, to }, n, count(n, 'turn'));

const errorsAmong = (examples, filter, { errors, reviewed }) =>
  [linked(examples, { ...filter, verdict: 'error' }, errors), ' of ', linked(examples, { ...filter, verdict: 'any' }, reviewed)];

const weekName = ({ from, to }) => (from === to ? day(from) : `${day(from)} – ${day(to)}`);

const moved = ({ assistedChange: change }) => change?.exceedsNoise && `${change.difference.value > 0 ? 'Worse' : 'Better'}, beyond chance`;

function byDay({ days, assistedErrorRate: errorRate, gaps, examples }) {
  const points = days.map((span) => ({ date: span.from, estimate: span.assistedErrorRate }));
  return section('Error rate by day', 'One day has few verdicts, so its interval is wide. The dashed line is the whole range.',
    errorRate && timeChart('Error rate by day', points, percent, errorRate.value),
    gaps.skipped > 0 && gaps.ifSkippedWereRight && ['Left out as impossible to judge: ', examples({ slice: 'random', seat: 'skipped' }, count(gaps.skipped, 'random item')),
      `. If all were right, the random items say ${percent(gaps.ifSkippedWereRight.value)}; if all were wrong, ${percent(gaps.ifSkippedWereWrong.value)}.`],
    gaps.unmeasuredTurns > 0 && `The rate says nothing of ${count(gaps.unmeasuredTurns, 'turn')} in queues with no random verdict.`);
}

function byWeek({ weeks, assistedErrorRate: errorRate, drawsNeeded, examples }) {
  const needed = drawsNeeded.filter(({ draws }) => draws !== null).map(({ margin, draws }) => `${number(draws)} for ±${percent(margin)}`);
  return section('Error rate by week', 'Where two intervals overlap much, the weeks may not differ at all.',
    unlessEmpty(weeks.map((week) => ({ name: weekName(week), note: [moved(week) || turnsOf(examples, week, week.turns), ', ',
      linked(examples, { queueFrom: week.from, queueTo: week.to, verdict: 'error' }, week.errors, `${count(week.errors, 'error')} found`)], estimate: week.assistedErrorRate })), percent, errorRate?.value),
    needed.length > 0 && `By random verdicts alone, it would take ${needed.join(', ')}.`);
}

function liftByWeek({ weeks, targeting: { backfill, liftWithoutBackfill } }) {
  // A week with one random error has an interval in the hundreds, which would flatten the others.
  const limit = 1.5 * Math.max(2, ...weeks.map((week) => week.lift?.value ?? 0));
  return section('Lift by week', 'How many times more errors the high-risk items held. At the dashed line, no more than random ones.',
    unlessEmpty(weeks.map((week) => ({ name: weekName(week), estimate: week.lift })), times, 1, limit),
    backfill.reviewed > 0 && liftWithoutBackfill &&
      `Without the ${count(backfill.reviewed, 'item')} that only filled spare seats, the range's lift is ${times(liftWithoutBackfill.value)}.`);
}

const densities = (tallies, key, examples, nameOf = label) => Object.entries(tallies).map(([name, tally]) =>
  ({ name: nameOf(name), note: errorsAmong(examples, { [key]: name }, tally), estimate: tally.density }));

const slices = (report) => section('Errors in each slice', 'The share of reviewed items that were wrong. Only the random slice is like all answers.',
  unlessEmpty(densities(report.slices, 'slice', report.examples), percent));

const signals = (report) => section('Errors behind each signal', 'The share of reviewed items that were wrong, among those where the signal fired.',
  inBrief(densities(report.signals, 'signal', report.examples).filter((row) => row.estimate).sort((a, b) => b.estimate.value - a.estimate.value)));

function nodes(report) {
  const rows = densities(report.nodes, 'node', report.examples, String).filter((row) => row.estimate).sort((a, b) => report.nodes[b.name].errors - report.nodes[a.name].errors);
  return rows.length > 0 && section('Errors at each tree node', 'The share of reviewed items that were wrong, among those whose path had the node. Most errors first.', inBrief(rows));
}

const counted = (rows, key, examples, nameOf = label) => rows.length > 0 &&
  firstRows(rows.map((row) => ({ ...row, name: nameOf(row.name), figure: linked(examples, { verdict: 'error', [key]: row.name }, row.count) })), barChart);

const categories = (report) => section('What went wrong', 'Errors found in all slices, by category.', counted(report.categories, 'verdict', report.examples));

const causes = (report) => section('Why it went wrong', 'Errors found in all slices, by the cause that reviewers gave.', counted(report.causes, 'cause', report.examples));

const tags = (report) => section('Errors by tag', 'Errors found in all slices, by the tags that reviewers gave. An error can have several.',
  counted(report.tags, 'tag', report.examples, String));

// The random slice's rows name the verdicts to link to, and the assisted ones hold the better estimate.
const rateBy = (what, key, plain, assisted) => (report) => {
  const judged = (value, text) => report.examples({ slice: 'random', verdict: 'any', [key]: value }, text);
  // A search finds the turns with one skill, and not those with exactly a combination.
  const rows = report[plain].map(({ name, skills, errorRate }) => ({
    name: name ?? skills.map((skill, i) => [i > 0 && ' + ', judged(skill, skill)]),
    note: skills ? count(errorRate.sample, 'random verdict') : judged(name, count(errorRate.sample, 'random verdict')),
    estimate: report[assisted]?.find((row) => row.name === name)?.errorRate ?? errorRate,
  }));
  return rows.length > 1 && section(`Error rate by ${what}`, 'Each met different traffic, so a difference does not prove a cause.',
    firstRows(rows, (some) => intervalChart(some, percent, (assisted ? report.assistedErrorRate : report.errorRate)?.value)));
};

function effect({ effect: { evalCasesProposed, evalCasesApproved, intentExamples, releases }, caller, examples }) {
  const cases = count(evalCasesProposed, 'eval case');
  return section('What changed', ['Reviews gave ', evalCasesProposed > 0 && caller.roles.includes('curator') ? h('a', { class: 'examples', href: '#/curation' }, cases) : cases,
    ` (${number(evalCasesApproved)} approved) and ${count(intentExamples, 'intent example')}.`],
    releases.length === 0 ? h('p', { class: 'none' }, 'No new version in this range') : table(['New version', 'First seen', 'Errors before', 'After', 'Change'],
      releases.map(({ kind, version, day: first, assistedErrorRate: errorRate, assistedChange: change }) =>
        [h('bdi', {}, examples({ verdict: 'error', [kind === 'model' ? kind : `${kind}Version`]: version }, `${label(kind)} ${version}`)), day(first), percent(change.earlier.value), percent(errorRate.value), moved({ assistedChange: change }) || 'Within chance'])),
    releases.length > 0 && 'Each version met different traffic, so a difference does not prove a cause.');
}

function threshold({ threshold: { finding, bands, current, currentHandedOff, suggested, handedOff, errorsCaught }, examples }) {
  const share = (estimate) => `${percent(estimate.value)} (${interval(estimate, percent)})`;
  const rows = bands.map(({ from, to, verdicts }) =>
    ({ name: `Risk ${from} to ${to}`, note: errorsAmong(examples, { band: from }, verdicts), estimate: verdicts.density }));
  return section('When to hand off', 'Errors by the risk known when the bot replied. Past the dashed line, an answer is more often wrong than right.',
    unlessEmpty(rows, percent, 0.5),
    finding === 'suggested' && `Suggested threshold: ${suggested}. It would hand off ${share(handedOff)} of traffic${errorsCaught ? `, and ${share(errorsCaught)} of errors` : ''}.`,
    finding === 'mostly_right' && 'No threshold is suggested: even the riskiest answers are mostly right.',
    finding === 'not_enough_data' && rows.length > 0 && 'There is not enough data to suggest a threshold.',
    currentHandedOff && `The present threshold, ${current}, hands off ${share(currentHandedOff)} of traffic.`);
}

function agreement({ agreement: { pairs, onError, onCategory, disagreements }, caller, examples }) {
  if (pairs === 0) return false;
  const row = (name, { share, alpha, ac1 }) => ({ name, note: `Alpha ${alpha?.toFixed(2) ?? '–'}, AC1 ${ac1.toFixed(2)}`, estimate: share });
  const latest = disagreements.slice(-MOST_DISAGREEMENTS).reverse();
  return section('How far reviewers agree', ['On ', examples({ slice: 'second_opinion', seat: 'reviewed' }, count(pairs, 'item')),
    ' that two people judged. Alpha and AC1 allow for chance: 1 is full agreement, and 0 no better than chance.'],
    h('div', {}, intervalChart([row('Error or not', onError), row('Category', onCategory)], percent),
      latest.length > 0 && table(['Disagreed on', 'Day', 'First', 'Second'], latest.map((pair) => [h('bdi', {}, examplesLink(caller, { open: pair.turnId }, pair.turnId)), day(pair.day), label(pair.first), label(pair.second)]))),
    disagreements.length > latest.length && `“review report” lists all ${number(disagreements.length)}.`);
}

function coverage({ from, to, coverage: all, examples }) {
  return section('What became of the turns',
    all.selected > all.turns
      ? [examples({}, count(all.selected, 'turn')), ' got a seat. An incident picks from turns that no queue of these days covers.']
      : ['Of ', turnsOf(examples, { from, to }, all.turns), ', ', linked(examples, {}, all.selected), ` were picked for review. The other ${number(all.discarded)} were let go, and are no backlog.`],
    barChart(['reviewed', 'skipped', 'open', 'expired'].map((name) => ({ name: label(name), count: all[name], figure: linked(examples, { seat: name }, all[name]) }))),
    all.late > 0 && `${count(all.late, 'turn')} came late and joined a later queue.`,
    all.dropped > 0 && `Lost before being stored: ${count(all.dropped, 'turn')}.`,
    ...all.pluginFailures.map((plugin) => `The plugin ${plugin.name} failed ${count(plugin.count, 'time')}.`));
}

const wide = (sectionOf) => (report) => {
  const card = sectionOf(report);
  card.classList.add('wide');
  return card;
};

export const SECTIONS = {
  'Over time': [wide(byDay), wide(byWeek), wide(effect)],
  'Kinds of error': [categories, causes, tags, nodes, confusions],
  'Versions and skills': [
    rateBy('prompt version', 'promptVersion', 'byPromptVersion', 'assistedByPromptVersion'),
    rateBy('model', 'model', 'byModel', 'assistedByModel'),
    rateBy('knowledge version', 'knowledgeVersion', 'byKnowledgeVersion', 'assistedByKnowledgeVersion'),
    rateBy('skills', 'skill', 'bySkills'),
  ],
  Scoring: [liftByWeek, slices, signals, threshold],
  Reviewing: [coverage, agreement],
};
