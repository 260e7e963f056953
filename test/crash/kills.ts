import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Api } from 'drudge/client';
import fc from 'fast-check';
import { makeCrowd } from '../support/crowd.js';
import { CLI, startServer } from '../support/server-process.js';
import { ledger, PURSE, TOKENS } from './ledger.js';

const PLAYERS = 6;

/** Kills a server again and again under clicks, timers and changes of rules, and audits it each time it is back. */
export async function surviveKills(folder: string, kills: number, seed: number, onKill = (_tally) => {}) {
  const [file, data] = [join(folder, 'ledger.xml'), join(folder, 'data')];
  const args = [file, '--data', data, '--no-rate-limit', '--journal-mb', '8'];
  const chances = fc.sample(fc.noBias(fc.nat(999)), { seed, numRuns: kills * 4 + 8 });
  const chance = () => chances.pop() / 1000;
  const tally = { kills: 0, atStart: 0, clicks: 0, resent: 0, migrations: 0 };
  const save = (generation) => {
    writeFileSync(`${file}.part`, ledger(generation));
    renameSync(`${file}.part`, file);
    tally.migrations = generation;
  };
  save(0);
  const { adminToken, tokens } = await makeCrowd(data, PLAYERS);
  const players = tokens.map((token) => ({ token, id: 0, acknowledged: 0, unanswered: false }));
  let server = await startServer(args);
  const ask = (token, method, path, body) => new Api({ url: server.url, token }).request(method, path, body);
  const run = async (script) => (await ask(adminToken, 'POST', '/worlds/ledger/eval', { script })).result;

  async function click(player) {
    const number = player.acknowledged + 1;
    player.unanswered = true;
    const page = await ask(player.token, 'POST', '/worlds/ledger/actions', {
      object: player.id,
      action: 'pay',
      key: `k${number}`,
    });
    assert.equal(page.panels[0].stats[0].value, number, 'a click was lost or doubled');
    assert.equal(page.messages.at(-1).text, `${number}`);
    Object.assign(player, { acknowledged: number, unanswered: false });
    tally.clicks++;
  }

  async function playUntilKilled(player) {
    try {
      for (;;) await click(player);
    } catch (error) {
      if (!/did not answer/.test(error.message)) throw error;
    }
  }

  async function audit() {
    for (const player of players) {
      const stored = await run(`return rpg_get(${player.id}, 'clicks')`);
      assert.ok(stored >= player.acknowledged, 'an acknowledged click was lost');
      if (!player.unanswered) continue;
      if (stored > player.acknowledged) tally.resent++;
      await click(player);
    }
    const { receipts, ...found } = await run('return audit()');
    assert.deepEqual(found, {
      generation: tally.migrations,
      tokens: TOKENS,
      coins: PLAYERS * PURSE,
      clicks: tally.clicks,
    });
    assert.equal(new Set(receipts).size, 1, `receipts disagree: ${receipts}`);
  }

  try {
    await run(`for (let i = 0; i < ${TOKENS}; i++) rpg_create('token')`);
    for (const player of players) player.id = (await ask(player.token, 'POST', '/worlds/ledger/join')).player;
    while (tally.kills < kills) {
      const playing = Promise.allSettled(players.map(playUntilKilled));
      await sleep(chance() * 200);
      if (chance() < 0.5) save(tally.migrations + 1);
      await sleep(chance() * 300);
      await server.stop('SIGKILL');
      tally.kills++;
      for (const outcome of await playing) assert.ifError(outcome.reason);
      if (tally.kills % 5 === 0 && tally.kills < kills) {
        const starting = spawn(process.execPath, [CLI, 'serve', '--port', '0', ...args], { stdio: 'ignore' });
        const ended = once(starting, 'exit');
        await sleep(200 + chance() * 700);
        starting.kill('SIGKILL');
        await ended;
        tally.kills++;
        tally.atStart++;
      }
      server = await startServer(args);
      await audit();
      onKill(tally);
    }
    // Every timer runs in the end, and once: a second run would fail on its missing receipt.
    while ((await run('return audit()')).receipts[0] > 0) await sleep(100);
    assert.equal((await ask(adminToken, 'GET', '/admin/worlds/ledger/timers')).failed.count, 0);
    return tally;
  } finally {
    await server.stop();
  }
}
