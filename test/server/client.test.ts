import { once } from 'node:events';
import { connect as connectTcp, createServer } from 'node:net';
import { Api, connect } from 'drudge/client';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { Game } from '../../packages/client/src/game.js';
import { eventually, PASSWORD, SQUARE, STALL, SWORD, sharedMarket } from '../support/market.js';
import { actionsOf, entriesOf, textsOf } from '../support/worlds.js';

const market = sharedMarket();

test("one player's click is pushed to another, whose untouched panels keep their identity", async () => {
  const [ann, bob] = [await (await market.player()).connect(), await (await market.player()).connect()];
  const before = bob.page;
  const pushed = new Promise((resolve) => bob.subscribe(resolve));
  await ann.act(SWORD, 'take');
  expect(actionsOf(ann.page, SWORD)).toEqual(['drop']);
  await pushed;
  expect([actionsOf(before, SWORD), actionsOf(bob.page, SWORD)]).toEqual([['take'], []]);
  expect(bob.page.panels[0]).toBe(before.panels[0]);
  await ann.act(SWORD, 'drop');
});

test('a refusal rejects with its reason, and stamps are taken from the page', async () => {
  const game = await (await market.player()).connect();
  await expect(game.act(STALL, 'steal')).rejects.toMatchObject({ code: 'refused', message: 'You are seen.' });
  await game.act(STALL, 'haggle');
  await game.act(STALL, 'haggle');
  await expect(game.act(STALL, 'haggle', undefined, 3)).rejects.toThrow('has changed');
});

test('a click that is too large is refused, and play goes on', async () => {
  const game = await (await market.player()).connect();
  await expect(game.act(STALL, 'buy', { count: 'é'.repeat(600_000) })).rejects.toMatchObject({ code: 'bad_request' });
  await game.act(STALL, 'buy', { count: 1 });
  expect(textsOf(game.page)).toEqual(['Sold.']);
});

test('after random play, each live page equals the page over HTTP', async () => {
  const players = [await market.player(), await market.player(), await market.player()];
  // The first player has two windows open.
  const seats = [...players, players[0]];
  const games = await Promise.all(seats.map((player) => player.connect()));
  const follow = async (game, pick: number) => {
    const offers = entriesOf(game.page)
      .flatMap(({ id, links }) => links.map(({ action }) => [id, action]))
      .filter(([, action]) => ['take', 'drop', 'leave', 'shout', 'haggle', 'steal'].includes(action));
    await game.act(...offers[pick % offers.length]).catch(({ code }) => expect(code).toBe('refused'));
  };
  const picks = fc.array(fc.nat(), { minLength: 10, maxLength: 30 });
  const property = fc.asyncProperty(fc.tuple(...games.map(() => picks)), async (plans) => {
    await Promise.all(
      games.map(async (game, index) => {
        for (const pick of plans[index]) await follow(game, pick);
      }),
    );
    const pages = await Promise.all(seats.map(({ page }) => page()));
    await eventually(() => expect(games.map(({ page }) => page)).toEqual(pages));
  });
  await fc.assert(property, { numRuns: 15, endOnFailure: true });
});

test('a connection that goes silent is replaced, and its click runs once', async () => {
  const links = [];
  const proxy = createServer((near) => {
    const far = connectTcp(Number(market.server.port), '127.0.0.1');
    for (const end of [near, far]) end.on('error', () => {});
    near.pipe(far).pipe(near);
    links.push({ near, far });
  }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');
  onTestFinished(() => {
    proxy.close();
    for (const { near, far } of links) for (const end of [near, far]) end.destroy();
  });
  const ann = await market.player();
  const game = await ann.connect({ url: `http://127.0.0.1:${proxy.address().port}`, timeout: 3000 });
  // Clicks still arrive, and their answers are lost.
  for (const { near, far } of links) far.unpipe(near);
  await game.act(STALL, 'buy', { count: 1 });
  expect([await ann.bought(), textsOf(game.page)]).toEqual([1, ['Sold.']]);
});

test('a click in doubt is not reported as refused when the world cannot save its second sending', async () => {
  const ann = await market.player();
  const sent = [];
  const game = await Game.connect({ url: market.url, world: 'market', token: ann.token }, (url, protocols) => {
    const socket = new WebSocket(url, protocols);
    const send = socket.send.bind(socket);
    socket.send = (text) => {
      const { key } = JSON.parse(text);
      const refusal = { data: JSON.stringify({ key, code: 'unavailable', message: 'Nothing was changed.' }) };
      if (sent.push(key) === 2) return void setImmediate(() => socket.onmessage(refusal));
      send(text);
      if (sent.length === 1) Object.assign(socket, { onmessage: null }).close();
    };
    return socket;
  });
  onTestFinished(() => game.close());

  await game.act(STALL, 'buy', { count: 1 });

  expect([await ann.bought(), sent.length, new Set(sent).size]).toEqual([1, 3, 1]);
});

test('a game closes, with the reason, when its character is destroyed; connecting again starts anew', async () => {
  const ann = await market.player();
  const game = await ann.connect();
  await game.act(ann.id, 'retire');
  await eventually(() => expect(game.error?.code).toBe('not_joined'));
  await expect(game.act(SQUARE, 'shout')).rejects.toMatchObject({ code: 'not_joined' });
  expect((await ann.connect()).page.player).toBeGreaterThan(ann.id);
});

test('connect says what is wrong', async () => {
  const good = { url: market.url, world: 'market', token: market.admin };
  await expect(connect({ ...good, token: 'made-up' })).rejects.toMatchObject({ code: 'signed_out' });
  await expect(connect({ ...good, world: 'nowhere' })).rejects.toMatchObject({ code: 'not_found' });
});

test('Api covers the life of an account', async () => {
  const { url } = market;
  const api = new Api({ url: `${url}/`, token: await new Api({ url }).register('Zed', PASSWORD) });
  expect(await api.account()).toEqual({ name: 'Zed', admin: false });
  expect(await api.worlds()).toMatchObject([{ name: 'market', title: 'Market' }]);
  expect(await api.join('market')).toEqual(await api.page('market'));
  expect((await fetch(api.assetUrl('market', 'sword.svg'))).status).toBe(200);
  await api.changePassword(PASSWORD, 'a new one');
  await api.signOut();
  expect(await api.account()).toBeUndefined();
  await new Api({ url, token: await api.signIn('zed', 'a new one') }).deleteAccount('a new one');
  await expect(api.signIn('zed', 'a new one')).rejects.toMatchObject({ code: 'signed_out' });
});
