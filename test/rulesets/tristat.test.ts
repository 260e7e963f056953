import { checkRuleset } from 'drudge';
import { expect, test } from 'vitest';
import { examples, read } from '../docs/pages.js';
import { drudge } from '../support/commands.js';
import { openTestWorld } from '../support/worlds.js';

const MANUAL = 'docs/tristat.md';

async function succeed(...args: string[]) {
  const { code, stdout, stderr } = await drudge(args);
  expect(code, stdout + stderr).toBe(0);
  return stdout;
}

test('the ruleset has no problems', async () => {
  expect(await checkRuleset('tristat')).toEqual([]);
});

test('its own tests pass, and run all of it', { timeout: 120_000 }, async () => {
  expect(await succeed('test', 'tristat', '--test-ms', '100000')).toContain('Every action, hook and method ran.');
});

test('bots reach every action and find nothing', { timeout: 120_000 }, async () => {
  await succeed('bots', 'tristat', '--steps', '5000', '--seed', '1', '--strict');
});

test('a new hero wins about 68% of fights, in about 43 swings', { timeout: 120_000 }, async () => {
  const [, script] = /"(.*)"/.exec(examples(MANUAL, 'sh')[0]);
  const report = JSON.parse(await succeed('simulate', 'tristat', script, '--runs', '2000', '--seed', '1', '--json'));
  const means = Object.fromEntries(report.cases[0].results.map(({ name, mean }) => [name, mean]));
  // Three standard errors either way.
  expect(Math.abs(means.won - 0.68)).toBeLessThan(0.032);
  expect(Math.abs(means.swings - 43)).toBeLessThan(1);
  expect(read(MANUAL)).toContain('wins 68% of fights, in 43 swings');
});

test('the manual’s examples work', async () => {
  const places = read('rulesets/tristat/content/places.xml').replace(/<(sprite|scene)>.*?<\/\1>/g, '');
  const world = await openTestWorld(`<ruleset><uses>tristat</uses></ruleset>${places}${examples(MANUAL, 'xml')[0]}`);
  const [script, result] = examples(MANUAL, 'js')[0].split(' // ');
  expect(await world.eval(script)).toEqual(JSON.parse(result));
  expect(await world.eval("return rpg_get(rpg_object('shoo'), 'caption')")).toBe('3 × Goose, for 20 gold');
});
