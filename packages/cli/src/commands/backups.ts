import type { Outcome } from '@drudge/authoring/backups/archive';
import { runJob } from '@drudge/authoring/backups/jobs';
import { printable } from '@drudge/authoring/printable';
import { counted } from '@drudge/protocol/counted';
import { Command } from 'commander';
import { WORLD_HELP } from '../moments.js';
import { notEmpty } from '../options.js';
import { addPlaceOptions, originOf, placeOf } from '../places.js';

interface RestoreFlags {
  world?: string;
  as?: string;
  replace?: boolean;
}

function report(verb: string, { worlds, hasAccounts, warnings }: Outcome, place: string): void {
  for (const warning of warnings) console.error(`warning: ${printable(warning)}`);
  const named = worlds.length === 0 ? 'no worlds' : `${counted(worlds.length, 'world')} (${worlds.join(', ')})`;
  console.log(printable(`${verb} ${hasAccounts ? 'the accounts and ' : ''}${named} to ${place}.`));
}

export function backupCommand(): Command {
  return addPlaceOptions(new Command('backup'))
    .description('write accounts, worlds, rules and uploads to one archive; it works beside a running server')
    .argument('[file]', 'the archive to make; drudge-TIME.tar.gz if none is named', notEmpty)
    .action(async (named: string | undefined, _flags: object, command: Command) => {
      const { stamp } = await import('@drudge/authoring/backups/files');
      const file = named ?? `drudge-${stamp()}.tar.gz`;
      report('Backed up', await runJob('backUp', { ...placeOf(command), file }), file);
    });
}

export function exportCommand(): Command {
  return addPlaceOptions(new Command('export'))
    .description('write one world as XML; it works beside a running server')
    .argument('<world>', WORLD_HELP)
    .argument('<file>', 'the file to make', notEmpty)
    .action(async (world: string, file: string, _flags: object, command: Command) => {
      await runJob('exportWorld', { ...placeOf(command), world, file });
      console.log(`Exported ${world} to ${file}.`);
    });
}

function restoring(command: Command, verb: string): Command {
  return addPlaceOptions(command)
    .option('--as <name>', 'give the world this name', notEmpty)
    .option('--replace', 'move what is in the way to replaced/, in the data folder or the database')
    .action(async (from: string, { world, as, replace }: RestoreFlags) => {
      const place = placeOf(command);
      const restored = await runJob('restore', { ...place, ...originOf(from, place), world, as, replace });
      report(verb, restored, restored.place);
      if (restored.replaced)
        console.log(`What was there before is in ${restored.replaced}, which can be restored too.`);
    });
}

export function restoreCommand(): Command {
  const command = new Command('restore')
    .description('put a backup into a data folder or a database; for a running server, use the admin')
    .argument('<backup>', "an archive, a data folder, or a world's backups/before-N.db", notEmpty)
    .option('--world <name>', 'only this world, and no accounts', notEmpty);
  return restoring(command, 'Restored');
}

export function importCommand(): Command {
  const command = new Command('import')
    .description('make a world from an export; for a running server, use the admin')
    .argument('<file>', 'what export wrote', notEmpty);
  return restoring(command, 'Imported');
}

export function verifyCommand(): Command {
  return addPlaceOptions(new Command('verify'))
    .description('check all that a data folder or a database holds; it works beside a running server')
    .option('--json', 'print the findings as JSON')
    .action(async ({ json }: { json?: boolean }, command: Command) => {
      const verdicts = await runJob('verify', placeOf(command));
      const lines = verdicts.flatMap(({ part, objects, problems, problemCount }) => [
        `${part}: ${problemCount === 0 ? 'sound' : counted(problemCount, 'problem')}${objects === undefined ? '' : `, ${counted(objects, 'object')}`}`,
        ...problems.map((problem) => `  ${problem}`),
        ...(problemCount > problems.length ? [`  and ${problemCount - problems.length} more`] : []),
      ]);
      console.log(
        json ? JSON.stringify(verdicts, null, 2) : lines.map(printable).join('\n') || 'It holds nothing yet.',
      );
      if (verdicts.some(({ problemCount }) => problemCount > 0)) process.exitCode = 1;
    });
}
