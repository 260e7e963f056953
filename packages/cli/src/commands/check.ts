import { checkRuleset } from '@drudge/authoring/check/check-ruleset';
import { formatReport } from '@drudge/authoring/check/report';
import { withRuleset } from '@drudge/authoring/packs/with-ruleset';
import { Command } from 'commander';
import { RULESET_HELP } from '../options.js';

export function checkCommand(): Command {
  return new Command('check')
    .description('list every problem in a ruleset; exits with 1 if any is an error')
    .argument('<ruleset>', `${RULESET_HELP}; or a .tar.gz of rules from the admin`)
    .option('--json', 'print [{ severity, file, line, column, message }]')
    .action((reference: string, { json }: { json?: boolean }) =>
      withRuleset(reference, async (ruleset) => {
        const problems = await checkRuleset(ruleset);
        console.log(json ? JSON.stringify(problems, null, 2) : formatReport(problems));
        if (problems.some(({ severity }) => severity === 'error')) process.exitCode = 1;
      }),
    );
}
