import { PERCENTILES, type SimulationReport } from '@drudge/protocol/simulation';
import { stringify } from 'csv-stringify/sync';

const RANKS = PERCENTILES.map((rank) => `p${rank}` as const);
const OF_BIN = ['value', 'up_to', 'count', 'share'];
const OF_RESULT = ['runs', 'mean', 'mean_low', 'mean_high', 'deviation', 'min', ...RANKS, 'max'];

/** Only text is guarded against being taken for a formula: -4 has to stay a number. */
const asText = (text: string): string => (/^\s*[=+\-@＝＋－＠]|^[\t\r\n]/.test(text) ? `'${text}` : text);

/** A row for each bar of each histogram, with its result's statistics beside it. */
export function toCsv({ cases }: SimulationReport): string {
  const varied = Object.keys(cases[0]?.settings ?? {}).map((name) => `$${name}`);
  const rows = cases.flatMap(({ settings, results }) =>
    results.flatMap(({ name, count, mean, interval, deviation, min, max, percentiles, histogram }) => {
      const ranks = RANKS.map((rank) => percentiles?.[rank]);
      const summary = [count, mean, interval?.[0], interval?.[1], deviation, min, ...ranks, max];
      const about = [...Object.values(settings), name];
      return histogram.map((bin) => [...about, bin.value, bin.upTo, bin.count, bin.share, ...summary]);
    }),
  );
  // Some spreadsheets also split at a semicolon or a tab.
  const options = { cast: { string: asText, boolean: String }, quoted_match: /[;\t\r]/ };
  return stringify([[...varied, 'result', ...OF_BIN, ...OF_RESULT], ...rows], options);
}
