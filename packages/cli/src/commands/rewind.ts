import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { DrudgeError } from '@drudge/protocol';
import { counted } from '@drudge/protocol/counted';
import type { Moment } from '@drudge/protocol/history';
import { resolveLimits, WorldThread } from '@drudge/world';
import { Command } from 'commander';
import { MOMENT_HELP, parseMoment, WORLD_HELP } from '../moments.js';
import { dataOption } from '../options.js';

export function rewindCommand(): Command {
  return new Command('rewind')
    .description('put a world back as it was, by one more transaction; for a running server, use the admin')
    .argument('<world>', WORLD_HELP)
    .argument('<moment>', MOMENT_HELP, parseMoment)
    .addOption(dataOption())
    .option('--dry-run', 'say what it would do, and change nothing')
    .action(async (name: string, to: Moment, { data, dryRun }: { data: string; dryRun?: boolean }) => {
      const { worldFile } = await import('@drudge/authoring/replay/stored-history');
      if (!existsSync(worldFile(data, name)))
        throw new DrudgeError('not_found', `there is no world "${name}" in ${data}`);
      // With a clock that stands still, no timer runs meanwhile.
      const options = { ruleset: '', stored: true, manualClock: Date.now() / 1000, limits: resolveLimits() };
      const world = await WorldThread.open({ ...options, name, data: resolve(data) });
      try {
        const { transactions, changed, destroyed, restored, timers, undoneBy } = await world.ask('rewind', {
          to,
          dryRun,
        });
        const counts = `${counted(changed, 'object')} changed, ${destroyed} destroyed, ${restored} brought back; ${counted(timers, 'timer')}`;
        console.log(`${dryRun ? 'Would take' : 'Took'} back ${counted(transactions, 'transaction')}: ${counts}.`);
        if (!dryRun) console.log(`To undo this, rewind to ${undoneBy}.`);
      } finally {
        await world.close();
      }
    });
}
