// Many players on WebSockets. The sockets are plain, so that this process takes little from the server.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import WebSocket from 'ws';
import { makeCrowd } from '../../support/crowd.js';
import { quantile, spread, timesOf, whole } from '../measure.js';
import { mapFew, withServer } from '../served.js';
import { writeGuestRules } from './rules.js';

const ROOM_SIZE = 20;
const CHANGE_EVERY_MS = 30_000;
const GUEST = `<attributes><waving><class>boolean</class></waving></attributes>
  <actions><wave>
    <allow>return $object === $player;</allow>
    <action>
      rpg_set($object, 'waving', !rpg_get($object, 'waving'));
      rpg_set($object, 'name', rpg_get($object, 'waving') ? 'someone waving' : 'someone');
    </action>
  </wave></actions>`;

/** Connects the players, in rooms that each hold an item for each of their first 20. */
async function withCrowd(folder, count, roomSize, work) {
  const { data, args } = writeGuestRules(folder, GUEST);
  const { adminToken, tokens } = await makeCrowd(data, count);
  return withServer(args, async (server) => {
    const ids = await mapFew(tokens, async (token) => (await server.as(token).join('w')).player);
    const groups = Array.from({ length: Math.ceil(count / roomSize) }, (_, n) =>
      ids.slice(n * roomSize, (n + 1) * roomSize),
    );
    const script = `return ${JSON.stringify(groups)}.flatMap((group) => {
      const location = rpg_create('room', { name: 'room' });
      for (const guest of group) rpg_set(guest, 'location', location);
      return group.map((_, n) => (n < ${ROOM_SIZE} ? rpg_create('item', { name: 'item' + n, location }) : 0));
    })`;
    const { result: items } = await server.as(adminToken).request('POST', '/worlds/w/eval', { script });
    const guests = await mapFew(tokens, async (token, n) => {
      const socket = new WebSocket(`${server.url}/api/worlds/w/live`, {
        headers: { authorization: `Bearer ${token}` },
      });
      assert.equal(JSON.parse((await once(socket, 'message'))[0]).page.player, ids[n]);
      let holding = false;
      const click = (object, action) => socket.send(JSON.stringify({ object, action, key: crypto.randomUUID() }));
      const move = () => {
        holding = !holding;
        click(items[n], holding ? 'take' : 'drop');
      };
      return { socket, move, wave: () => click(ids[n], 'wave') };
    });
    try {
      return await work(guests, server);
    } finally {
      for (const { socket } of guests) socket.terminate();
    }
  });
}

export function players(folder, count = 10_000, seconds = CHANGE_EVERY_MS / 1000) {
  return withCrowd(folder, count, ROOM_SIZE, async (guests, server) => {
    console.log(`players: ${whole(count)} connected in ${(server.age() / 1000).toFixed(1)} s`);
    const [answers, sightings] = [[], []];
    const [unanswered, unseen] = [guests.map(() => []), guests.map(() => [])];
    let failed = 0;
    for (const [n, { socket }] of guests.entries()) {
      socket.on('message', (frame) => {
        const now = performance.now();
        if (frame.includes('"code"')) failed++;
        if (frame.includes('"key"')) answers.push(now - unanswered[n].shift());
        else for (const due of unseen[n].splice(0)) sightings.push(now - due);
      });
    }
    // Clicks leave on time whether or not earlier ones are answered, and are timed from when they were due.
    const [rooms, gap, began] = [Math.ceil(count / ROOM_SIZE), CHANGE_EVERY_MS / count, performance.now()];
    const turns = [...guests.keys()].sort((a, b) => (a % ROOM_SIZE) - (b % ROOM_SIZE));
    const clicks = Math.ceil((seconds * 1000) / gap);
    for (let sent = 0; sent < clicks; sent++) {
      const [n, due] = [turns[sent % count], began + sent * gap];
      while (performance.now() < due) await sleep(due - performance.now());
      const first = n - (n % ROOM_SIZE);
      unanswered[n].push(due);
      for (let other = first; other < Math.min(first + ROOM_SIZE, count); other++)
        if (other !== n) unseen[other].push(due);
      guests[n].move();
    }
    const owed = () => unanswered.flat().length + unseen.flat().length;
    for (let waits = 0; waits < 50 && owed() > 0; waits++) await sleep(200);
    console.log(`players: ${whole(clicks)} clicks in ${whole(rooms)} rooms, click to answer: ${spread(answers)}`);
    console.log(`players: click to another's page: ${spread(sightings)}`);
    console.log(`players: server ${whole(server.megabytes())} MB, ${whole(server.peakMegabytes())} MB at most`);
    assert.deepEqual({ failed, owed: owed() }, { failed: 0, owed: 0 });
  });
}

export async function room(folder, ...sizes) {
  for (const size of sizes.length > 0 ? sizes : [50, 100, 500]) {
    await withCrowd(join(folder, `${size}`), size, size, async (guests) => {
      for (const [change, title] of Object.entries({ move: 'a thing is taken or dropped', wave: 'a name changes' })) {
        const seenByAll = async () => {
          const frames = Promise.all(guests.map(({ socket }) => once(socket, 'message')));
          guests[0][change]();
          const late = sleep(20_000, undefined, { ref: false }).then(() => assert.fail('not everyone saw it'));
          assert.ok(!(await Promise.race([frames, late]))[0][0].includes('"code"'));
        };
        await timesOf(seenByAll, 20, 1);
        const median = quantile(await timesOf(seenByAll, 300), 0.5);
        const each = ((median * 1000) / size).toFixed(1);
        console.log(`room of ${size}, ${title}: ${median.toFixed(2)} ms until all see it, ${each} µs a viewer`);
      }
    });
  }
}
