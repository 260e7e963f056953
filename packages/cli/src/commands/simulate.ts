import { accessSync, constants, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { FORMATS, type FormatName } from '@drudge/authoring/simulate/formats';
import { Simulation } from '@drudge/authoring/simulate/simulation';
import { toText } from '@drudge/authoring/simulate/terminal';
import { figure } from '@drudge/authoring/simulate/view/words';
import { addressIn } from '@drudge/authoring/stored-world';
import { DrudgeError, messageOf } from '@drudge/protocol';
import type { SimulationReport } from '@drudge/protocol/simulation';
import { Command } from 'commander';
import { addLimitOptions, databaseOption, notEmpty, RULESET_HELP, seedOption, wholeNumber } from '../options.js';
import { chosenWorld } from '../places.js';
import { scriptFrom } from '../script-argument.js';

interface Options extends Partial<Record<FormatName, string | true>> {
  readonly runs: number;
  readonly vary?: string[];
  readonly setup?: string;
  readonly seed?: number;
  readonly threads?: number;
}

const NAMES = Object.keys(FORMATS) as FormatName[];

function writing(file: string, act: () => void): void {
  try {
    act();
  } catch (error) {
    throw new DrudgeError('bad_request', `cannot write ${file}: ${messageOf(error)}`);
  }
}

/** Shows progress on standard error: in place on a terminal, and as a line now and then in a log. */
async function watch(simulation: Simulation): Promise<SimulationReport> {
  const { stderr } = process;
  const wipe = stderr.isTTY ? '\r\x1b[K' : '';
  const show = (): void => {
    const { done, total } = simulation.progress;
    const line = `${figure(done)} of ${figure(total)} runs (${Math.floor((done / total) * 100)}%)`;
    stderr.write(wipe ? wipe + line : `${line}\n`);
  };
  const timer = setInterval(show, wipe ? 100 : 2000);
  // Stopping in good order removes the copies of the world.
  const stop = (): void => simulation.stop();
  process.once('SIGINT', stop).once('SIGTERM', stop);
  try {
    return await simulation.report;
  } finally {
    clearInterval(timer);
    process.off('SIGINT', stop).off('SIGTERM', stop);
    stderr.write(wipe);
  }
}

async function simulate(ruleset: string, typed: string, options: Options, command: Command): Promise<void> {
  const { runs, vary, seed, threads } = options;
  const [printed, second] = NAMES.filter((name) => options[name] === true);
  if (second)
    throw new DrudgeError('bad_request', `--${printed} and --${second} cannot both be printed; give one a file`);
  const files = NAMES.map((name) => [name, options[name]]).filter(
    (pair): pair is [FormatName, string] => typeof pair[1] === 'string',
  );
  for (const [, file] of files) writing(file, () => accessSync(dirname(file), constants.W_OK));

  const { database, options: world } = chosenWorld(command, ruleset);
  const address = database === undefined ? undefined : await addressIn(database, world.name);
  const [script, setup] = [await scriptFrom(typed), options.setup && (await scriptFrom(options.setup))];
  const report = await watch(new Simulation(world, { script, setup, runs, vary, seed }, { threads, address }));
  process.stdout.write(printed ? await FORMATS[printed].write(report) : toText(report));
  for (const [name, file] of files) {
    const text = await FORMATS[name].write(report);
    writing(file, () => writeFileSync(file, text));
  }
}

export function simulateCommand(): Command {
  const command = new Command('simulate')
    .description('run a script many times, each undone, and show the distribution of what it returns')
    .argument('<ruleset>', RULESET_HELP)
    .argument('<script>', 'a function body, such as "return rpg_roll(\'4dF\')"; or a .js file, or - for standard input')
    .option('--runs <n>', 'how many runs of each case', wholeNumber(1), 10_000)
    .option(
      '--vary <name=values>',
      'a case for each value of $name: level=1..10, gold=0..100:25 or weapon=axe,bow; may be repeated',
      (typed: string, earlier: string[] = []) => [...earlier, typed],
    )
    .option('--setup <script>', 'runs once, before all runs; an object that it returns gives them variables')
    .option('--data <dir>', 'start from a copy of the world in this data folder, not from a new one', notEmpty)
    .addOption(databaseOption('start from a copy of the world of that name in this PostgreSQL database'))
    .addOption(seedOption())
    .option('--threads <n>', 'how many cores to use (default: all)', wholeNumber(1, 256));
  for (const name of NAMES)
    command.option(`--${name} [file]`, `write the report as ${name.toUpperCase()}; with no file, print it`, notEmpty);
  return addLimitOptions(command, ['eval']).action(simulate);
}
