import { formatFailure } from '@drudge/protocol';
import { counted } from '@drudge/protocol/counted';
import { colours, formatMissed, indent } from '../testing/report.js';
import type { Finding } from './findings.js';
import type { BotResult } from './run-bots.js';

export function formatFinding({ message, frames, moves: [found, shrunk], test }: Finding, fails: boolean): string {
  const label = fails ? colours.red('FAIL') : colours.yellow('NOTE');
  const how = test
    ? `Met after ${counted(found, 'move')}, and shrunk to ${shrunk}. Paste this into <tests>:\n\n${test}`
    : `Met after ${counted(found, 'move')}, but not when they were played again.`;
  return `${label} ${formatFailure({ code: 'script_error', message, frames })}\n${indent(how, 2)}\n`;
}

export function formatSummary({ coverage, clicks, steps, worlds, milliseconds }: BotResult): string {
  const { total, missed } = coverage;
  const reached = missed.length === 0 ? 'Every action was reached.' : `Never reached, of ${counted(total, 'action')}:`;
  const play = `${counted(steps, 'step')}, with ${counted(clicks, 'click')}, in ${counted(worlds, 'new world')}`;
  const rate = Math.round((clicks / milliseconds) * 1000).toLocaleString('en');
  return [reached, ...formatMissed(coverage), '', `${play}, at ${rate} clicks a second.`].join('\n');
}
