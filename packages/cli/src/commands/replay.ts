import { tmpdir } from 'node:os';
import { runJob } from '@drudge/authoring/backups/jobs';
import { counted } from '@drudge/protocol/counted';
import type { ReplayReport } from '@drudge/protocol/history';
import { locateRuleset } from '@drudge/ruleset/sources';
import { resolveLimits } from '@drudge/world';
import { Command } from 'commander';
import { WORLD_HELP } from '../moments.js';
import { addLimitOptions, limitsOf, notEmpty } from '../options.js';
import { addPlaceOptions, originOf, placeOf } from '../places.js';

interface Flags {
  from?: string;
  rules?: string;
  json?: boolean;
}

function textOf(
  { from, transactions, differences, tallies, objectsDiffering }: ReplayReport,
  otherRules: boolean,
): string {
  const lines = [`Replayed ${counted(transactions, 'transaction')} after transaction ${from}.`];
  for (const { seq, summary, recorded, replayed } of differences)
    lines.push(
      '',
      `${seq}  ${summary}`,
      ...recorded.map((line) => `  - ${line}`),
      ...replayed.map((line) => `  + ${line}`),
    );
  if (differences.length > 0) lines.push('');
  for (const { cause, ran, failed, differed } of otherRules ? tallies : [])
    if (failed + differed > 0) lines.push(`${cause}: of ${ran}, ${failed} failed and ${differed} came out otherwise`);
  if (objectsDiffering === undefined)
    lines.push(otherRules ? 'It stopped at a rewind or an undo.' : 'That is the first difference.');
  else
    lines.push(
      objectsDiffering === 0
        ? 'The world ends in the same state.'
        : `In the end, ${counted(objectsDiffering, 'object')} differed.`,
    );
  return lines.join('\n');
}

export function replayCommand(): Command {
  const command = addPlaceOptions(new Command('replay'))
    .description("run a world's journal again on a copy, and report what comes out otherwise")
    .argument('<world>', WORLD_HELP)
    .option(
      '--from <backup>',
      "start from this, not from the world's beginning: an archive, a data folder, or a world's database",
      notEmpty,
    )
    .option('--rules <ruleset>', 'show what these rules would have made of the same play', notEmpty)
    .option('--json', 'print the report as JSON');
  return addLimitOptions(command, ['click', 'eval']).action(async (world: string, { from, rules, json }: Flags) => {
    const place = placeOf(command);
    const { replayIn } = await import('@drudge/authoring/replay/replay');
    const { withScratch } = await import('@drudge/authoring/backups/files');
    const report = await withScratch(tmpdir(), async (folder) =>
      replayIn(place, world, {
        backup: from && (await runJob('databaseIn', { ...originOf(from, place), world, folder })),
        ruleset: rules && locateRuleset(rules),
        limits: resolveLimits(limitsOf(command)),
      }),
    );
    console.log(json ? JSON.stringify(report, null, 2) : textOf(report, rules !== undefined));
    if (!rules && report.objectsDiffering !== 0) process.exitCode = 1;
  });
}
