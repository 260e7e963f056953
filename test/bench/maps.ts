// A step in cyberpunk's largest district, and start-up with many stored maps. Usage: tsx test/bench/maps.ts [steps] [maps]
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openWorld } from 'drudge';
import { openEngine } from '../support/engine.js';
import { medianOf } from './measure.js';

const [STEPS = 2000, MAPS = 2000] = process.argv.slice(2).map(Number);
const WARM_UP = 100;
const MAPS_AT_ONCE = 50;
/** So that a busy machine gives slow figures, and not an error. */
const LIMITS = { click: { milliseconds: 5000 }, eval: { milliseconds: 60_000 } };
/** Laps of the district by its main roads, past most of its people and lights. */
const CORNERS = [
  { x: 3, y: 21 },
  { x: 116, y: 21 },
  { x: 116, y: 59 },
  { x: 3, y: 59 },
];

function spread(samples) {
  const sorted = samples.toSorted((a, b) => a - b);
  const at = (share) => Number(sorted[Math.floor((sorted.length - 1) * share)].toFixed(2));
  return `median ${at(0.5)}, 95th percentile ${at(0.95)}, most ${at(1)}`;
}

/** Each step is timed from the click to its frame: the rules, the NPCs' turns, the commit to disk and the page. */
async function steps(data) {
  const world = await openEngine({ ruleset: 'cyberpunk', data, limits: LIMITS });
  const { player } = await world.ask('join', { account: 'a', name: 'Ann' });
  const run = async (script) => {
    const reply = await world.eval(`const ann = ${player}, stacks = rpg_object('stacks'); ${script}`);
    assert.ok(!reply?.failure, JSON.stringify(reply));
    return reply.result;
  };
  const facts = await run(`
    rpg_set(ann, 'toughness', 1e6);
    arrive_by(ann, rpg_object('stacks_exit'));
    const rows = rpg_rows(stacks);
    return [rows[0].length, rows.length, rpg_find('npc', { location: stacks }).length, rows.join('').match(/[LMCS]/g).length];`);
  assert.deepEqual(facts, [120, 80, 50, 20]);
  await world.ask('watch', { watcher: 1, account: 'a' });

  const samples = { calm: [], hunted: [], bytes: [] };
  for (let step = -WARM_UP, corner = 0; step < STEPS; step++) {
    const { to, hunted } = await run(`
      const alarmed = rpg_at(stacks, ann, 14).filter((thing) => rpg_is_a(thing, 'enemy') && rpg_get(thing, 'alert') > 0);
      return { to: way_to(ann, ${JSON.stringify(CORNERS[corner % CORNERS.length])}).slice(0, 2), hunted: alarmed.length > 0 };`);
    if (to.length < 2) corner++;
    const click = { object: player, action: 'walk', inputs: { to: to[0] } };
    const began = performance.now();
    const { deliveries } = await world.engine.runBatch([[0, 'actLive', { watcher: 1, click }]]);
    const spent = performance.now() - began;
    const sent = deliveries.map(([, text]) => text).join('');
    assert.ok(sent.includes('"changes"'), sent);
    if (step < 0) continue;
    samples[hunted ? 'hunted' : 'calm'].push(spent);
    samples.bytes.push(Buffer.byteLength(sent));
  }
  await world.engine.close();
  console.log('A step on a 120x80 map with 50 NPCs and 20 lights');
  console.log(`  ms, all ${STEPS} steps: ${spread([...samples.calm, ...samples.hunted])}`);
  for (const kind of ['calm', 'hunted'].filter((kind) => samples[kind].length > 0))
    console.log(`  ms, ${samples[kind].length} steps while ${kind}: ${spread(samples[kind])}`);
  console.log(`  bytes sent: ${spread(samples.bytes)}`);
}

async function startUp(data, maps) {
  const open = () => openWorld({ ruleset: 'cyberpunk', data, limits: LIMITS });
  const world = await open();
  for (let first = 0; first < maps; first += MAPS_AT_ONCE) {
    // Each is the largest district with its rows turned round by another amount, and one changed, so that no two are alike.
    await world.eval(`
      const rows = rpg_rows(rpg_object('stacks'));
      for (let n = ${first}; n < ${Math.min(first + MAPS_AT_ONCE, maps)}; n++) {
        const turned = [...rows.slice(n % 79), ...rows.slice(0, n % 79)];
        rpg_create('district', { map: turned.with(0, 'c'.repeat(1 + Math.floor(n / 79) % 120).padEnd(120, '#')) });
      }`);
  }
  await world.close();
  const { ms } = await medianOf(async () => {
    const began = performance.now();
    const again = await open();
    await again.page(await again.join('Ann'));
    const spent = performance.now() - began;
    assert.equal(await again.eval("return rpg_find('district').length"), maps + 5);
    await again.close();
    return { ms: spent };
  });
  console.log(`Start-up to the first page, with ${maps} more maps of 120x80: ${Math.round(ms)} ms`);
}

const folder = mkdtempSync(join(tmpdir(), 'drudge-bench-'));
try {
  await steps(join(folder, 'steps'));
  await startUp(join(folder, 'few'), 0);
  await startUp(join(folder, 'many'), MAPS);
} finally {
  rmSync(folder, { recursive: true });
}
