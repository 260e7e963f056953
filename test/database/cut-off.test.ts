import { Api, connect } from 'drudge/client';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { ledger } from '../crash/ledger.js';
import { ownersIn, PASSWORD, persist, startMember } from '../support/cluster.js';
import { rulesetFile } from '../support/files.js';
import { newDatabase } from '../support/postgres.js';
import { startRelay } from '../support/relay.js';

const SOON = { timeout: 40_000, interval: 100 };

test('an owner that is cut off from the database sends its players away, and later serves as any other', async () => {
  const database = await newDatabase();
  const relay = await startRelay(database);
  onTestFinished(() => relay.stop());
  const start = async (url, args) => {
    const server = await startMember(url, args);
    onTestFinished(() => server.stop('SIGKILL'));
    return server.url;
  };
  const [first, second] = [await start(relay.url, [rulesetFile(ledger(0))]), await start(database, [])];
  const [world] = Object.keys(await ownersIn(database));
  const token = await new Api({ url: second }).register('Ann', PASSWORD);
  const game = await connect({ url: second, token, world });
  onTestFinished(() => game.close());
  const pay = () => persist(() => game.act(game.page.player, 'pay')).then(() => game.page.panels[0].stats[0].value);
  const idle = new WebSocket(`${first}/api/worlds/${world}/live`, { headers: { authorization: `Bearer ${token}` } });
  await new Promise((resolve) => idle.once('message', resolve));
  expect(await pay()).toBe(1);

  relay.cut(true);

  expect(await pay()).toBe(2);
  expect(await ownersIn(database)).toEqual({ [world]: second });
  await expect.poll(() => idle.readyState, SOON).toBe(WebSocket.CLOSED);
  expect((await fetch(`${first}/api/ready`)).status).toBe(503);

  relay.cut(false);

  expect((await persist(() => new Api({ url: first, token }).page(world))).panels[0].stats[0].value).toBe(2);
}, 120_000);
