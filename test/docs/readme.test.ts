import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { outputOf } from '../support/commands.js';
import { tempFolder } from '../support/files.js';
import { actionsOf, linksOf, openTestWorld } from '../support/worlds.js';
import { captures, examples, ROOT, read } from './pages.js';

const [well] = examples('README.md', 'xml');

test('the commands on the well print what they say', async () => {
  const cwd = tempFolder({ 'well.xml': well });
  symlinkSync(join(ROOT, 'dist'), join(cwd, 'dist'));
  const commands = examples('README.md', 'sh').find((example) => example.includes('well.xml'));
  expect(await outputOf('bash', ['-ec', commands], { cwd })).toBe(`${captures(commands, / # (.*)$/gm).join('\n')}\n`);
});

test('the well grants three wishes, however many click at once', async () => {
  const world = await openTestWorld(well);
  const players = await Promise.all(['Ann', 'Bob', 'Cy', 'Di'].map(world.join));
  const id = await world.eval("return rpg_object('old_well')");
  expect(linksOf(await world.page(players[0]), id).at(-1).title).toBe('wish at the old well (3 left)');
  await Promise.allSettled(players.map((player) => world.act(player, id, 'wish')));
  expect(await world.eval(`return [${players}].map((who) => rpg_get(who, 'contents').length)`)).toEqual([1, 1, 1, 0]);
  expect(actionsOf(await world.page(players[3]), id)).not.toContain('wish');
});

test('each npm script that it names exists', () => {
  const { scripts } = JSON.parse(read('package.json'));
  expect(Object.keys(scripts)).toEqual(expect.arrayContaining(captures(read('README.md'), /npm run ([\w:]+)/g)));
});
