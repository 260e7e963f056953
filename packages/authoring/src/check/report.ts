import { readFileSync } from 'node:fs';
import { codeFrameColumns } from '@babel/code-frame';
import { formatProblem, type Problem } from '@drudge/protocol';
import { counted } from '@drudge/protocol/counted';
import { memo } from './memo.js';

const LINES_AROUND = 1;
const MAX_WIDTH = 140;

/** A file's control characters must not reach the terminal. */
function printable(text: string): string {
  return text.replace(/[^\P{Cc}\t\n]|[\u2028\u2029]/gu, '\uFFFD');
}

/** The lines around a problem. Long ones are cut to the part that holds it. */
function codeFrame(lines: readonly string[], { line, column }: Problem): string {
  const first = Math.max(1, line - LINES_AROUND);
  const skipped = column > MAX_WIDTH - 20 ? column - MAX_WIDTH / 2 : 0;
  const shown = lines.slice(first - 1, line + LINES_AROUND).map((text) => {
    const [before, after] = [skipped > 0 && text.length > skipped, text.length > skipped + MAX_WIDTH];
    return `${before ? '…' : ''}${text.slice(skipped + Number(before), skipped + MAX_WIDTH)}${after ? '…' : ''}`;
  });
  const options = { linesAbove: LINES_AROUND, linesBelow: LINES_AROUND, startLine: first };
  return codeFrameColumns(printable(shown.join('\n')), { start: { line, column: column - skipped } }, options);
}

/** Each problem with its code frame, and then a count. */
export function formatReport(problems: readonly Problem[]): string {
  if (problems.length === 0) return 'No problems.';
  const linesOf = memo((file: string): string[] => new TextDecoder().decode(readFileSync(file)).split(/\r\n?|\n/));
  const errors = problems.filter(({ severity }) => severity === 'error').length;
  return [
    ...problems.map(
      (problem) => `${printable(formatProblem(problem))}\n${codeFrame(linesOf(problem.file) ?? [], problem)}\n`,
    ),
    `${counted(errors, 'error')}, ${counted(problems.length - errors, 'warning')}.`,
  ].join('\n');
}
