// Usage: tsx test/bench/postgres.ts [CLICKS]
// Clicks on SQLite and on PostgreSQL, and what it costs a click to arrive at a server that is not the world's owner.
import { fileURLToPath } from 'node:url';
import { Api, connect } from 'drudge/client';
import { ownersIn, PASSWORD, startMember } from '../support/cluster.js';
import { newDatabase, startPostgres } from '../support/postgres.js';
import { clicks } from './clicks.js';
import { millisecondsOf, quantile, spread, whole } from './measure.js';

const RULESET = fileURLToPath(new URL('./world.xml', import.meta.url));
const CLICKS = Number(process.argv[2] ?? 2000);

/** A player who takes and drops one thing, by turns. */
async function clicker(url, name, isLive) {
  const token = await new Api({ url }).register(name, PASSWORD);
  const [api, game] = [new Api({ url, token }), await connect({ url, token, world: 'world' })];
  const { id } = game.page.panels[1].objects.find(({ title }) => title === 'item1');
  if (!isLive) game.close();
  const act = (action, key) =>
    isLive ? game.act(id, action) : api.request('POST', '/worlds/world/actions', { object: id, action, key });
  return { game, times: [], click: (number) => act(number % 2 ? 'drop' : 'take', `k${number}`) };
}

async function hop(database) {
  const servers = [await startMember(database, [RULESET]), await startMember(database)];
  try {
    const owner = (await ownersIn(database)).world;
    const other = servers.find(({ url }) => url !== owner).url;
    for (const way of ['WebSocket', 'HTTP']) {
      const isLive = way === 'WebSocket';
      const pair = [await clicker(owner, `near ${way}`, isLive), await clicker(other, `far ${way}`, isLive)];
      // They take turns, so that a slow spell meets both. The first fifth is a warm-up.
      for (let number = 0; number < CLICKS * 1.25; number++)
        for (const { click, times } of pair) times.push(await millisecondsOf(() => click(number)));
      const [near, far] = pair.map(({ times }) => times.slice(-CLICKS));
      const added = (quantile(far, 0.5) - quantile(near, 0.5)).toFixed(2);
      console.log(`${way}: at the owner ${spread(near)}; at another server ${spread(far)}; the hop adds ${added} ms`);
      for (const { game } of pair) game.close();
    }
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
  }
}

const postgres = await startPostgres();
try {
  delete process.env.DRUDGE_DATABASE;
  const sqlite = await clicks(RULESET);
  process.env.DRUDGE_DATABASE = await newDatabase(postgres.url);
  const shared = await clicks(RULESET);
  for (const [name, { per_s, p50_ms, p99_ms }] of Object.entries({ SQLite: sqlite, PostgreSQL: shared }))
    console.log(
      `${name}: ${whole(per_s)} clicks a second, median ${p50_ms.toFixed(1)} ms, p99 ${p99_ms.toFixed(1)} ms`,
    );
  console.log(`PostgreSQL makes ${(shared.per_s / sqlite.per_s).toFixed(2)} of SQLite's clicks`);
  await hop(await newDatabase(postgres.url));
} finally {
  await postgres.remove();
}
