import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { loadRuleset, Problems } from '@drudge/ruleset';
import { WorldThread, worldOptions } from '@drudge/world';
import { openWorld } from 'drudge';
import { Api, connect } from 'drudge/client';
import { expect, onTestFinished, test } from 'vitest';
import { codeIn, examples, ROOT, table } from '../docs/pages.js';
import { serveOneRoom } from '../support/depths.js';
import { tempFolder } from '../support/files.js';

async function play(url: string, token: string) {
  const game = await connect({ url, world: 'depths', token });
  onTestFinished(() => game.close());
  return {
    close: () => game.close(),
    click(action: string, inputs?) {
      const { id, links } = game.page.panels[0].objects[0];
      return game.act(id, action, inputs ?? links.find((link) => link.action === action).inputs);
    },
    state() {
      const [{ grid, until }, party, { stats }] = game.page.panels;
      const slime = grid.things.find(({ title }) => title === 'slime').x;
      return { round: party.title, points: stats[1].value, at: grid.center, slime, counting: until !== undefined };
    },
  };
}

test('a round survives a restart, and a crash', { timeout: 90_000 }, async () => {
  const { url, restart } = await serveOneRoom();
  const register = (name: string) => new Api({ url }).register(name, 'correct horse');
  const tokens = { ann: await register('Ann'), bob: await register('Bob') };
  let [ann, bob] = [await play(url, tokens.ann), await play(url, tokens.bob)];
  await ann.click('ride');
  await bob.click('ride');
  await ann.click('pass');
  await bob.click('walk', { to: { x: 2, y: 3 } });
  const midRound = { round: 'Round 1', points: 3, at: { x: 2, y: 3 }, slime: 8, counting: true };
  expect(bob.state()).toEqual(midRound);

  for (const signal of ['SIGTERM', 'SIGKILL'] as const) {
    const restarted = restart(signal);
    for (const player of [ann, bob]) player.close();
    await restarted;
    bob = await play(url, tokens.bob);
    ann = await play(url, tokens.ann);
    await expect.poll(bob.state, { timeout: 20_000 }).toEqual(midRound);
    await expect(ann.click('walk', { to: { x: 1, y: 1 } })).rejects.toThrow('no action points');
  }
  await bob.click('pass');
  expect(bob.state()).toEqual({ ...midRound, round: 'Round 2', points: 4, slime: 6, counting: false });
});

test('spending a point redraws no more of each page in a large party than in a small one', async () => {
  const limits = { click: { milliseconds: 10_000 } };
  const world = await WorldThread.open(worldOptions({ ruleset: 'depths', seed: 1, limits }));
  onTestFinished(() => world.close());
  const party = [];
  async function drawnSoFar() {
    for (const player of party) await world.ask('page', { who: { player } });
    return (await world.ask('costs', {})).find(({ name }) => name === 'page objects').runs;
  }
  async function redrawnPerPage(size: number) {
    while (party.length < size) {
      const { player } = await world.ask('join', { account: `${party.length}`, name: `Delver ${party.length}` });
      await world.ask('eval', { script: `rpg_call(${player}, 'go_down_to', rpg_object('cellars'))` });
      party.push(player);
    }
    const before = await drawnSoFar();
    await world.ask('eval', { script: `rpg_call(${party[0]}, 'spend', 1)` });
    return ((await drawnSoFar()) - before) / size;
  }
  const few = await redrawnPerPage(3);
  expect(few).toBeGreaterThan(0);
  expect(await redrawnPerPage(15)).toBeLessThanOrEqual(few);
});

test('the manual lists every monster and behaviour', () => {
  const { types } = loadRuleset('depths', new Problems());
  const withAttribute = (key: string) => [...types.values()].filter(({ attributes }) => attributes.has(key));
  const monsters = withAttribute('behaviours').filter(({ key }) => key !== 'monster');
  const listed = table('docs/depths.md', 'Floor').flatMap(([, names]) => names.toLowerCase().split(', '));
  expect(new Set(listed)).toEqual(new Set(monsters.map(({ key }) => key.replaceAll('_', ' '))));
  const behaviours = [...types.values()].filter(({ key, methods }) => key !== 'behaviour' && methods.has('plan'));
  expect(table('docs/depths.md', 'Behaviour').flatMap(([name]) => codeIn(name))).toEqual(
    behaviours.map(({ key }) => key),
  );
});

test("the manual's new monster keeps to its new behaviour", async () => {
  const ruleset = tempFolder({ 'stalker.xml': examples('docs/depths.md', 'xml')[0] });
  cpSync(join(ROOT, 'rulesets/depths'), ruleset, { recursive: true });
  const world = await openWorld({ ruleset });
  onTestFinished(() => world.close());
  const distances = await world.eval(`
    const floor = rpg_object('hall'), ann = rpg_create('delver', { location: floor });
    for (const monster of rpg_get(floor, 'monsters')) rpg_destroy(monster);
    const jackal = rpg_create('jackal', { x: 7, y: 8, location: floor });
    return [30, 10].map((health) => {
      rpg_set(ann, 'health', health);
      rpg_call(floor, 'end_round');
      return steps_between(ann, jackal);
    });`);
  expect(distances).toEqual([3, 1]);
});
