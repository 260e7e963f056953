// Times `drudge check`, start to exit, on generated rulesets. Usage: tsx test/bench/check.ts [SMALL LARGE]
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { writeGeneratedRules } from './generated.js';
import { medianOf } from './measure.js';

const CLI = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));

async function secondsToCheck(count: number) {
  const folder = mkdtempSync(join(tmpdir(), 'drudge-bench-'));
  try {
    writeGeneratedRules(folder, count);
    const { seconds } = await medianOf(() => {
      const began = performance.now();
      const output = execFileSync(process.execPath, [CLI, 'check', folder], { encoding: 'utf8' });
      if (output !== 'No problems.\n') throw new Error(output);
      return { seconds: (performance.now() - began) / 1000 };
    });
    console.log(`check of ${count} types: ${seconds.toFixed(2)} s`);
    return seconds;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const [small = 200, large = 2000] = process.argv.slice(2).map(Number);
const [few, many] = [await secondsToCheck(small), await secondsToCheck(large)];
console.log(`${large} types take ${(many / few).toFixed(1)} times as long as ${small}`);
