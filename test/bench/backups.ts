// Times backup, restore, verify, export and import of a world of N objects, with each one's peak memory.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openWorld } from 'drudge';
import { rules } from '../backups/support.js';
import { CLI } from '../support/server-process.js';

const objects = Number(process.argv[2] ?? 1_000_000);
const AT_ONCE = 5000;
const PEAK = 'data:text/javascript,process.on("exit",()=>console.log(process.resourceUsage().maxRSS))';
const cwd = mkdtempSync(join(tmpdir(), 'drudge-bench-'));
try {
  writeFileSync(join(cwd, 'w.xml'), rules());
  const world = await openWorld({ ruleset: join(cwd, 'w.xml'), data: join(cwd, 'data') });
  for (let made = 0; made < objects; made += AT_ONCE)
    await world.eval(`for (let i = 0; i < ${AT_ONCE}; i++) rpg_create('actor', { name: 'n' + i, gold: i, friend: 1 })`);
  await world.close();
  for (const command of [
    'backup all.tar.gz --data data',
    'restore all.tar.gz --data restored',
    'export w out.xml --data restored',
    'import out.xml --data imported',
    'verify --data imported',
  ]) {
    const began = performance.now();
    const output = execFileSync(process.execPath, ['--import', PEAK, CLI, ...command.split(' ')], {
      cwd,
      encoding: 'utf8',
    });
    const megabytes = Math.round(Number(output.trim().split('\n').at(-1)) / 1024);
    assert.ok(megabytes > 0);
    console.log(
      `${command.split(' ')[0]}: ${((performance.now() - began) / 1000).toFixed(1)} s, ${megabytes} MB at most`,
    );
  }
  for (const file of ['all.tar.gz', 'out.xml'])
    console.log(`${file}: ${(statSync(join(cwd, file)).size / 1e6).toFixed(1)} MB`);
} finally {
  rmSync(cwd, { recursive: true });
}
