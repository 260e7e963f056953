// The workloads that loop inside one in-memory eval. Each checks that its work was really done.
import assert from 'node:assert/strict';
import { openWorld } from 'drudge';
import { rateOf } from './measure.js';

const [HEROES, MOBS] = [100, 10_000];

async function withHeroes(ruleset, work) {
  const world = await openWorld({ ruleset });
  try {
    return await work(world, await world.eval(`return Array.from({ length: ${HEROES} }, () => rpg_create('hero'))`));
  } finally {
    await world.close();
  }
}

export const moves = (ruleset) =>
  withHeroes(ruleset, (world, heroes) => {
    const script = `let made = 0; for (let pass = 0; pass < 2; pass++) for (const hero of [${heroes}]) made += moves(hero); return made`;
    return rateOf(8000, async () => assert.equal(await world.eval(script), 8000));
  });

export const looks = (ruleset) =>
  withHeroes(ruleset, (world, [hero]) => {
    const script = `let links = 0; for (let i = 0; i < 1000; i++) links += look(${hero}).length; return links`;
    return rateOf(1000, async () => assert.equal(await world.eval(script), 40_000));
  });

export const battles = (ruleset) =>
  withHeroes(ruleset, async (world, [hero]) => {
    const foe = await world.eval(`return rpg_create('actor')`);
    const script = `let swings = 0; for (let i = 0; i < 200; i++) swings += battle(${hero}, ${foe}); return swings / 200`;
    return rateOf(200, async () => assert.ok(Math.abs((await world.eval(script)) - 55) < 5));
  });

export const ticks = (ruleset) =>
  withHeroes(ruleset, async (world) => {
    const herd = await world.eval(`
      const herd = rpg_create('room');
      rpg_set(herd, 'contents', Array.from({ length: ${MOBS} }, (_, i) => rpg_create('actor', { name: 'mob' + i })));
      return herd`);
    const mobs = `const mobs = rpg_get(${herd}, 'contents');`;
    const rate = await rateOf(
      10 * MOBS,
      () => world.eval(`${mobs} for (let pass = 0; pass < 10; pass++) tick(mobs)`),
      () => world.eval(`${mobs} for (const mob of mobs) rpg_set(mob, 'hp', 1)`),
    );
    assert.equal(await world.eval(`${mobs} return mobs.filter((mob) => rpg_get(mob, 'hp') === 11).length`), MOBS);
    return rate;
  });
