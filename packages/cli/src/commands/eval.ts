import { text } from 'node:stream/consumers';
import { openWorld } from '@drudge/world';
import { Command } from 'commander';
import { addLimitOptions, limitsOf, notEmpty, RULESET_HELP, seedOption } from '../options.js';

export function evalCommand(): Command {
  const command = new Command('eval')
    .description('run one script as a transaction, and print what it returns as JSON')
    .argument('<ruleset>', RULESET_HELP)
    .argument('<script>', 'a function body, such as "return rpg_roll(\'4dF\')"; - reads it from standard input')
    .option('--data <dir>', 'the data folder; without it, a new world in memory', notEmpty)
    .addOption(seedOption());
  return addLimitOptions(command, ['eval']).action(
    async (ruleset: string, script: string, { data, seed }: { data?: string; seed?: number }) => {
      const code = script === '-' ? await text(process.stdin) : script;
      const world = await openWorld({ ruleset, data, seed, limits: limitsOf(command) });
      try {
        console.log(JSON.stringify((await world.eval(code)) ?? null));
      } finally {
        await world.close();
      }
    },
  );
}
