import { withOpenWorld } from '@drudge/authoring/stored-world';
import { counted } from '@drudge/protocol/counted';
import type { Moment } from '@drudge/protocol/history';
import { resolveLimits } from '@drudge/world';
import { Command } from 'commander';
import { MOMENT_HELP, parseMoment, WORLD_HELP } from '../moments.js';
import { addPlaceOptions, placeOf } from '../places.js';

export function rewindCommand(): Command {
  return addPlaceOptions(new Command('rewind'))
    .description('put a world back as it was, by one more transaction; for a running server, use the admin')
    .argument('<world>', WORLD_HELP)
    .argument('<moment>', MOMENT_HELP, parseMoment)
    .option('--dry-run', 'say what it would do, and change nothing')
    .action(async (name: string, to: Moment, { dryRun }: { dryRun?: boolean }, command: Command) => {
      // With a clock that stands still, no timer runs meanwhile.
      const options = { ruleset: '', stored: true, manualClock: Date.now() / 1000, limits: resolveLimits() };
      await withOpenWorld(placeOf(command), { ...options, name }, async (world) => {
        const { transactions, changed, destroyed, restored, timers, undoneBy } = await world.ask('rewind', {
          to,
          dryRun,
        });
        const counts = `${counted(changed, 'object')} changed, ${destroyed} destroyed, ${restored} brought back; ${counted(timers, 'timer')}`;
        console.log(`${dryRun ? 'Would take' : 'Took'} back ${counted(transactions, 'transaction')}: ${counts}.`);
        if (!dryRun) console.log(`To undo this, rewind to ${undoneBy}.`);
      });
    });
}
