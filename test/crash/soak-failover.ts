// Usage: npm run soak:failover -- [ROUNDS] [SEED]
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { median } from 'd3-array';
import { surviveFailovers } from './failover.js';

const [rounds = 100, seed = Date.now() % 1e9] = process.argv.slice(2).map(Number);
const folder = mkdtempSync(join(tmpdir(), 'drudge-soak-'));
console.log(`seed ${seed}; if it fails, the servers' logs are left in ${folder}`);
const { clicks, transactions, times } = await surviveFailovers(folder, rounds, seed, ({ round, fault, milliseconds }) =>
  console.log(`round ${round}, ${fault}: writing again after ${milliseconds} ms`),
);
for (const [fault, all] of Object.entries(times).filter(([, all]) => all.length > 0))
  console.log(`${fault}: ${all.length} rounds, median ${median(all)} ms, longest ${Math.max(...all)} ms`);
console.log(
  `${clicks} clicks were acknowledged, and none lost or doubled. Each of their timers fired once. ` +
    `All ${transactions} transactions were written by the world's owner.`,
);
rmSync(folder, { recursive: true });
