import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { db } from '@drudge/store/world/schema';
import fc from 'fast-check';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { RULES, scripts, settings } from '../engine/random-scripts.js';
import { drudge } from '../support/commands.js';
import { openEngine } from '../support/engine.js';
import { rulesetFile, tempFolder } from '../support/files.js';
import { leaseWorld, newInstallation, ON_POSTGRES } from '../support/leases.js';

const START = 1_000_000;
const rules = ({ gold = '<gold><class>number</class></gold>', pay = 'rpg_random(1, 6)', objects = '' } = {}) => `
<actor>
  <attributes>
    <name><class>text</class></name>${gold}
    <pack><class>array</class><of>actor</of></pack>
    <view><class>figured</class><get>return [{ objects: [$object] }]</get></view>
  </attributes>
  <actions><work><action>rpg_call($object, 'earn'); rpg_after(10, $object, 'earn')</action></work></actions>
  <methods><earn><script>rpg_set($object, 'gold', rpg_get($object, 'gold') + ${pay})</script></earn></methods>
</actor>
<objects><actor id="bank"><name>bank</name></actor>${objects}</objects>`;

async function open(limits = {}) {
  const [ruleset, data] = [rulesetFile(rules()), tempFolder()];
  const lease = ON_POSTGRES ? await leaseWorld('w', await newInstallation()) : undefined;
  const place = lease ? ['--database', lease.url] : ['--data', data];
  const world = await openEngine(
    { ruleset, data, limits: { memoryMegabytes: 32, ...limits } },
    { manualClock: START, lease },
  );
  let closed;
  const close = () => {
    closed ??= world.engine.close();
    return closed;
  };
  onTestFinished(close);
  const { player } = await world.ask('join', { account: 'a', name: 'Ann' });
  return {
    ...world,
    data,
    place,
    close,
    player,
    seq: () => world.engine.world.store.seq,
    work: () => world.ask('actBlind', { player, click: { object: player, action: 'work' } }),
    value: async (expression) => (await world.eval(`return ${expression}`)).result,
    save(changes) {
      writeFileSync(ruleset, rules(changes));
      return world.ask('reload', {});
    },
    run: (verb, ...args) => drudge([verb, 'w', ...args, ...place]),
  };
}

test('any moment of random play can be seen and brought back, and that can be taken back too', async () => {
  const property = fc.asyncProperty(scripts, fc.nat(), async (all, pick) => {
    const world = await openEngine({ ruleset: RULES, limits: { memoryMegabytes: 32 } });
    const state = () => {
      const { objects, refs } = world.stored();
      return { refs, objects: objects.map(({ id, type, data }) => ({ id, type, values: JSON.parse(data) })) };
    };
    const moments = [];
    for (const script of ['', ...all]) {
      await world.eval(script);
      moments.push({ seq: world.engine.world.store.seq, state: state() });
    }
    const [then, now] = [moments[pick % moments.length], moments.at(-1)];
    for (const { id, type, values } of then.state.objects)
      expect((await world.ask('pastState', { object: id, at: { seq: then.seq } })).object).toMatchObject({
        type,
        values,
      });
    const { nextId } = world.engine.world.store;
    const { undoneBy } = await world.ask('rewind', { to: { seq: then.seq } });
    expect([state(), world.engine.world.store.nextId]).toEqual([then.state, nextId]);
    await world.ask('rewind', { to: { seq: undoneBy } });
    expect(state()).toEqual(now.state);
    await world.engine.close();
  });
  await fc.assert(property, settings(25));
});

test('a rewind brings timers back, keeps what the files declare, and leaves players online', async () => {
  const world = await open();
  await world.work();
  const gold = await world.value("rpg_get(2, 'gold')");
  await world.ask('advance', { seconds: 20 });
  await world.work();
  await world.ask('join', { account: 'b', name: 'Bob' });
  await world.save({ objects: '<actor id="vault"><gold>9</gold></actor>' });
  const seq = world.seq();
  const expected = { changed: 1, destroyed: 2, restored: 0, timers: 2, undoneBy: seq };
  expect(await world.ask('rewind', { to: { time: START + 5 }, dryRun: true })).toMatchObject(expected);
  expect(world.seq()).toBe(seq);
  expect(await world.ask('rewind', { to: { time: START + 5 } })).toMatchObject(expected);
  const facts =
    "[rpg_get(2, 'gold'), rpg_find('actor'), rpg_get(rpg_object('vault'), 'gold'), rpg_online(2), rpg_now()]";
  expect(await world.value(facts)).toEqual([gold, [1, 2, 5], 9, true, START + 20]);
  expect((await world.ask('timers', {})).waiting.first).toMatchObject([{ id: 1, due: START + 10 }]);
  expect((await world.ask('page', { who: { account: 'b' } })).failure.code).toBe('not_joined');
  await world.ask('rewind', { to: { seq } });
  expect(await world.value("[rpg_find('actor'), rpg_object('vault')]")).toEqual([[1, 2, 3, 4], 4]);
  expect((await world.ask('page', { who: { account: 'b' } })).player).toBe(3);
  await world.ask('advance', { seconds: 20 });
  expect((await world.run('replay')).stdout).toMatch(/ends in the same state/);
});

test('a rewind stops at the start of history and at a conversion, before which there is a backup', async () => {
  const world = await open({ journalMegabytes: 0.01 });
  const refusal = async (to) => {
    const before = world.stored();
    const { failure } = await world.ask('rewind', { to });
    expect(world.stored()).toEqual(before);
    return failure.message;
  };
  expect(await refusal({ time: START - 1 })).toMatch(/before the start of history, which is transaction 1,/);
  expect(await refusal({ seq: 99 })).toMatch(/no transaction 99 yet/);
  await world.eval("rpg_set(1, 'gold', 50)");
  await world.eval("rpg_set(1, 'gold', 5)");
  await world.save({ gold: '<gold><class>number</class><max>10</max></gold>' });
  expect(await refusal({ seq: 4 })).toMatch(/actor 1 "bank" had in "gold" 50, not at most 10/);
  await world.save({ gold: '<gold><class>decimal</class><migrate>return $value / 2</migrate></gold>' });
  expect(await refusal({ seq: 6 })).toMatch(/Transaction 7 converted .* backups\/before-7\.db/);
  const backup = join(ON_POSTGRES ? '' : world.data, 'worlds/w/backups/before-7.db');
  await world.work();
  expect((await world.run('replay', '--from', backup)).stdout).toMatch(
    /2 transactions after transaction 6.\n.*same state/,
  );
  for (let clicks = 0; clicks < 60; clicks++) await world.work();
  expect(await refusal({ seq: 8 })).toMatch(/before the start of history/);
  expect((await world.run('replay')).stderr).toMatch(/history now starts at transaction \d+; give a backup/);
});

test('one transaction is undone alone unless something later depends on it', async () => {
  const world = await open();
  const did = async (script) => {
    await world.eval(script);
    return world.seq();
  };
  const undo = async (seq) => (await world.ask('undo', { seq })).failure?.message;
  const named = await did("rpg_set(1, 'name', 'oops')");
  const paid = await did("rpg_set(1, 'gold', 1)");
  const made = await did("rpg_add_to(1, 'pack', rpg_create('actor'))");
  const shared = await did("rpg_set(1, 'gold', 2); rpg_add_to(2, 'pack', 3)");
  expect(await undo(paid)).toMatch(/has since changed "gold" of object 1/);
  expect(await undo(made)).toMatch(/object 2 has since come to refer to object 3/);
  expect(await undo(1)).toMatch(/not an edit/);
  const destroyed = await did('rpg_destroy(3)');
  expect(await undo(shared)).toMatch(/"pack" of object 2/);
  expect([await undo(named), await undo(destroyed)]).toEqual([undefined, undefined]);
  expect(await world.value("['name', 'gold', 'pack'].map((name) => rpg_get(1, name))")).toEqual(['bank', 2, [3]]);
});

test('the commands show history beside a server, replay it under other rules, and rewind', async () => {
  const world = await open();
  for (let clicks = 0; clicks < 3; clicks++) await world.work();
  await world.eval("rpg_set(1, 'name', '\\u001b[2J')");
  expect((await world.run('history', '--object', '2', '--limit', '1')).stdout).toMatch(
    /^6 {2}1970-01-12T13:46:40Z {2}"Ann" \(2\) clicked work on "Ann" \(2\)\n {4}2 gold: \d+ → \d+\n$/,
  );
  expect((await world.run('history')).stdout).toContain('1 name: "bank" → "\\u001b[2J"');
  expect(JSON.parse((await world.run('history', '--object', '1', '--at', '6')).stdout).object.values.name).toBe('bank');
  const other = await world.run('replay', '--rules', rulesetFile(rules({ pay: 100 })));
  expect(other.stdout).toMatch(
    / {2}\+ 2 gold: 0 → 100\n[\s\S]*click work: of 3, 0 failed and 3 came out otherwise\nIn the end, 1 object differed/,
  );
  // In a database it is servers that own worlds, and there is none here.
  if (!ON_POSTGRES) expect((await world.run('rewind', '3')).stderr).toMatch(/in use by another process/);

  const { connection } = world.engine.world.database;
  const effects = sql<string>`replace(effects, '"bank"', '"bonk"')`;
  connection.prepare(db.updateTable('journal').set({ effects }).where('seq', '=', sql.lit(7))).run();
  expect(await world.run('replay')).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/\n7 {2}a script.*\n {2}- 1 name: "bonk"/),
  });
  await world.close();
  expect((await world.run('rewind', '3')).stdout).toMatch(
    /^Took back 5 transactions: 2 objects changed.*3 timers\.\nTo undo this, rewind to 8\./,
  );
  expect((await world.run('rewind', 'yesterday')).stderr).toMatch(/a transaction's number, a time/);
  expect((await drudge(['history', 'nope', ...world.place])).stderr).toMatch(/there is no world/);
});

test('mixed transactions replay to the same state', async () => {
  const world = await open();
  const wanted = Number(process.env.TRANSACTIONS ?? 1500);
  const random = fc.sample(fc.nat(9), { seed: 1, numRuns: 1000 });
  for (let step = 0; world.seq() < wanted; step++) {
    const choice = random[step % random.length];
    if (step % 500 === 250) await world.save({ pay: `rpg_random(1, ${step})`, objects: `<actor id="a${step}"/>` });
    else if (step % 500 === 499) await world.ask('rewind', { to: { seq: world.seq() - 40 } });
    else if (choice < 5) await world.work();
    else if (choice < 7) await world.ask('advance', { seconds: 3.7 });
    else if (choice < 8) await world.ask('join', { account: `p${step % 50}`, name: 'P' });
    else if (choice < 9) await world.eval("rpg_add_to(1, 'pack', rpg_create('actor', { gold: rpg_roll('3d6') }))");
    else await world.eval("const pack = rpg_get(1, 'pack'); if (pack.length) rpg_destroy(rpg_pick(pack))");
  }
  const report = JSON.parse((await world.run('replay', '--json')).stdout);
  expect(report).toMatchObject({ transactions: world.seq() - 1, differences: [], objectsDiffering: 0 });
}, 900_000);
