import { writeFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { openEngine } from '../support/engine.js';
import { rulesetFile } from '../support/files.js';
import { leaseWorld } from '../support/leases.js';
import { query } from '../support/postgres.js';
import { startRelay } from '../support/relay.js';
import { amend, COIN, HALL, things } from '../support/things.js';
import { entriesOf } from '../support/worlds.js';

const NAME = `return rpg_get(${COIN}, 'name')`;
const rename = (name) => `rpg_set(${COIN}, 'name', '${name}')`;

async function open(lease, ruleset = rulesetFile(things())) {
  const world = await openEngine({ ruleset }, { lease });
  onTestFinished(() => world.engine.world.database.close());
  return world;
}

async function openRelayed(ruleset?: string) {
  const lease = await leaseWorld();
  const relay = await startRelay(lease.url);
  onTestFinished(async () => void (await relay.stop()));
  return { relay, world: await open({ ...lease, url: relay.url }, ruleset) };
}

test('once the fence has moved, the old owner can commit nothing, even on the connection that it has', async () => {
  const lease = await leaseWorld('fenced');
  const old = await open(lease);
  await old.eval(rename('first'));
  const rows = () => query(lease.url, `select seq from ${lease.schema}.journal`);
  const before = await rows();
  const next = await leaseWorld('fenced');
  expect(await old.engine.runBatch([[1, 'eval', { script: rename('stale') }]])).toMatchObject({
    replies: [[1, { code: 'unavailable', message: expect.stringContaining('nothing was changed') }]],
    trouble: 'the world has another owner now',
  });
  expect(await rows()).toEqual(before);
  const owner = await open(next);
  expect(await old.eval(rename('stale'))).toMatchObject({ failure: { code: 'unavailable' } });
  expect(await owner.eval(NAME)).toEqual({ result: 'first' });
});

test('an owner that is paused in a transaction does not hold up the next', async () => {
  const old = await open(await leaseWorld('paused'));
  const { store } = old.engine.world;
  const effects = { changes: [], messages: [], nextId: store.nextId };
  store.record({ cause: { kind: 'eval' }, time: 1, seed: null, effects, effectsText: JSON.stringify(effects) });
  expect(store.journal.span.last).toBe(store.seq);
  const owner = await open(await leaseWorld('paused'));
  expect(await owner.batch(['eval', { script: rename('second') }], ['eval', { script: NAME }])).toEqual([
    {},
    { result: 'second' },
  ]);
  expect(() => store.commit()).toThrow();
});

test('a click whose commit was not answered is said to be in doubt, and its key does not run twice', async () => {
  const { relay, world } = await openRelayed();
  const { player } = await world.ask('join', { account: 'a', name: 'Ann' });
  const take = { player, click: { object: COIN, action: 'take', key: 'k' } };
  relay.loseNextCommitAnswer();
  expect((await world.ask('actBlind', take)).failure.message).toContain('may or may not');
  expect(await world.ask('actBlind', take)).toBe(null);
  expect((await world.ask('page', { who: { player } })).messages).toMatchObject([{ text: 'Taken.' }]);
});

test('a change of rules whose commit was not answered is run from then on', async () => {
  const ruleset = rulesetFile(things());
  const { relay, world } = await openRelayed(ruleset);
  writeFileSync(
    ruleset,
    things(amend('item', { attributes: '<shine><class>number</class><default>4</default></shine>' })),
  );
  world.engine.tidy(true);
  relay.loseNextCommitAnswer();
  expect((await world.ask('reload', {})).failure.code).toBe('unavailable');
  expect(await world.eval(`return rpg_get(${COIN}, 'shine')`)).toEqual({ result: 4 });
});

test('play resumes after a connection that ended between transactions', async () => {
  const lease = await leaseWorld();
  const world = await open(lease);
  const holder = `select pid from pg_locks where locktype = 'advisory' and objid = '${lease.schema}'::regnamespace`;
  expect(await query(lease.url, `select pg_terminate_backend(pid, 10000) as ended from (${holder}) held`)).toEqual([
    { ended: true },
  ]);
  await expect.poll(() => world.eval(rename('again'))).toEqual({});
});

test('while the database is cut off clicks are refused, and then play resumes', async () => {
  const { relay, world } = await openRelayed();
  relay.cut(true);
  expect(await world.eval(rename('lost'))).toMatchObject({ failure: { code: 'unavailable' } });
  relay.cut(false);
  expect(await world.eval(NAME)).toEqual({ result: 'coin' });
});

test('a cold page takes a handful of round trips, however much is on it', async () => {
  const roundTrips = async (count) => {
    const [name, ruleset] = [`cold${count}`, rulesetFile(things())];
    const first = await open(await leaseWorld(name), ruleset);
    const { player } = await first.ask('join', { account: 'a', name: 'Ann' });
    await first.eval(
      `for (let i = 0; i < ${count}; i++) rpg_create('item', { location: i % 2 ? ${HALL} : ${player} })`,
    );
    await first.engine.close();
    const world = await open(await leaseWorld(name), ruleset);
    const { connection } = world.engine.world.database;
    const before = connection.roundTrips;
    expect(entriesOf(await world.ask('page', { who: { account: 'a' } })).length).toBeGreaterThan(count);
    return connection.roundTrips - before;
  };
  expect(await roundTrips(10)).toBeLessThan(10);
  expect(await roundTrips(400)).toBeLessThan(10);
});

test('a batch of clicks takes two round trips, and a run of timers a few', async () => {
  const ring = '<ring><script>rpg_set($object, "name", rpg_get($object, "name") + "!");</script></ring>';
  const world = await openEngine(
    { ruleset: rulesetFile(things(amend('item', { methods: ring }))) },
    { manualClock: 1 },
  );
  const { player } = await world.ask('join', { account: 'a', name: 'Ann' });
  const { connection } = world.engine.world.database;
  const clicks = Array.from({ length: 30 }, (_, i) => [
    0,
    'act',
    { who: { account: 'a' }, click: { object: COIN, action: i % 2 ? 'drop' : 'take', key: `k${i}` } },
  ]);
  let before = connection.roundTrips;
  let batches = 0;
  for (; clicks.length > 0; batches++) await world.engine.runBatch(clicks);
  expect(connection.roundTrips - before).toBeLessThanOrEqual(2 * batches);
  expect((await world.ask('page', { who: { player } })).messages).toHaveLength(15);
  await world.eval(`for (let i = 0; i < 1000; i++) rpg_after(i % 7, ${COIN}, 'ring')`);
  before = connection.roundTrips;
  await world.ask('advance', { seconds: 10 });
  expect(connection.roundTrips - before).toBeLessThan(15);
  expect((await world.eval(NAME)).result).toHaveLength(1004);
  await world.engine.close();
});
