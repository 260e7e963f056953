// Durable clicks that add to and take from a container, which is not itself on the page.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { openWorld } from 'drudge';
import { quantile, timesOf, whole } from '../measure.js';
import { PATIENT_LIMITS } from '../served.js';
import { writeGuestRules } from './rules.js';

const GUEST = `<attributes>
    <box><class>object</class></box><lamp><class>object</class></lamp>
    <size><class>number</class></size><turn><class>number</class></turn>
  </attributes>
  <actions>
    <add><action>rpg_set(rpg_get($player, 'lamp'), 'location', rpg_get($player, 'box'));</action></add>
    <remove><action>rpg_set(rpg_get($player, 'lamp'), 'location', $player);</action></remove>
    <rotate><action>
      const box = rpg_get($player, 'box'), oldest = box + 1 + (rpg_get($player, 'turn') % rpg_get($player, 'size'));
      rpg_remove_from(box, 'contents', oldest);
      rpg_add_to(box, 'contents', oldest);
      rpg_set($player, 'turn', rpg_get($player, 'turn') + 1);
    </action></rotate>
  </actions>`;

async function timeClicks(folder, size) {
  const { ruleset, data } = writeGuestRules(folder, GUEST);
  const limits = { ...PATIENT_LIMITS, eval: { ...PATIENT_LIMITS.eval, objects: size + 10, writes: size * 10 + 100 } };
  const world = await openWorld({ ruleset, data, limits });
  try {
    const player = await world.join('Ann');
    const box = await world.eval(`
      rpg_set(${player}, 'location', rpg_create('room'));
      rpg_set(${player}, 'lamp', rpg_create('item', { location: ${player} }));
      const box = rpg_create('room');
      rpg_set(box, 'contents', Array.from({ length: ${size} }, () => rpg_create('item')));
      rpg_set(${player}, 'box', box);
      rpg_set(${player}, 'size', ${size});
      return box`);
    const times = { add: [], remove: [], rotate: [] };
    const round = async () => {
      for (const action in times) times[action].push(...(await timesOf(() => world.act(player, player, action), 1)));
    };
    await timesOf(round, 20, 1);
    for (const action in times) times[action] = [];
    await timesOf(round, 1000, 4);
    assert.equal(await world.eval(`return rpg_get(${box}, 'contents').length`), size);
    return times;
  } finally {
    await world.close();
  }
}

export async function container(folder, ...sizes) {
  const TITLES = { add: 'add one', remove: 'take the newest', rotate: 'take the oldest and add it again' };
  let first;
  for (const size of sizes.length > 0 ? sizes : [100, 100_000]) {
    const times = await timeClicks(join(folder, `${size}`), size);
    first ??= times;
    for (const [action, title] of Object.entries(TITLES)) {
      const [median, p99] = [quantile(times[action], 0.5), quantile(times[action], 0.99)];
      const ratio = times === first ? '' : `, ${(median / quantile(first[action], 0.5)).toFixed(1)}x the first`;
      console.log(`container of ${whole(size)}, ${title}: ${median.toFixed(2)} ms${ratio}; p99 ${p99.toFixed(2)} ms`);
    }
  }
}
