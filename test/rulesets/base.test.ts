import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { handsOf, reader } from '../support/adventure.js';
import { entriesOf, failureOf, openTestWorld, textsOf } from '../support/worlds.js';

const game = (objects = '', types = '') => `
  <ruleset><uses>drudge</uses><start>hall</start></ruleset>
  <types>${types}</types>
  <objects><room id="hall"><name>Hall</name></room>${objects}</objects>`;
const thing = (id: string, location: string, more = '', type = 'tangible') =>
  `<${type} id="${id}"><name>${id}</name><location>${location}</location><moveable>1</moveable>${more}</${type}>`;

async function joined(world, name: string) {
  const id = await world.join(name);
  return {
    id,
    ...reader(handsOf(world, id)),
    sees: async () => entriesOf(await world.page(id)).map((entry) => entry.title),
    heard: async () => textsOf(await world.page(id)),
  };
}

describe('a ruleset that uses drudge', () => {
  test('gets the base types and nothing of the adventure', async () => {
    const world = await openTestWorld(game());
    expect((await world.eval<string[]>('return rpg_types()')).sort()).toEqual([
      'actor',
      'container',
      'door',
      'door_key',
      'exit',
      'fudge_character',
      'fudge_gear',
      'openable',
      'room',
      'tangible',
    ]);
    expect(await world.eval(`return [rpg_find('tangible').length, typeof carried]`)).toEqual([1, 'undefined']);
    expect((await failureOf(world.eval(`return rpg_get(1, 'detail')`))).message).toMatch(/detail/);
    expect(await world.eval(`return rpg_type(${await world.join('Ann')})`)).toBe('actor');
  });

  test('may declare its own lamp, which lights a dark room for everyone in it', async () => {
    const lamp = `<lamp>
      <parents><parent>tangible</parent></parents>
      <attributes><fuel><class>number</class></fuel><lit><class>boolean</class></lit></attributes>
      <actions><light><link_title>light !object</link_title><action>rpg_set($object, 'lit', true);</action></light></actions>
    </lamp>`;
    const world = await openTestWorld(
      game(thing('lamp', 'hall', '', 'lamp') + thing('box', 'hall', '', 'container'), lamp),
    );
    const [ann, bob] = [await joined(world, 'Ann'), await joined(world, 'Bob')];
    await ann.follow('take lamp', 'take box', 'open box');
    await world.eval(`rpg_set(rpg_object('hall'), 'dark', true)`);
    expect(await bob.sees()).toEqual(['Hall', 'Bob']);
    expect((await world.page(bob.id)).panels[0].text).toBe('It is too dark to see.');
    await ann.follow('light lamp', 'put lamp in box');
    expect(await bob.sees()).toEqual(['Hall', 'Ann', 'Bob']);
    await ann.follow('close box');
    expect(await bob.sees()).toEqual(['Hall', 'Bob']);
  });
});

describe('things', () => {
  test.each([1, 15])('the outermost of %i nested boxes cannot go in the innermost', async (depth) => {
    const boxes = Array.from({ length: depth }, (_, n) => thing(`box${n}`, n ? `box${n - 1}` : 'hall'));
    const world = await openTestWorld(game(boxes.join('')));
    const state = `return rpg_find('tangible').map((it) => [rpg_get(it, 'location'), rpg_get(it, 'contents')])`;
    const before = await world.eval(state);
    const refusal = await failureOf(
      world.eval(`rpg_set(rpg_object('box0'), 'location', rpg_object('box${depth - 1}'))`),
    );
    expect(refusal.message).toContain('You cannot put the box0 inside itself.');
    expect(await world.eval(state)).toEqual(before);
    expect(await world.eval(`return rpg_get(rpg_object('box${depth - 1}'), 'is_in', rpg_object('hall'))`)).toBe(true);
  });
});

describe('the examples in the reference', () => {
  const reference = readFileSync(new URL('../../docs/base-ruleset.md', import.meta.url), 'utf8');
  const [vault, duel] = [...reference.matchAll(/```xml\n(.*?)```/gs)].map((match) => match[1]);

  test('the vault needs its key and a light', async () => {
    const ann = await joined(await openTestWorld(vault), 'Ann');
    await ann.follow('open oak door');
    expect(await ann.heard()).toEqual(['You try the oak door. It is locked.']);
    expect([await ann.offers('take iron key'), await ann.offers('unlock oak door')]).toEqual([false, false]);
    await ann.follow(
      'open desk',
      'take iron key',
      'unlock oak door',
      'lock oak door',
      'unlock oak door',
      'open oak door',
    );
    await ann.go('Vault');
    expect(await ann.sees()).not.toContain('crown');
    await ann.follow('go to Hall', 'take candle', 'go to Vault', 'take crown');
    expect((await ann.heard()).at(-1)).toBe('You take the crown.');
  });

  test('the duellist loses, and gets up', async () => {
    const ann = await joined(await openTestWorld(duel), 'Ann');
    await ann.follow('take sabre');
    await ann.keepFollowing('attack Master Ido');
    expect(await ann.offers('drop sabre')).toBe(false);
    await ann.follow('get up', 'drop sabre');
    expect((await ann.heard()).slice(-3)).toEqual(['You fall to the ground.', 'You get up.', 'You drop the sabre.']);
  });
});
