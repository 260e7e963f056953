import { checkRuleset } from '@drudge/authoring/check/check-ruleset';
import { formatReport } from '@drudge/authoring/check/report';
import { Command } from 'commander';
import { RULESET_HELP } from '../options.js';

export function checkCommand(): Command {
  return new Command('check')
    .description('list every problem in a ruleset; exits with 1 if any is an error')
    .argument('<ruleset>', RULESET_HELP)
    .option('--json', 'print [{ severity, file, line, column, message }]')
    .action(async (ruleset: string, { json }: { json?: boolean }) => {
      const problems = await checkRuleset(ruleset);
      console.log(json ? JSON.stringify(problems, null, 2) : formatReport(problems));
      if (problems.some(({ severity }) => severity === 'error')) process.exitCode = 1;
    });
}
