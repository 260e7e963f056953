import { formatProblem } from '@drudge/protocol';
import { checkRuleset } from '@drudge/world';
import { Command } from 'commander';
import { RULESET_HELP } from '../options.js';

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function checkCommand(): Command {
  return new Command('check')
    .description('list every problem in a ruleset; exits with 1 if any is an error')
    .argument('<ruleset>', RULESET_HELP)
    .option('--json', 'print [{ severity, file, line, column, message }]')
    .action(async (ruleset: string, { json }: { json?: boolean }) => {
      const problems = await checkRuleset(ruleset);
      const errors = problems.filter(({ severity }) => severity === 'error').length;
      const summary =
        problems.length === 0
          ? 'No problems.'
          : `${counted(errors, 'error')}, ${counted(problems.length - errors, 'warning')}.`;
      console.log(json ? JSON.stringify(problems, null, 2) : [...problems.map(formatProblem), summary].join('\n'));
      if (errors > 0) process.exitCode = 1;
    });
}
