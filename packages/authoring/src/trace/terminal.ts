import { formatPosition } from '@drudge/protocol';
import { describeCost, joiner, type Trace, type TraceStep } from '@drudge/protocol/trace';
import { printable } from '../printable.js';

function lineOf(step: TraceStep): string {
  const { text, gave, error, at } = step;
  const outcome = error === undefined ? (gave === undefined ? '' : joiner(step) + gave) : ` ✗ ${error}`;
  return printable(`${text}${outcome}${at ? `  (${formatPosition(at)})` : ''}`);
}

function branches(steps: readonly TraceStep[], indent: string): string[] {
  return steps.flatMap((step, index) => {
    const [fork, below] = index === steps.length - 1 ? ['└─ ', '   '] : ['├─ ', '│  '];
    return [indent + fork + lineOf(step), ...branches(step.steps, indent + below)];
  });
}

export function formatTrace({ steps, truncated, cost }: Trace): string {
  const lines = steps.flatMap((step) => [lineOf(step), ...branches(step.steps, '')]);
  if (truncated) lines.push('… more steps are not shown');
  lines.push(`${cost ? `Cost: ${describeCost(cost)}. ` : ''}Nothing was changed.`);
  return lines.join('\n');
}
