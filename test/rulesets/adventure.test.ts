import { checkRuleset } from 'drudge';
import { expect, test } from 'vitest';
import {
  ENDING,
  finishAdventure,
  handsOf,
  playAdventure,
  reachCellar,
  reachWrecker,
  reader,
  UNIQUE_ITEM,
} from '../support/adventure.js';
import { entriesOf, openTestWorld, textsOf } from '../support/worlds.js';

async function newcomer(world, name: string) {
  const id = await world.join(name);
  const hands = handsOf(world, id);
  return {
    id,
    hands,
    ...reader(hands),
    sees: async () => entriesOf(await hands.page()).map((entry) => entry.title),
    heard: async () => textsOf(await hands.page()),
  };
}

async function expectToWin(world, name: string) {
  const player = await newcomer(world, name);
  await playAdventure(player.hands);
  expect((await player.heard()).at(-1)).toBe(ENDING);
  return player;
}

test('the ruleset has no problems', async () => {
  expect(await checkRuleset('drudge')).toEqual([]);
});

test.each([1, 2, 3])('one player wins, and then another has the whole adventure (seed %i)', async (seed) => {
  const faults = [];
  const world = await openTestWorld('drudge', { seed, onFault: (fault) => faults.push(fault) });
  await expectToWin(world, 'Ann');
  const bob = await expectToWin(world, 'Bob');
  expect(await bob.heard()).toContain('You unlock the tower door.');
  expect((await bob.heard()).some((text) => text?.startsWith('You strike the Wrecker'))).toBe(true);
  expect(faults).toEqual([]);
});

test('two newcomers meet, and what one takes leaves the other’s page', async () => {
  const world = await openTestWorld('drudge');
  const [ann, bob] = [await newcomer(world, 'Ann'), await newcomer(world, 'Bob')];
  expect(await bob.sees()).toEqual(expect.arrayContaining(['Ann', UNIQUE_ITEM]));
  await ann.follow(`take ${UNIQUE_ITEM}`);
  expect(await bob.sees()).not.toContain(UNIQUE_ITEM);
  expect(await bob.heard()).toContain(`Ann takes the ${UNIQUE_ITEM}.`);
});

test('a lantern lost in the dark traps nobody, and is replaced', async () => {
  const world = await openTestWorld('drudge');
  const ann = await newcomer(world, 'Ann');
  await reachCellar(ann.hands);
  await ann.follow('douse storm lantern', 'drop storm lantern', 'close trapdoor');
  expect(await ann.sees()).toEqual(['The Cellar', 'trapdoor', 'Ann', 'boathook', 'cork jacket']);
  await ann.follow('open trapdoor');
  await ann.go('The Keeper’s Cottage', 'Gannet Head', 'The Cliff Path', 'The Quay', 'The Drowned Bell');
  await ann.follow('borrow a lantern');
  expect(await world.eval(`return rpg_find('storm_lantern').map((it) => rpg_get(it, 'location'))`)).toEqual([ann.id]);
});

test('the tower needs its key, the stair a victory, and the lamp oil and a flame', async () => {
  const world = await openTestWorld('drudge');
  const [ann, bob] = [await newcomer(world, 'Ann'), await newcomer(world, 'Bob')];
  await reachWrecker(ann.hands);
  await bob.go('The Cliff Path', 'Gannet Head');
  await bob.follow('open tower door');
  expect([await bob.offers('unlock tower door'), await bob.offers('go to The Foot of the Tower')]).toEqual([
    false,
    false,
  ]);

  await ann.go('The Lamp Room');
  expect((await ann.heard()).at(-1)).toMatch(/cutlass across the stair/);
  await ann.follow('douse storm lantern');
  await finishAdventure(ann.hands);
  expect((await ann.heard()).at(-1)).toMatch(/need a flame/);
  await ann.follow('light storm lantern', 'drop can of oil', 'light great lamp');
  expect((await ann.heard()).at(-1)).toMatch(/drained it dry/);
});

test('a player who falls comes round at the inn, and can still win', async () => {
  const world = await openTestWorld('drudge');
  const ann = await newcomer(world, 'Ann');
  await reachWrecker(ann.hands);
  await world.eval(`rpg_call(${ann.id}, 'suffer', 9)`);
  expect(await ann.offers('attack Wrecker')).toBe(false);
  await finishAdventure(ann.hands);
  expect(await ann.heard()).toEqual(expect.arrayContaining([expect.stringMatching(/^You wake by the inn/), ENDING]));
});

test('a destroyed player’s loans go with them, the rest stays, and the next player wins', async () => {
  const world = await openTestWorld('drudge');
  const ann = await newcomer(world, 'Ann');
  await ann.follow(`take ${UNIQUE_ITEM}`);
  await reachWrecker(ann.hands);
  await world.eval(`rpg_destroy(${ann.id})`);
  expect(await world.eval(`return rpg_find('loan')`)).toEqual([]);
  expect(await world.eval(`return rpg_get(rpg_object('souwester'), 'is_in', rpg_object('tower_foot'))`)).toBe(true);
  await expectToWin(world, 'Bob');
});

const BROKEN_INVARIANTS = `
  const things = rpg_find('tangible');
  const holders = new Map(things.map((thing) => [thing, []]));
  for (const holder of things) for (const thing of rpg_get(holder, 'contents')) holders.get(thing).push(holder);
  return [
    ...things.filter((thing) => holders.get(thing).join() !== (rpg_is_a(thing, 'room') ? '' : String(rpg_get(thing, 'location')))),
    ...rpg_find('door').filter((door) => ['is_open', 'locked'].some((state) => rpg_get(door, state) !== rpg_get(rpg_get(door, 'other_side'), state))),
  ].map(drudge_name);`;

test.each([11, 12, 13])('random play keeps the world whole and winnable (seed %i)', async (seed) => {
  const faults = [];
  const world = await openTestWorld('drudge', { seed, onFault: (fault) => faults.push(fault) });
  const players = [await newcomer(world, 'Ann'), await newcomer(world, 'Bob'), await newcomer(world, 'Cat')];
  // Chance alone would seldom get this far in.
  await reachWrecker(players[0].hands);
  await reachCellar(players[1].hands);

  const draws = await world.eval<number[]>('return Array.from({ length: 300 }, () => Math.random())');
  for (const [step, draw] of draws.entries()) {
    const { hands } = players[step % players.length];
    const links = entriesOf(await hands.page())
      .flatMap((entry) => entry.links.map((link) => ({ ...link, object: entry.id })))
      .filter((link) => link.action !== 'examine' && link.action !== 'say');
    expect(links.map((link) => link.action).join(), `step ${step}`).toMatch(/\b(go|open|come_round)\b/);
    const { object, action, inputs } = links[Math.floor(draw * links.length)];
    await hands.click(object, action, inputs);
    expect(await world.eval(BROKEN_INVARIANTS), `step ${step}: ${action}`).toEqual([]);
  }
  await expectToWin(world, 'Dan');
  expect(faults).toEqual([]);
});
