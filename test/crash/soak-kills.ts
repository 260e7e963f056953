// Usage: npm run soak:kills -- [KILLS] [SEED]
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { surviveKills } from './kills.js';

const [kills = 1000, seed = Date.now() % 1e9] = process.argv.slice(2).map(Number);
const folder = mkdtempSync(join(tmpdir(), 'drudge-soak-'));
console.log(`seed ${seed}; if it fails, the world is left in ${folder}`);
const tally = await surviveKills(
  folder,
  kills,
  seed,
  (sofar) => sofar.kills % 50 < 2 && console.log(JSON.stringify(sofar)),
);
console.log(
  `${tally.kills} kills, ${tally.atStart} of them during start-up, across ${tally.migrations} migrations. ${tally.clicks} clicks were acknowledged, and none lost, ` +
    `doubled or half done. ${tally.resent} were on disk but unanswered, and were not run again when resent.`,
);
rmSync(folder, { recursive: true });
