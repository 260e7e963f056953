import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { eventually, PASSWORD, sharedMarket } from '../support/market.js';

const market = sharedMarket(['--no-rate-limit', '--log-level', 'debug']);
const whoIs = async (token: string) => (await market.call('GET', '/api/sessions/current', { token })).body.account;

test('names are unique whatever their case', async () => {
  expect((await market.register('Aaron')).status).toBe(200);
  for (const name of ['aaron', ' Aaron ', 'Ａａｒｏｎ']) expect((await market.register(name)).status).toBe(409);
  expect(await whoIs((await market.signIn('AARON')).body.token)).toEqual({ name: 'Aaron', admin: false });
});

test('of two who register one name at once, one gets it', async () => {
  const answers = await Promise.all([market.register('Bea'), market.register('BEA')]);
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
});

test('registering never makes an admin', async () => {
  const { body } = await market.call('POST', '/api/accounts', {
    body: { name: 'admin', password: PASSWORD, admin: true },
  });
  expect(await whoIs(body.token)).toEqual({ name: 'admin', admin: false });
});

test.each([
  ['', PASSWORD, /1 to 32/],
  ['x'.repeat(33), PASSWORD, /1 to 32/],
  ['Aa\u200bron', PASSWORD, /invisible/],
  ['Cy', 'short', /8 to 200/],
  [7, PASSWORD, /name must be string/],
])('the name %j with the password %j is refused', async (name, password, message) => {
  expect(await market.register(name, password)).toMatchObject({
    status: 400,
    body: { message: expect.stringMatching(message) },
  });
});

test('a wrong password and an unknown name get the same answer', async () => {
  const [wrong, unknown] = [await market.signIn('Root', 'not the one'), await market.signIn('Nobody')];
  expect(wrong.status).toBe(401);
  expect([unknown.status, unknown.body]).toEqual([401, wrong.body]);
});

test('signing out ends that session and its sockets, and no other', async () => {
  const { name, token, socket } = await market.player();
  const other = (await market.signIn(name)).body.token;
  const [mine, theirs] = [await socket(), await market.socket({ authorization: `Bearer ${other}` })];
  const { headers } = await market.call('DELETE', '/api/sessions/current', { token });
  expect(headers.get('set-cookie')).toMatch(/^drudge_session=;/);
  expect(await mine.closed).toBe(4401);
  expect((await market.call('GET', 'page', { token })).status).toBe(401);
  expect(await theirs.ask({ object: 1, action: 'shout', key: 'k' })).toHaveProperty('changes');
});

test('changing the password takes the old one, and ends the other sessions', async () => {
  const { name, token, socket } = await market.player();
  const { closed } = await socket();
  const kept = (await market.signIn(name)).body.token;
  const change = async (password: string) =>
    (await market.call('PUT', '/api/account/password', { token: kept, body: { password, newPassword: 'a new one' } }))
      .status;
  expect(await change('not the one')).toBe(403);
  expect(await change(PASSWORD)).toBe(200);
  expect(await closed).toBe(4401);
  expect([await whoIs(token), await whoIs(kept)]).toEqual([undefined, { name, admin: false }]);
  expect([(await market.signIn(name)).status, (await market.signIn(name, 'a new one')).status]).toEqual([401, 200]);
});

test('deleting an account destroys its character, signs it out and frees the name', async () => {
  const { name, token, id, socket } = await market.player();
  const { closed } = await socket();
  const remove = async (password: string) =>
    (await market.call('DELETE', '/api/account', { token, body: { password } })).status;
  expect(await remove('not the one')).toBe(403);
  expect(await remove(PASSWORD)).toBe(200);
  expect(await closed).toBe(4401);
  expect(await whoIs(token)).toBeUndefined();
  expect(await market.eval(`return rpg_exists(${id})`)).toBe(false);
  const successor = (await market.register(name)).body.token;
  expect((await market.call('GET', 'page', { token: successor })).body.code).toBe('not_joined');
});

test('neither the log, which is JSON lines, nor the data folder holds a password or token', async () => {
  const player = await market.player();
  await player.connect();
  await market.call('POST', '/api/sessions', { body: `{"name":"Root","password":"${PASSWORD}` });
  await market.call('GET', 'page?after=42', { headers: { cookie: `drudge_session=${player.token}` } });
  await eventually(() => expect(market.server.output.stderr).toContain('after=42'));
  expect(market.log).toContainEqual(expect.objectContaining({ msg: 'account made', account: player.name }));
  const stored = readdirSync(market.data)
    .filter((name) => name.startsWith('accounts.db'))
    .map((name) => readFileSync(join(market.data, name), 'latin1'))
    .join();
  expect(stored).toContain('scrypt$');
  for (const secret of [PASSWORD, player.token, market.admin])
    expect([market.server.output.stderr.includes(secret), stored.includes(secret)]).toEqual([false, false]);
});
