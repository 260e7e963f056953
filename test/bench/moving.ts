// Moves a world from SQLite to PostgreSQL and back, and prints the time and peak memory of each step.
// Usage: npx tsx test/bench/moving.ts [OBJECTS]
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { rules } from '../backups/support.js';
import { run } from '../support/commands.js';
import { newDatabase, startPostgres } from '../support/postgres.js';
import { CLI } from '../support/server-process.js';

const objects = Number(process.argv[2] ?? 200_000);
const AT_ONCE = 10_000;
const REPORT_MEMORY = `data:text/javascript,process.on('exit', () => console.error(process.resourceUsage().maxRSS))`;
const cwd = mkdtempSync(join(tmpdir(), 'drudge-bench-'));
const postgres = await startPostgres();

async function step(label: string | undefined, ...args: string[]) {
  const began = performance.now();
  const { code, stdout, stderr } = await run(process.execPath, ['--import', REPORT_MEMORY, CLI, ...args], { cwd });
  if (code !== 0) throw new Error(stdout + stderr);
  const [seconds, megabytes] = [(performance.now() - began) / 1000, Number(stderr.trim().split('\n').at(-1)) / 1024];
  if (label) console.log(`${label}: ${seconds.toFixed(1)} s, ${megabytes.toFixed(0)} MB`);
  return stdout;
}

try {
  const database = ['--database', await newDatabase(postgres.url)];
  writeFileSync(join(cwd, 'w.xml'), rules());
  for (let made = 0; made < objects; made += AT_ONCE) {
    const script = `for (let n = 0; n < ${Math.min(AT_ONCE, objects - made)}; n++) rpg_create('actor', { friend: 1, note: 'x'.repeat(400) })`;
    await step(undefined, 'eval', 'w.xml', script, '--data', 'old', '--eval-ms', '600000');
  }
  await step('backup from SQLite', 'backup', 'in.tar.gz', '--data', 'old');
  await step('restore to PostgreSQL', 'restore', 'in.tar.gz', ...database);
  await step('backup from PostgreSQL', 'backup', 'out.tar.gz', ...database);
  await step('restore to SQLite', 'restore', 'out.tar.gz', '--data', 'new');
  console.log(await step(undefined, 'verify', '--data', 'new'));
} finally {
  await postgres.remove();
  rmSync(cwd, { recursive: true, force: true });
}
