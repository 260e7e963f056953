// How long the monsters of The Depths take over a round. Usage: npx tsx test/bench/monsters.ts [MONSTERS] [ROUNDS]
import assert from 'node:assert/strict';
import { openWorld } from 'drudge';

const [monsters = 200, rounds = 40] = process.argv.slice(2).map(Number);
const WARM_UP = 3;

// An open hall with a delver in the middle, whom every monster starts near enough to sense, and who cannot be hit.
const SET_UP = `
  const floor = rpg_object('cellars'), rows = Array(25).fill('.'.repeat(25)).with(12, '^'.padStart(13, '.').padEnd(25, '.'));
  rpg_set(floor, 'layout', 'drawn');
  rpg_set(floor, 'drawing', rows);
  rpg_set(rpg_get(floor, 'dwellers'), 'draws', 0);
  rpg_create('delver', { name: 'Ann', evasion: 100, location: floor });
  const kinds = ['rat', 'bat', 'goblin', 'goblin_archer', 'skeleton', 'acolyte', 'imp', 'hound'];
  for (let made = 0; made < ${monsters}; made++) rpg_create(kinds[made % kinds.length], { senses: 12, location: floor });`;
const SCATTER = `
  const cells = Array.from({ length: 625 }, (_, at) => ({ x: at % 25, y: Math.floor(at / 25) })).filter(({ x, y }) => x !== 12 || y !== 12);
  return rpg_get(rpg_object('cellars'), 'monsters').map((id) => (put_at(id, cells.splice(rpg_random(0, cells.length - 1), 1)[0]), cell_of(id)));`;
const WHERE = `return rpg_get(rpg_object('cellars'), 'monsters').map(cell_of);`;

const world = await openWorld({ ruleset: 'depths', seed: 1 });
try {
  await world.eval(SET_UP);
  const times = [];
  for (let round = 0; round < WARM_UP + rounds; round++) {
    const before = await world.eval(SCATTER);
    const began = performance.now();
    await world.eval(`rpg_call(rpg_object('cellars'), 'end_round');`);
    if (round >= WARM_UP) times.push(performance.now() - began);
    const moved = (await world.eval(WHERE)).filter(({ x, y }, at) => x !== before[at].x || y !== before[at].y);
    assert.ok(moved.length > monsters / 2, `only ${moved.length} monsters moved`);
  }
  times.sort((one, other) => one - other);
  const [median, slowest] = [times[rounds >> 1], times.at(-1)].map((ms) => ms.toFixed(1));
  console.log(
    `${monsters} monsters plan and move in ${median} ms a round (the median of ${rounds}; the slowest took ${slowest} ms).`,
  );
} finally {
  await world.close();
}
