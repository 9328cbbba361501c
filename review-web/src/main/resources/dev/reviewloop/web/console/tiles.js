// The report's main figures, each with what it means in a sentence or two.
import { NOT_ENOUGH } from './charts.js';
import { h } from './dom.js';
import { badge } from './widgets.js';
import { count, interval, number, percent, times } from './words.js';

const TARGETING = {
  paying: ['Paying', 'good', 'The scoring is paying for itself.'],
  not_paying: ['Not paying', 'bad', 'The scoring is not paying for itself: change the signals, or give its seats to the random slice.'],
  not_enough_data: ['Too early to say', 'warn', 'More verdicts are needed to tell whether the scoring pays for itself.'],
};

function tile(title, figure, range, tag, ...sentences) {
  return h('section', { class: 'card tile' },
    h('div', { class: 'row' }, h('h2', {}, title), tag),
    h('p', { class: figure ? 'big' : 'big none' }, figure ?? NOT_ENOUGH, range && h('small', {}, ` ${range}`)),
    h('p', {}, sentences.filter(Boolean).map((sentence, i) => [i > 0 && ' ', sentence])));
}

function errorRate({ errorRate: random, assistedErrorRate, assistedChange: change }, examples) {
  const rate = assistedErrorRate ?? random;
  if (!rate) return tile('Error rate', null, null, null, 'It appears with the first verdict on a randomly drawn item.');
  const randomOnes = examples({ slice: 'random', verdict: 'any' }, count(random.sample, 'random verdict'));
  const rose = change?.difference.value > 0;
  return tile('Error rate', percent(rate.value), interval(rate, percent),
    change?.exceedsNoise && badge(rose ? 'Worse' : 'Better', rose ? 'bad' : 'good'),
    rate.sample > random.sample
      ? ['The share of all answers that are wrong, from ', examples({ verdict: 'any' }, count(rate.sample, 'verdict')), '. By ', randomOnes, ` alone: ${percent(random.value)} (${interval(random, percent)}).`]
      : ['The share of all answers that are wrong, from ', randomOnes, '.'],
    change && `The period before had ${percent(change.earlier.value)}: the difference is ${change.exceedsNoise ? 'more than' : 'within'} chance.`);
}

function lift({ lift: ratio, targeting }, examples) {
  if (!ratio) return tile('Lift', null, null, null, 'It compares high-risk items with random ones, and needs an error among the random ones.');
  const [finding, tone, advice] = TARGETING[targeting.finding];
  return tile('Lift', times(ratio.value), interval(ratio, times), badge(finding, tone),
    ['High-risk items held ', examples({ slice: 'high_risk', verdict: 'error' }, count(targeting.errorsFound, 'error')),
      `, where random ones would have held ${number(targeting.errorsExpected, 1)}.`], advice);
}

function pace({ capacity: { secondsPerItem, configured, affordable } }) {
  if (secondsPerItem === null) return tile('Time per item', null, null, null, 'Verdicts given on the Review page are timed.');
  return tile('Time per item', `${number(secondsPerItem)} s`, null, null,
    `A day's ${count(configured, 'item')} take about ${count(Math.ceil((configured * secondsPerItem) / 60), 'minute')} of active time.`,
    affordable !== null && `Your team's time allows ${number(affordable)} a day.`);
}

export const TILES = [errorRate, lift, pace];
