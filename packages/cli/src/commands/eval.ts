import { withOpenWorld } from '@drudge/authoring/stored-world';
import { formatTrace } from '@drudge/authoring/trace/terminal';
import { DrudgeError } from '@drudge/protocol';
import type { WorldThread } from '@drudge/world';
import { Command } from 'commander';
import { addLimitOptions, databaseOption, notEmpty, RULESET_HELP, seedOption } from '../options.js';
import { chosenWorld } from '../places.js';
import { scriptFrom } from '../script-argument.js';

interface Options {
  readonly data?: string;
  readonly trace?: true;
  readonly json?: true;
}

const TRACE_HELP = `
With --trace, a script may also call:
  join(name)                               makes a player, and gives its id
  links(player, object, action?)           why each link is offered or hidden
  click(player, object, action, inputs?)   what following a link does
  page(player)                             the objects on a page, with their links
  untraced(() => ...)                      keeps steps out of the tree`;

async function printTrace(world: WorldThread, script: string, json: boolean): Promise<void> {
  const trace = await world.ask('trace', { about: 'script', script });
  console.log(json ? JSON.stringify(trace) : formatTrace(trace));
  if (trace.failure) throw DrudgeError.from(trace.failure);
  if (!json) console.log(JSON.stringify(trace.result ?? null));
}

export function evalCommand(): Command {
  const command = new Command('eval')
    .description('run one script as a transaction, and print what it returns as JSON')
    .argument('<ruleset>', RULESET_HELP)
    .argument('<script>', 'a function body, such as "return rpg_roll(\'4dF\')"; - reads it from standard input')
    .option('--data <dir>', 'the data folder; without it, a new world in memory', notEmpty)
    .addOption(databaseOption('use the world of that name in this PostgreSQL database, with its stored rules'))
    .addOption(seedOption())
    .option('--trace', 'show each read, hook, roll and write, then undo them all')
    .option('--json', 'give the trace as JSON too')
    .addHelpText('after', TRACE_HELP);
  return addLimitOptions(command, ['eval']).action(
    async (ruleset: string, typed: string, { data, trace, json }: Options) => {
      const { database, options } = chosenWorld(command, ruleset);
      const script = await scriptFrom(typed);
      await withOpenWorld({ data, database }, options, async (world) => {
        if (trace) await printTrace(world, script, json ?? false);
        else console.log(JSON.stringify((await world.ask('eval', { script })).result ?? null));
      });
    },
  );
}
