// The first page of a world that has just been opened on PostgreSQL, near and 5 ms away.
import { openEngine } from '../support/engine.js';
import { leaseWorld, newInstallation } from '../support/leases.js';
import { startPostgres } from '../support/postgres.js';
import { startRelay } from '../support/relay.js';
import { millisecondsOf } from './measure.js';

const RULESET = new URL('world.xml', import.meta.url).pathname;
const who = { account: 'a' };

const postgres = await startPostgres();
const url = await newInstallation(postgres.url);
const relay = await startRelay(url);
try {
  for (const [ruleset, more] of [
    [RULESET, 0],
    [RULESET, 400],
    ...['drudge', 'tristat', 'lairs', 'cyberpunk', 'depths'].map((game) => [game, 0]),
  ]) {
    const open = async () =>
      openEngine({ ruleset }, { lease: { ...(await leaseWorld(`${ruleset}${more}`, url)), url: relay.url } });
    relay.delay(0);
    const first = await open();
    const { player } = await first.ask('join', { ...who, name: 'Ann' });
    if (more)
      await first.eval(
        `for (let i = 0; i < ${more}; i++) rpg_create('item', { location: rpg_get(${player}, 'location') })`,
      );
    await first.engine.close();
    const times = [];
    for (const delay of [0, 5]) {
      relay.delay(delay);
      const { engine, ask } = await open();
      const { connection } = engine.world.database;
      const before = connection.roundTrips;
      let page;
      const milliseconds = await millisecondsOf(async () => {
        page = await ask('page', { who });
      });
      const entries = page.panels.flatMap(({ objects }) => objects).length;
      times.push(
        `${delay} ms away: ${entries} entries, ${connection.roundTrips - before} round trips, ${milliseconds.toFixed(0)} ms`,
      );
      await engine.close();
    }
    console.log(`${ruleset === RULESET ? 'benchmark' : ruleset}; ${times.join('; ')}`);
  }
} finally {
  await relay.stop();
  await postgres.remove();
}
