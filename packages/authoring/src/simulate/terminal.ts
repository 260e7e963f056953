import type { Distribution, SimulationReport } from '@drudge/protocol/simulation';
import { printable } from '../printable.js';
import {
  barsOf,
  binLabel,
  byName,
  comparisonOf,
  describeRuns,
  describeSettings,
  factsOf,
  figure,
  type Outcome,
  percent,
  percentilesOf,
} from './view/words.js';

const BAR_WIDTH = 40;
const EIGHTHS = ['', '▏', '▎', '▍', '▌', '▋', '▊', '▉'];
/** With more cases than this, the table that compares them stands alone. */
const MAX_HISTOGRAMS = 12;

/** Indented, with each column aligned to the right. */
function table(given: readonly (readonly string[])[]): string[] {
  const rows = given.map((row) => row.map(printable));
  const widths = rows[0]?.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0))) ?? [];
  return rows.map((row) => `  ${row.map((cell, column) => cell.padStart(widths[column] ?? 0)).join('  ')}`.trimEnd());
}

function histogram(result: Distribution): string[] {
  const bars = barsOf(result);
  const most = Math.max(...bars.map(({ count }) => count));
  const labels = table(bars.map((bin) => [binLabel(bin), percent(bin.share), figure(bin.count)]));
  return bars.map(({ count }, index) => {
    const eighths = Math.ceil((count / most) * BAR_WIDTH * 8);
    return `${labels[index]}  ${'█'.repeat(eighths >> 3)}${EIGHTHS[eighths % 8]}`.trimEnd();
  });
}

function alone(result: Distribution, runs: number): string[][] {
  const facts = factsOf(result, runs).map((fact) => printable(fact.join(' ')));
  const ranks = percentilesOf(result);
  const percentiles = ranks.length > 0 ? table([ranks.map(([name]) => name), ranks.map(([, value]) => value)]) : [];
  return [[`${printable(result.name)}: ${facts.join(', ')}`, ...percentiles], histogram(result)];
}

function compared(name: string, outcomes: readonly Outcome[], runs: number): string[][] {
  const drawn = outcomes.length > MAX_HISTOGRAMS ? [] : outcomes.filter(({ result }) => result.kind !== 'boolean');
  const each = drawn.map(({ settings, result }) => [
    printable(`${name} with ${describeSettings(settings)}:`),
    ...histogram(result),
  ]);
  return [...each, [`${printable(name)}:`, ...table(comparisonOf(outcomes, runs))]];
}

export function toText(report: SimulationReport): string {
  const { cases, runs } = report;
  const blocks = byName(report).flatMap(([name, outcomes]) =>
    cases.length > 1 ? compared(name, outcomes, runs) : outcomes.flatMap(({ result }) => alone(result, runs)),
  );
  return `${[[describeRuns(report)], ...blocks].map((lines) => lines.join('\n')).join('\n\n')}\n`;
}
