import { expect, test } from 'vitest';
import { openTestWorld } from '../support/worlds.js';

const ROLLS = 40_000;
const openBase = () => openTestWorld('<ruleset><uses>drudge</uses></ruleset>');

/** How often an expression gave each value, as a share of all the rolls. */
const sharesOf = (world, expression: string) =>
  world.eval(`
    const shares = {};
    for (let n = 0; n < ${ROLLS}; n++) {
      const value = ${expression};
      shares[value] = (shares[value] ?? 0) + 1 / ${ROLLS};
    }
    return shares;`);

/** Allows four standard errors, so that the test does not depend on a lucky seed. */
function expectShare(seen: number, chance: number) {
  expect(Math.abs(seen - chance)).toBeLessThan(4 * Math.sqrt((chance * (1 - chance)) / ROLLS));
}

test('four dice fall from -4 to 4 in the right proportions', async () => {
  const shares = await sharesOf(await openBase(), 'fudge_roll()');
  expect(Object.keys(shares)).toHaveLength(9);
  for (const [index, ways] of [1, 4, 10, 16, 19, 16, 10, 4, 1].entries()) expectShare(shares[index - 4], ways / 81);
});

test('a check succeeds when it meets the difficulty', async () => {
  const world = await openBase();
  expectShare((await sharesOf(world, 'fudge_check(1, 1).success')).true, 50 / 81);
  expectShare((await sharesOf(world, 'fudge_check(0, 2).success')).true, 15 / 81);
});

test('equals tie 1,107 contests in 6,561, and a step up wins those ties', async () => {
  const world = await openBase();
  expectShare((await sharesOf(world, 'fudge_contest(2, 2)'))[0], 1107 / 6561);
  expectShare((await sharesOf(world, 'fudge_contest(1, 0) > 0')).true, 3834 / 6561);
});

test('the ladder, and where a character starts on it', async () => {
  const world = await openBase();
  expect(await world.eval('return [-4, -3, -2, -1, 0, 1, 2, 3, 5].map(fudge_word).join(" ")')).toBe(
    'Terrible-1 Terrible Poor Mediocre Fair Good Great Superb Superb+2',
  );
  expect(
    await world.eval(`
      const who = rpg_create('fudge_character');
      return ['strength', 'agility', 'toughness', 'fighting'].map((trait) => fudge_word(rpg_get(who, trait)));`),
  ).toEqual(['Fair', 'Fair', 'Fair', 'Poor']);
});

test('damage deals the wound of its band', async () => {
  const world = await openBase();
  expect(
    await world.eval(
      `return [-1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 20].map((damage) => rpg_call(rpg_create('fudge_character'), 'suffer', damage))`,
    ),
  ).toEqual([
    '',
    '',
    ...['Scratch', 'Hurt', 'Very Hurt', 'Incapacitated', 'Near Death'].flatMap((name) => [name, name]),
  ]);
});

test('a full level overflows upward, and the worst wound sets the penalty', async () => {
  const world = await openBase();
  expect(
    await world.eval(`
      const who = rpg_create('fudge_character');
      return Array.from({ length: 8 }, () => [rpg_call(who, 'suffer', 1), rpg_get(who, 'effective', 'agility'), rpg_get(who, 'may_act')]);`),
  ).toEqual([
    ['Scratch', 0, true],
    ['Scratch', 0, true],
    ['Scratch', 0, true],
    ['Hurt', -1, true],
    ['Very Hurt', -2, true],
    ['Incapacitated', -2, false],
    ['Near Death', -2, false],
    ['Near Death', -2, false],
  ]);
});

test('a blow deals the degree plus offence less defence, counting only the best gear', async () => {
  const world = await openBase();
  expect(
    await world.eval(`
      return [1, 2, 3].map((degree) => {
        const [striker, target] = [rpg_create('fudge_character', { strength: 2 }), rpg_create('fudge_character', { toughness: 1 })];
        for (const weapon_bonus of [1, 3]) rpg_create('fudge_gear', { weapon_bonus, location: striker });
        rpg_create('fudge_gear', { armour_bonus: 2, location: target });
        rpg_call(striker, 'strike', target, degree);
        return rpg_get(target, 'condition');
      });`),
  ).toEqual(['Hurt', 'Hurt', 'Very Hurt']);
});
