import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { formatJunit } from '@drudge/authoring/testing/junit';
import { launch } from '@drudge/authoring/testing/launch';
import { formatCoverage, formatResult } from '@drudge/authoring/testing/report';
import { DEFAULT_SEED } from '@drudge/authoring/testing/seed';
import type { SuiteOptions } from '@drudge/authoring/testing/suite';
import { rerunOnChange } from '@drudge/authoring/testing/watch';
import { DrudgeError, messageOf } from '@drudge/protocol';
import { worldOptions } from '@drudge/world/options';
import { Command } from 'commander';
import { addLimitOptions, limitsOf, notEmpty, RULESET_HELP, seedOption, wholeNumber } from '../options.js';

interface Flags {
  readonly seed: number;
  readonly testMs: number;
  readonly watch?: boolean;
  readonly junit?: string;
}

function save(path: string, text: string): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  } catch (error) {
    throw new DrudgeError('bad_request', `cannot write ${path}: ${messageOf(error)}`);
  }
}

async function runOnce(options: SuiteOptions, junit: string | undefined): Promise<boolean> {
  const { results, coverage } = await launch('runSuite', options, (result) => console.log(formatResult(result)));
  if (junit) save(junit, formatJunit(options.world.name, results));
  if (results.length === 0) {
    console.log('This ruleset has no tests. Add some in <tests>, as docs/testing.md shows.');
    return true;
  }
  const failed = results.filter(({ failure }) => failure).length;
  if (!options.filter) console.log(`\n${formatCoverage(coverage)}`);
  console.log(`\n${results.length - failed} passed, ${failed} failed.`);
  return failed === 0;
}

export function testCommand(): Command {
  const command = new Command('test')
    .description("run a ruleset's tests; exits with 1 if any fails")
    .argument('<ruleset>', RULESET_HELP)
    .argument('[filter]', 'run only the tests whose names hold this')
    .addOption(seedOption().default(DEFAULT_SEED))
    .option('--watch', 'run again whenever a file of the ruleset is saved')
    .option('--junit <file>', 'also write the results as JUnit XML', notEmpty)
    .option('--test-ms <n>', 'milliseconds for one test', wholeNumber(1, 2 ** 30), 10_000);
  return addLimitOptions(command, ['click', 'eval']).action(
    async (ruleset: string, filter: string | undefined, { seed, testMs, watch, junit }: Flags) => {
      const world = worldOptions({ ruleset, limits: limitsOf(command) });
      const run = (): Promise<boolean> => runOnce({ world, seed, milliseconds: testMs, filter }, junit);
      if (watch) await rerunOnChange(world.ruleset, run);
      else if (!(await run())) process.exitCode = 1;
    },
  );
}
