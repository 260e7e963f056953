// How a report's numbers are put, alike in the terminal and on a page.
import {
  type Bin,
  type Distribution,
  type Interval,
  PERCENTILES,
  type Settings,
  type SimulationReport,
} from '@drudge/protocol/simulation';
import { groupSort, sum } from 'd3-array';

const MAX_TEXT_BARS = 20;
const MAX_TEXT_COLUMNS = 6;
const FIGURE = new Intl.NumberFormat('en', {
  maximumSignificantDigits: 4,
  maximumFractionDigits: 2,
  roundingPriority: 'morePrecision',
  signDisplay: 'negative',
});

/** The ends of ranges are round already, and may differ only far to the right. */
const EDGE = new Intl.NumberFormat('en', { maximumSignificantDigits: 17 });

export const figure = (value: number): string =>
  Math.abs(value) < 1e15 ? FIGURE.format(value) : value.toExponential(3);

export const percent = (share: number): string =>
  share > 0 && share < 0.0001 ? '<0.01%' : `${(share * 100).toFixed(2)}%`;

/** How a result's mean is put: a boolean's is a share. */
export const wordingOf = ({ kind }: Distribution): typeof figure => (kind === 'number' ? figure : percent);

export const span = ([low, high]: Interval, put: typeof figure): string => `${put(low)} to ${put(high)}`;

export function describeSettings(settings: Settings): string {
  return Object.entries(settings)
    .map(([name, value]) => `${name}=${value}`)
    .join(', ');
}

export function describeRuns({ runs, cases, seed }: SimulationReport): string {
  const each = cases.length > 1 ? ` of each of ${cases.length} cases` : '';
  return `${figure(runs)} ${runs === 1 ? 'run' : 'runs'}${each}, seed ${seed}`;
}

export function binLabel({ value, upTo }: Pick<Bin, 'value' | 'upTo'>): string {
  if (typeof value !== 'number') return value === '' ? '(empty)' : `${value}`;
  return upTo === undefined ? figure(value) : `${EDGE.format(value)} to <${EDGE.format(upTo)}`;
}

/** The bins to draw. Rare texts are drawn as one. */
export function barsOf({ kind, histogram, count: total }: Distribution): readonly Omit<Bin, 'interval'>[] {
  if (kind !== 'text' || histogram.length <= MAX_TEXT_BARS + 1) return histogram;
  const rest = histogram.slice(MAX_TEXT_BARS);
  const count = sum(rest, (bin) => bin.count);
  return [...histogram.slice(0, MAX_TEXT_BARS), { value: `(${rest.length} others)`, count, share: count / total }];
}

export type Fact = readonly [name: string, value: string];

/** The centre and spread of a result. */
export function factsOf(result: Distribution, runs: number): Fact[] {
  const { kind, count, mean, interval, deviation, histogram } = result;
  const facts: Fact[] = [];
  if (mean !== undefined) facts.push([kind === 'number' ? 'mean' : 'true', wordingOf(result)(mean)]);
  if (interval) facts.push(['95% interval', span(interval, wordingOf(result))]);
  if (deviation !== undefined) facts.push(['deviation', figure(deviation)]);
  if (kind === 'text' && histogram[0]) facts.push(['commonest', binLabel(histogram[0])]);
  if (count < runs) facts.push(['given by', `${figure(count)} of ${figure(runs)} runs`]);
  return facts;
}

export function percentilesOf({ min, max, percentiles }: Distribution): Fact[] {
  if (min === undefined || max === undefined || !percentiles) return [];
  const ranks = PERCENTILES.map((rank): Fact => [rank === 50 ? 'median' : `${rank}%`, figure(percentiles[`p${rank}`])]);
  return [['min', figure(min)], ...ranks, ['max', figure(max)]];
}

export interface Outcome {
  readonly settings: Settings;
  readonly result: Distribution;
}

/** For each name that the script returned, how it came out in each case that gave it. */
export function byName({ cases }: SimulationReport): [name: string, outcomes: Outcome[]][] {
  const named = new Map<string, Outcome[]>();
  for (const { settings, results } of cases) {
    for (const result of results)
      if (!named.get(result.name)?.push({ settings, result })) named.set(result.name, [{ settings, result }]);
  }
  return [...named];
}

/** The cases side by side: a row of headings, then a row for each. */
export function comparisonOf(outcomes: readonly Outcome[], runs: number): string[][] {
  const texts = outcomes.flatMap(({ result }) => (result.kind === 'text' ? result.histogram : []));
  const commonest = groupSort(
    texts,
    (bins) => -sum(bins, ({ count }) => count),
    ({ value }) => value,
  ).slice(0, MAX_TEXT_COLUMNS);
  const rows = outcomes.map(({ settings, result }) => {
    const shareOf = (text: Bin['value']): number => result.histogram.find(({ value }) => value === text)?.share ?? 0;
    const facts = [
      ...factsOf(result, runs),
      ...percentilesOf(result).filter(([name]) => ['min', '5%', 'median', '95%', 'max'].includes(name)),
      ...commonest.map((text): Fact => [`"${text}"`, percent(shareOf(text))]),
    ];
    return { settings, facts: new Map(facts) };
  });
  const headings = [...new Set(rows.flatMap(({ facts }) => [...facts.keys()]))];
  return [
    [...Object.keys(outcomes[0]?.settings ?? {}), ...headings],
    ...rows.map(({ settings, facts }) => [
      ...Object.values(settings).map(String),
      ...headings.map((heading) => facts.get(heading) ?? ''),
    ]),
  ];
}
