// A large world: rooms that each hold 20 of the benchmark's items.
import assert from 'node:assert/strict';
import { makeCrowd } from '../../support/crowd.js';
import { openEngine } from '../../support/engine.js';
import { millisecondsOf, spread, timesOf, whole } from '../measure.js';
import { withServer } from '../served.js';
import { writeGuestRules } from './rules.js';

/** A room and its items, whose ids follow on. */
const STRIDE = 21;
const ROOMS_AT_ONCE = 500;
const ROOMS_READ_AT_ONCE = 50;
const SMALL_MEMORY_MB = 32;

const guest = (rooms) => `<actions><travel>
  <action>rpg_set($player, 'location', $player + 1 + ${STRIDE} * rpg_random(0, ${rooms - 1}));</action>
</travel></actions>`;

/** Runs `body` for each `n` from `from` up to `to`, so many to a transaction. */
async function forRooms(run, from, to, atOnce, body) {
  for (let first = from; first < to; first += atOnce)
    await run(`for (let n = ${first}; n < ${Math.min(first + atOnce, to)}; n++) { ${body} }`);
}

const readItems = (run, player, from, to) =>
  forRooms(
    run,
    from,
    to,
    ROOMS_READ_AT_ONCE,
    `for (let i = 1; i < ${STRIDE}; i++)
      if (rpg_get(${player + 1} + n * ${STRIDE} + i, 'name') !== 'item' + i) throw new Error('not the item');`,
  );

/** How far loading items moves the top of the VM's heap, so the allocator's own overhead counts too. */
async function bytesPerItem({ ruleset, data }, player, rooms) {
  const { Memory } = WebAssembly;
  let memory;
  WebAssembly.Memory = class extends Memory {
    constructor(descriptor) {
      super(descriptor);
      memory = this;
    }
  };
  const world = await openEngine({ ruleset, data });
  const run = async (script) => assert.equal((await world.eval(script))?.failure, undefined);
  const heapTop = () => new Uint32Array(memory.buffer).findLastIndex((word) => word !== 0) * 4;
  // The first items fill the holes that starting up left in the heap.
  const [few, many] = [Math.min(rooms >> 1, 1000), Math.min(rooms, 6000)];
  await readItems(run, player, 0, few);
  const before = heapTop();
  await readItems(run, player, few, many);
  const bytes = (heapTop() - before) / ((many - few) * (STRIDE - 1));
  await world.engine.close();
  WebAssembly.Memory = Memory;
  return bytes;
}

export async function objects(folder, count = 1_000_000) {
  const rooms = Math.ceil(count / STRIDE);
  const files = writeGuestRules(folder, guest(rooms));
  const { adminToken, tokens } = await makeCrowd(files.data, 1);
  const evalOn = (server) => (script) => server.as(adminToken).request('POST', '/worlds/w/eval', { script });
  const travel = (server) =>
    server.as(tokens[0]).request('POST', '/worlds/w/actions', { object: player, action: 'travel' });

  const player = await withServer(files.args, async (server) => {
    const { player } = await server.as(tokens[0]).join('w');
    const fill = `const location = rpg_create('room', { name: 'room' });
      for (let i = 1; i < ${STRIDE}; i++) rpg_create('item', { name: 'item' + i, location });`;
    const took = await millisecondsOf(() => forRooms(evalOn(server), 0, rooms, ROOMS_AT_ONCE, fill));
    await evalOn(server)(`rpg_set(${player}, 'location', ${player + 1})`);
    console.log(`objects: ${whole(rooms * STRIDE)} made in ${(took / 1000).toFixed(1)} s`);
    return player;
  });

  await withServer(files.args, async (server) => {
    assert.equal((await travel(server)).panels[1].objects.length, STRIDE);
    console.log(`objects: first click ${whole(server.age())} ms after starting, with ${whole(server.megabytes())} MB`);
  });

  const bytes = await bytesPerItem(files, player, rooms);
  console.log(`objects: ${whole(bytes)} bytes for a cached item`);

  await withServer([...files.args, '--memory-mb', `${SMALL_MEMORY_MB}`], async (server) => {
    const times = ((bytes * count) / 2 ** 20 / SMALL_MEMORY_MB).toFixed(1);
    const title = `objects: with --memory-mb ${SMALL_MEMORY_MB}, in a world ${times} times that`;
    const tenth = Math.ceil(rooms / 10);
    await readItems(evalOn(server), player, 0, tenth);
    const early = server.megabytes();
    await readItems(evalOn(server), player, tenth, rooms);
    console.log(`${title}: ${whole(early)} MB after reading a tenth, ${whole(server.megabytes())} MB after all`);
    const clicks = await timesOf(() => travel(server), Math.min(rooms, 3000), 6);
    console.log(`${title}: ${whole(clicks.length)} clicks into rooms at random, ${spread(clicks)}`);
  });
}
