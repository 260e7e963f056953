import { randomInt } from 'node:crypto';
import type { Finding } from '@drudge/authoring/bots/findings';
import { formatFinding, formatSummary } from '@drudge/authoring/bots/report';
import { launch } from '@drudge/authoring/testing/launch';
import { counted } from '@drudge/protocol/counted';
import { worldOptions } from '@drudge/world/options';
import { Command } from 'commander';
import { addLimitOptions, limitsOf, RULESET_HELP, seedOption, wholeNumber } from '../options.js';

interface Flags {
  readonly players: number;
  readonly steps: number;
  readonly seed?: number;
  readonly strict?: boolean;
  readonly allowStuck?: boolean;
}

export function botsCommand(): Command {
  const command = new Command('bots')
    .description('let bots play a ruleset, and print each fault that they meet as a test; exits with 1 on a finding')
    .argument('<ruleset>', RULESET_HELP)
    .option('--players <n>', 'how many bots share a world', wholeNumber(1, 1000), 3)
    .option('--steps <n>', 'clicks, joins and waits, for all of them together', wholeNumber(1, 1_000_000), 10_000)
    .addOption(seedOption())
    .option('--strict', 'also fail on an action never reached, or a player whose links all change nothing')
    .option('--allow-stuck', 'do not fail on a player with nothing to do, as in a game that ends');
  return addLimitOptions(command, ['click', 'eval']).action(
    async (ruleset: string, { players, steps, seed = randomInt(1_000_000), strict = false, allowStuck }: Flags) => {
      const world = worldOptions({ ruleset, limits: limitsOf(command) });
      const fails = ({ kind }: Finding): boolean =>
        ({ error: true, invariant: true, stuck: !allowStuck, idle: strict && !allowStuck })[kind];
      const result = await launch('runBots', { world, players, steps, seed }, (finding) =>
        console.log(formatFinding(finding, fails(finding))),
      );
      const failures = result.findings.filter(fails).length + (strict ? result.coverage.missed.length : 0);
      console.log(formatSummary(result));
      console.log(
        `${failures > 0 ? counted(failures, 'finding') : 'No findings'}. To repeat this play, add --seed ${seed}.`,
      );
      if (failures > 0) process.exitCode = 1;
    },
  );
}
