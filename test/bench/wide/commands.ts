import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { outputOf } from '../../support/commands.js';
import { CLI } from '../../support/server-process.js';
import { PATIENT_FLAGS } from '../served.js';

const timedIn =
  (cwd, once) =>
  (title, grows, ...args) =>
    once(title, grows, () => outputOf(process.execPath, [CLI, ...args.map(String)], { cwd }));

/** The commands that authors run on a ruleset. */
export async function authoring({ ruleset, folder, work, types, objects, isLarge }, { once }) {
  // They see no stored world, and some see nothing else that grows with a game.
  if (objects > 0) return;
  const time = timedIn(folder, once);
  if (types || !isLarge) {
    await time('check', ['rules'], 'check', ruleset);
    await time('test', ['rules'], 'test', ruleset, '--test-ms', 120_000, ...PATIENT_FLAGS);
    await time('eval --trace', ['rules'], 'eval', ruleset, "return rpg_roll('2d6')", '--trace');
  }
  await time(
    'bots',
    ['rules', 'work'],
    'bots',
    ruleset,
    '--steps',
    work,
    '--seed',
    1,
    '--allow-stuck',
    ...PATIENT_FLAGS,
  );
  await time('simulate', ['rules', 'work'], 'simulate', ruleset, "return rpg_roll('2d6')", '--runs', work * 10);
  if (!types) return;
  const templates = Array.from({ length: types * 4 }, (_, n) => `tool:tool_${n}\n{\n  cost:${n}\n  name:"Tool"\n}\n`);
  writeFileSync(join(folder, 'tools.txt'), templates.join(''));
  await time('convert', ['rules'], 'convert', 'tools.txt');
  await time('new', [], 'new', 'game');
}

/** The commands that operators run on a data folder that has been played in. */
export async function data({ ruleset, folder, world }, { once }) {
  const time = timedIn(folder, once);
  const [here, all] = [
    ['--data', 'data'],
    ['rules', 'stored'],
  ];
  await time('history', ['rules'], 'history', world, ...here);
  await time('replay', all, 'replay', world, ...here, ...PATIENT_FLAGS);
  await time('backup', all, 'backup', 'all.tar.gz', ...here);
  await time('restore', all, 'restore', 'all.tar.gz', '--data', 'restored');
  await time('export', all, 'export', world, 'world.xml', ...here);
  await time('import', all, 'import', 'world.xml', '--data', 'imported');
  await time('verify', all, 'verify', ...here);
  await time('eval --data', ['rules'], 'eval', ruleset, 'return 1', ...here);
}
