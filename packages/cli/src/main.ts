#!/usr/bin/env node
import { DrudgeError, formatFailure } from '@drudge/protocol';
import { VERSION } from '@drudge/ruleset/sources';
import { Command } from 'commander';
import { botsCommand } from './commands/bots.js';
import { checkCommand } from './commands/check.js';
import { convertCommand } from './commands/convert.js';
import { evalCommand } from './commands/eval.js';
import { newCommand } from './commands/new.js';
import { serveCommand } from './commands/serve.js';
import { simulateCommand } from './commands/simulate.js';
import { testCommand } from './commands/test.js';
import { userCommand } from './commands/user.js';
import { DATA_COMMANDS } from './data-commands.js';
import { withUrlsInPlace } from './options.js';

const program = new Command('drudge')
  .description('An engine for persistent multiplayer RPGs whose rules are XML.')
  .version(VERSION);
for (const command of [
  serveCommand,
  newCommand,
  checkCommand,
  testCommand,
  botsCommand,
  simulateCommand,
  evalCommand,
  convertCommand,
  userCommand,
  ...DATA_COMMANDS,
])
  program.addCommand(command());

// A reader such as `head` may stop early, which is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await program.parseAsync(withUrlsInPlace(process.argv));
} catch (error) {
  if (!(error instanceof DrudgeError)) throw error;
  console.error(
    error.problems.length > 0
      ? error.message
      : `drudge: ${error.code === 'refused' ? 'refused: ' : ''}${formatFailure(error)}`,
  );
  process.exitCode = 1;
}
