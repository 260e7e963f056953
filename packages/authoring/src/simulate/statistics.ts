import { DrudgeError } from '@drudge/protocol';
import { type Bin, type Distribution, type Interval, PERCENTILES, type Setting } from '@drudge/protocol/simulation';
import { ascending, bisectLeft, bisectRight, deviation, fsum, nice, quantileSorted, range, sum, ticks } from 'd3-array';
import type { Column } from './tally.js';

/** The normal distribution holds 95% within this many standard deviations. */
const Z = 1.959964;
/** Up to this many values get a bar each. More are put in ranges, about half as many. */
const MAX_BARS = 40;

/** The interval is Wilson's, which also holds for shares near 0 and 1. */
function binOf(value: Setting, count: number, total: number, upTo?: number): Bin {
  const centre = (count + Z ** 2 / 2) / (total + Z ** 2);
  const reach = (Z * Math.sqrt((count * (total - count)) / total + Z ** 2 / 4)) / (total + Z ** 2);
  const interval: Interval = [count === 0 ? 0 : centre - reach, count === total ? 1 : centre + reach];
  return { value, upTo, count, share: count / total, interval };
}

/** The different values, or nothing if there are too many for a bar each. */
function fewValues(sorted: Float64Array): number[] | undefined {
  const values: number[] = [];
  for (let at = 0; at < sorted.length; at = bisectRight(sorted, sorted[at] as number))
    if (values.push(sorted[at] as number) > MAX_BARS) return undefined;
  const [min, max] = [values[0] as number, values.at(-1) as number];
  // A whole number that never came up is still worth its gap.
  return max - min < MAX_BARS && values.every(Number.isSafeInteger) ? range(min, max + 1) : values;
}

function histogramOf(sorted: Float64Array, min: number, max: number): Bin[] {
  const total = sorted.length;
  const values = fewValues(sorted);
  if (values) return values.map((value) => binOf(value, bisectRight(sorted, value) - bisectLeft(sorted, value), total));
  const edgesUpTo = (top: number): number[] => ticks(...nice(min, top, MAX_BARS / 2), MAX_BARS / 2);
  const snug = edgesUpTo(max);
  // A range does not include its end, so the last has to end past the largest value.
  const edges = snug.at(-1) === max ? edgesUpTo(max + (max - min) / 100) : snug;
  const starts = [0, ...edges.slice(1, -1).map((edge) => bisectLeft(sorted, edge)), total];
  return edges
    .slice(0, -1)
    .map((edge, at) => binOf(edge, (starts[at + 1] as number) - (starts[at] as number), total, edges[at + 1]));
}

/** Everything is worked out from the sorted values, so the order in which they came changes no digit. */
function ofNumbers(name: string, numbers: readonly number[]): Distribution {
  const sorted = Float64Array.from(numbers).sort();
  const count = sorted.length;
  const [min, max] = [sorted[0] as number, sorted[count - 1] as number];
  const mean = fsum(sorted) / count;
  const spread = deviation(sorted);
  const reach = spread === undefined ? undefined : (Z * spread) / Math.sqrt(count);
  const percentiles = PERCENTILES.map((rank) => [
    `p${rank}`,
    quantileSorted(sorted as unknown as number[], rank / 100),
  ]);
  return {
    name,
    kind: 'number',
    count,
    mean,
    interval: reach === undefined ? undefined : [mean - reach, mean + reach],
    deviation: spread,
    min,
    max,
    percentiles: Object.fromEntries(percentiles),
    histogram: histogramOf(sorted, min, max),
  };
}

export function distributionOf(name: string, { numbers, counts }: Column): Distribution {
  const kinds = new Set([...counts.keys(), ...numbers.slice(0, 1)].map((value) => typeof value));
  if (kinds.size > 1) {
    const mixed = [...kinds].sort().join(' and a ');
    throw new DrudgeError('script_error', `the runs return both a ${mixed} as ${JSON.stringify(name)}; keep to one`);
  }
  if (kinds.has('number')) return ofNumbers(name, numbers);
  const count = sum(counts.values());
  if (kinds.has('boolean')) {
    const [yes, no] = [true, false].map((value) => binOf(value, counts.get(value) ?? 0, count)) as [Bin, Bin];
    return { name, kind: 'boolean', count, mean: yes.share, interval: yes.interval, histogram: [yes, no] };
  }
  const commonest = [...counts].sort(([a, many], [b, others]) => others - many || ascending(a, b));
  return { name, kind: 'text', count, histogram: commonest.map(([value, times]) => binOf(value, times, count)) };
}
