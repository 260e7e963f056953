import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Api, connect } from 'drudge/client';
import fc from 'fast-check';
import { startBalancer } from '../support/balancer.js';
import { makeFirstAdmin, ownersIn, PASSWORD, persist, startMember } from '../support/cluster.js';
import { newDatabase, query, startPostgres } from '../support/postgres.js';
import { ledger, PURSE } from './ledger.js';

export const FAULTS = ['kill', 'freeze', 'database', 'terminate'];
const SERVERS = 3;
/** One for each server clicks there by HTTP, whatever becomes of it. The rest use WebSockets, through the balancer. */
const PLAYERS = SERVERS + 4;

/** PostgreSQL itself notes, as each transaction commits, which server wrote it and which was the owner. */
const witness = (schema) => `
  create table drudge.witnessed (n serial, seq bigint, writer text, owner text);
  create function drudge.witness() returns trigger language plpgsql as $$ begin
    insert into drudge.witnessed (seq, writer, owner) values (new.seq, current_setting('application_name'),
      (select address from drudge.worlds join drudge.servers on id = owner));
    return null;
  end $$;
  create constraint trigger witness after insert on ${schema}.journal
    initially deferred for each row execute function drudge.witness()`;

/** Each click must show exactly one more than the last that was acknowledged, until `isOver`. */
async function play(player, urls, balancer, isOver) {
  const { token, index } = player;
  const game = index < SERVERS ? undefined : await connect({ url: balancer, token, world: 'ledger', timeout: 2000 });
  const api = new Api({ url: urls[index % SERVERS], token });
  const click = game
    ? () => game.act(player.id, 'pay').then(() => game.page)
    : () =>
        api.request('POST', '/worlds/ledger/actions', { object: player.id, action: 'pay', key: `k${player.clicks}` });
  try {
    while (!isOver()) {
      // Over HTTP the same key goes again. The client does that itself, so what it refuses must not have been done.
      const page = await persist(click);
      assert.equal(page.panels[0].stats[0].value, player.clicks + 1, 'a click was lost or doubled');
      player.clicks++;
      await sleep(10);
    }
  } finally {
    game?.close();
  }
}

async function auditWriters(database, urls) {
  const rows = await query(database, 'select seq::int, writer, owner from drudge.witnessed order by n');
  for (const [index, { seq, writer, owner }] of rows.entries()) {
    assert.equal(urls[writer], owner, `transaction ${seq} was written by a server that was not the owner`);
    assert.equal(seq, rows[0].seq + index, 'the journal is not one unbroken line');
  }
  return rows.length;
}

/** Three servers play one world, while its owner is killed, frozen or stopped, or PostgreSQL is restarted. */
export async function surviveFailovers(folder: string, rounds: number, seed: number, onRound = (_round) => {}) {
  const file = join(folder, 'ledger.xml');
  writeFileSync(file, ledger(0));
  const chances = fc.sample(fc.noBias(fc.nat(999)), { seed, numRuns: rounds * 2 + 1 });
  const postgres = await startPostgres();
  const servers = [];
  let [balancer, isOver, playing] = [undefined, false, Promise.resolve()];
  try {
    const database = await newDatabase(postgres.url);
    const start = async (index, port = '0') => {
      servers[index] = await startMember(database, [file, '--port', port, '--data', folder], `${index}`);
    };
    for (const { reason } of await Promise.allSettled(Array.from({ length: SERVERS }, (_, index) => start(index))))
      assert.ifError(reason);
    const urls = servers.map(({ url }) => url);
    balancer = await startBalancer(urls);
    await query(database, witness((await query(database, 'select schema from drudge.worlds'))[0].schema));
    const admin = await makeFirstAdmin(servers[0]);
    const run = (script, url = urls[0]) =>
      persist(
        async () => (await new Api({ url, token: admin }).request('POST', '/worlds/ledger/eval', { script })).result,
      );
    const players = [];
    for (let index = 0; index < PLAYERS; index++) {
      const token = await new Api({ url: balancer.url }).register(`player${index}`, PASSWORD);
      const { player: id } = await persist(() => new Api({ url: balancer.url, token }).join('ledger'));
      players.push({ index, token, id, clicks: 0 });
    }
    let failure: unknown;
    const noteFailure = (error) => {
      failure ??= error;
    };
    playing = Promise.all(players.map((player) => play(player, urls, balancer.url, () => isOver).catch(noteFailure)));
    const everyoneClicks = async () => {
      const before = players.map(({ clicks }) => clicks);
      while (!failure && players.some(({ clicks }, index) => clicks < before[index] + 3)) await sleep(20);
      assert.ifError(failure);
    };

    const times = Object.fromEntries(FAULTS.map((fault) => [fault, []]));
    for (let round = 0; round < rounds; round++) {
      await everyoneClicks();
      await sleep(chances.pop() / 2);
      const fault = FAULTS[round % FAULTS.length];
      const index = urls.indexOf((await ownersIn(database)).ledger);
      const [owner, survivor] = [servers[index], urls[(index + 1) % SERVERS]];
      if (fault === 'database') {
        await postgres.stop(round % 8 < 4 ? 'immediate' : 'fast');
        await sleep(chances.pop() * 4);
        await postgres.start();
      }
      const began = performance.now();
      const stopped = { kill: () => owner.stop('SIGKILL'), terminate: () => owner.stop() }[fault]?.();
      if (fault === 'freeze') process.kill(owner.pid, 'SIGSTOP');
      // It is over when a write commits, and unless only the database went, under another owner.
      do await run(`rpg_destroy(rpg_create('receipt'))`, survivor);
      while (fault !== 'database' && [owner.url, null].includes((await ownersIn(database)).ledger));
      await run(`rpg_destroy(rpg_create('receipt'))`, survivor);
      times[fault].push(Math.round(performance.now() - began));
      if (fault === 'freeze') process.kill(owner.pid, 'SIGCONT');
      if (stopped) {
        assert.equal(await stopped, fault === 'kill' ? null : 0, owner.output.stderr);
        await start(index, owner.port);
      }
      onRound({ round: round + 1, fault, milliseconds: times[fault].at(-1) });
    }
    await everyoneClicks();
    isOver = true;
    await playing;
    assert.ifError(failure);

    // Every timer runs in the end, and once: a second run would fail on its missing receipt.
    while ((await run('return audit()')).receipts[0] > 0) await sleep(100);
    const clicks = players.reduce((sum, player) => sum + player.clicks, 0);
    const expected = { generation: 0, tokens: 0, coins: PLAYERS * PURSE, clicks, receipts: [0, 0, 0] };
    assert.deepEqual(await run('return audit()'), expected);
    const timers = await new Api({ url: urls[0], token: admin }).request('GET', '/admin/worlds/ledger/timers');
    assert.equal(timers.failed.count, 0);
    return { clicks, transactions: await auditWriters(database, urls), times };
  } finally {
    isOver = true;
    await Promise.all(servers.map((server) => server.stop('SIGKILL')));
    for (const [index, server] of servers.entries())
      writeFileSync(join(folder, `${index}.log`), server?.output.stderr ?? '');
    balancer?.close();
    await postgres.remove();
  }
}
