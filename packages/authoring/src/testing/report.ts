import { formatFailure, formatPosition } from '@drudge/protocol';
import picocolors from 'picocolors';
import type { Coverage } from './coverage.js';
import type { TestResult } from './run-test.js';

const STEPS_SHOWN = 30;

export const colours: ReturnType<typeof picocolors.createColors> = picocolors.createColors(
  process.stdout.isTTY === true && picocolors.isColorSupported,
);

export function indent(text: string, spaces: number): string {
  return text.replace(/^(?=.)/gm, ' '.repeat(spaces));
}

export function formatMissed({ missed }: Coverage): string[] {
  const width = missed.reduce((most, { script }) => Math.max(most, script.length), 0);
  return missed.map((frame) => `  ${frame.script.padEnd(width)}  ${formatPosition(frame)}`);
}

/** What went wrong, where, and the steps that led there. */
export function explainFailure({ failure, trail }: TestResult): string {
  if (!failure) return '';
  const hidden = Math.max(0, trail.length - STEPS_SHOWN);
  const steps = trail.slice(hidden).map((step, index) => `    ${hidden + index + 1}. ${step}`);
  return [formatFailure(failure), ...(steps.length > 0 ? ['after:', ...steps] : [])].join('\n');
}

export function formatResult(result: TestResult): string {
  const heading = `${result.failure ? colours.red('FAIL') : colours.green('ok  ')} ${result.name}`;
  const details = [...result.printed, ...(result.failure ? [explainFailure(result)] : [])];
  return [heading, ...details.map((text) => indent(text, 5))].join('\n');
}

export function formatCoverage(coverage: Coverage): string {
  const { total, missed } = coverage;
  if (missed.length === 0) return 'Every action, hook and method ran.';
  return [`No test ran ${missed.length} of ${total} actions, hooks and methods:`, ...formatMissed(coverage)].join('\n');
}
