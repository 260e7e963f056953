// Durable clicks over WebSocket, against a server in another process.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { Api, connect } from 'drudge/client';
import { startServer } from '../support/server-process.js';
import { medianOf, SECONDS } from './measure.js';

const CLIENTS = 50;

/** Takes and drops one thing until the time is up, waiting for the page each time. */
async function play(game, until, latencies) {
  const { id } = game.page.panels[1].objects.find(({ title }) => title === 'item1');
  while (performance.now() < until) {
    for (const [action, carried] of [
      ['take', 1],
      ['drop', 0],
    ]) {
      const sent = performance.now();
      await game.act(id, action);
      latencies.push(performance.now() - sent);
      const [, here, carrying] = game.page.panels;
      assert.ok(carrying.objects.length === carried && here.objects.length === 21 - carried);
    }
  }
}

export async function clicks(ruleset) {
  const data = mkdtempSync(join(tmpdir(), 'drudge-bench-'));
  const server = await startServer([ruleset, '--data', data, '--no-rate-limit']);
  const { url } = server;
  const games = [];
  try {
    const tokens = await Promise.all(
      Array.from({ length: CLIENTS }, (_, i) => new Api({ url }).register(`player${i}`, 'a long password')),
    );
    for (const token of tokens) games.push(await connect({ url, token, world: basename(ruleset, '.xml') }));
    const sample = async () => {
      const [latencies, began] = [[], performance.now()];
      await Promise.all(games.map((game) => play(game, began + SECONDS * 1000, latencies)));
      const per_s = (latencies.length / (performance.now() - began)) * 1000;
      latencies.sort((a, b) => a - b);
      return {
        per_s,
        p50_ms: latencies[latencies.length >> 1],
        p99_ms: latencies[Math.floor(latencies.length * 0.99)],
      };
    };
    await sample();
    return await medianOf(sample);
  } finally {
    for (const game of games) game.close();
    await server.stop();
    rmSync(data, { recursive: true });
  }
}
