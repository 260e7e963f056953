import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { BUY_ONE, eventually, STALL, sharedMarket } from '../support/market.js';

const market = sharedMarket();

test('SIGTERM exits with 0, though sockets are open, deaf or half way through a request', async () => {
  const ann = await market.player();
  const [polite, deaf] = [await ann.socket(), await ann.socket()];
  deaf.socket.pause();
  const stalled = connect(Number(market.server.port), '127.0.0.1').on('error', () => {});
  onTestFinished(() => void stalled.destroy());
  await once(stalled, 'connect');
  stalled.write(
    'POST /api/sessions HTTP/1.1\r\nHost: x\r\nContent-Type: application/json\r\nContent-Length: 9\r\n\r\n{',
  );
  await ann.page();
  const code = await market.server.stop();
  const errors = market.log.filter(({ level }) => level >= 50);
  await market.start();
  expect([code, await polite.closed, errors]).toEqual([0, 1001, []]);
  expect(await market.eval(`return rpg_online(${ann.id})`)).toBe(false);
});

test.each(['SIGTERM', 'SIGKILL'])('sessions and keys outlive %s', async (signal) => {
  const ann = await market.player();
  await ann.click({ ...BUY_ONE, key: 'one' });
  await market.server.stop(signal);
  await market.start();
  expect((await ann.click({ ...BUY_ONE, key: 'one' })).status).toBe(200);
  expect(await ann.bought()).toBe(1);
});

test('kill -9 under clicks loses none that was answered', async () => {
  const players = [await market.player(), await market.player(), await market.player()];
  const answered = players.map(() => 0);
  const clicking = players.map(async ({ click }, index) => {
    while ((await click(BUY_ONE).catch(() => undefined))?.status === 200) answered[index]++;
  });
  await eventually(() => expect(Math.min(...answered)).toBeGreaterThan(30));
  await market.server.stop('SIGKILL');
  await Promise.all(clicking);
  await market.start();
  // The click under way may have been saved without being answered.
  for (const [index, { bought }] of players.entries()) expect([0, 1]).toContain((await bought()) - answered[index]);
});

test.each(['SIGTERM', 'SIGKILL'])('the client clicks through %s, losing and repeating nothing', async (signal) => {
  const ann = await market.player();
  const game = await ann.connect();
  let [answered, goOn] = [0, true];
  const clicking = Array.from({ length: 10 }, async () => {
    while (goOn) {
      await game.act(STALL, 'buy', { count: 1 });
      answered++;
    }
  });
  await eventually(() => expect(answered).toBeGreaterThan(100));
  await market.server.stop(signal);
  await eventually(() => expect(game.status).toBe('connecting'));
  const whileDown = game.act(STALL, 'buy', { count: 1_000_000 });
  await market.start();
  await whileDown;
  goOn = false;
  await Promise.all(clicking);
  expect(await ann.bought()).toBe(1_000_000 + answered);
  expect(game.page).toEqual(await ann.page());
});

test('the client gives up when its patience ends, and says that the click is in doubt', async () => {
  const game = await (await market.player()).connect({ patience: 200 });
  await market.server.stop('SIGKILL');
  await expect(game.act(STALL, 'buy', { count: 1 })).rejects.toThrow(/cannot be reached.*may or may not/);
  expect([game.status, game.error.code]).toEqual(['closed', 'unavailable']);
  await market.start();
});
