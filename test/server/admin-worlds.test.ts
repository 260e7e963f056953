import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { connect } from 'drudge/client';
import { expect, onTestFinished, test } from 'vitest';
import { PASSWORD, sharedAdmin } from '../support/admin.js';
import { drudge } from '../support/commands.js';
import { tempFolder } from '../support/files.js';
import { eventually, MARKET } from '../support/market.js';
import { startServer } from '../support/server-process.js';

const served = sharedAdmin(MARKET);
const at = (world: string, route = '') => `/api/admin/worlds/${world}${route && `/${route}`}`;
const make = (body) => served.call('POST', '/api/admin/worlds', body);
const listed = async (world: string) =>
  (await served.ok('GET', '/api/admin/worlds')).find(({ name }) => name === world);
const rulesOf = (world: string) => join(served.data, 'worlds', world, 'rules');
const TITLE = 'Tom & <b>Jerry</b> ]]> $&';

async function connected(world: string) {
  const player = await served.player(undefined, world);
  const game = await connect({ url: served.url, world, token: player.token });
  onTestFinished(() => game.close());
  return { ...player, game };
}

test('an empty world can be played at once, and its files pass the check', async () => {
  expect((await make({ name: 'plain', title: TITLE })).body).toMatchObject({ title: TITLE, state: 'open', made: true });
  expect((await (await served.player('Ann', 'plain')).page()).panels[0].title).toBe('The First Room');
  expect((await drudge(['check', rulesOf('plain')])).stdout).toBe('No problems.\n');
});

test('a world can be made from a bundled game, under another name', async () => {
  const game = (await served.ok('GET', '/api/admin/games')).find(({ name }) => name === 'drudge');
  expect((await make({ name: 'copy', game: game.name })).body).toMatchObject({ name: 'copy', title: game.title });
  expect(await served.ok('GET', at('copy', 'status'))).toMatchObject({ isBundled: true });
  await served.ok('POST', at('copy', 'rules/edits'), {
    edit: { op: 'change', path: ['ruleset'], set: { name: 'Mine' } },
  });
  expect(await served.ok('GET', at('copy', 'status'))).toMatchObject({ isBundled: false, ruleset: rulesOf('copy') });
});

test("the script in the admin's guide gives each player of that game a ration", async () => {
  const script = /```js\n(.*?)```/s.exec(readFileSync(new URL('../../docs/admin.md', import.meta.url), 'utf8'))[1];
  const player = await served.player(undefined, 'copy');
  expect((await served.ok('POST', at('copy', 'console'), { script })).result).toBe(1);
  expect(JSON.stringify(await player.page())).toContain('"title":"ration"');
});

test.each([
  [{ name: '../out' }, 400],
  [{ name: '' }, 400],
  [{ name: 'Capital' }, 400],
  [{ name: 'x'.repeat(41) }, 400],
  [{ name: 'ok', title: 'two\nlines' }, 400],
  [{ name: 'ok', game: '../test' }, 400],
  [{ name: 'ok', game: 'lib' }, 400],
  [{ name: 'market' }, 409],
  [{ name: 'shelved' }, 409],
])('making %j is refused, and leaves nothing', async (body, status) => {
  mkdirSync(join(served.data, 'worlds/Shelved'), { recursive: true });
  const before = readdirSync(join(served.data, 'worlds'));
  expect((await make(body)).status).toBe(status);
  expect(readdirSync(join(served.data, 'worlds'))).toEqual(before);
});

test('of two admins who make one world at once, one is refused', async () => {
  const answers = await Promise.all([make({ name: 'twin' }), make({ name: 'twin' })]);
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
});

test('closing a world sends its players away', async () => {
  const { game, click } = await connected('market');
  await served.eval("rpg_set(3, 'price', 77)");
  await served.ok('POST', 'close');
  await eventually(() => expect(game.error?.code).toBe('not_found'));
  expect((await click({ object: 1, action: 'shout' })).body.message).toBe('The world "market" is closed.');
  expect((await served.ok('GET', '/api/worlds')).map(({ name }) => name)).not.toContain('market');
});

test('after a kill, worlds are as the admin left them, and one that cannot open stops no other', async () => {
  await served.server.stop('SIGKILL');
  rmSync(rulesOf('twin'), { recursive: true });
  writeFileSync(join(served.data, 'worlds/twin/world.db'), 'spoilt'.repeat(1000));
  rmSync(join(served.data, 'worlds/twin/world.db-wal'), { force: true });
  await served.start();
  expect(await listed('market')).toMatchObject({ state: 'closed', title: 'Market', made: false });
  await served.ok('POST', at('copy', 'reset'), { confirm: 'copy' });
  expect(await listed('copy')).toMatchObject({ state: 'open', title: 'Mine' });
  expect(await listed('twin')).toMatchObject({
    state: 'failed',
    failure: { message: expect.stringContaining('twin') },
  });
  expect(await served.eval("return rpg_find('actor').length", 'plain')).toBe(1);
  expect((await served.call('GET', '/api/health')).body.failing).toEqual(['twin']);
  expect(served.server.output.stdout).toContain('Market: closed');
  await served.ok('POST', 'open');
  expect(await served.eval("return rpg_get(3, 'price')")).toBe(77);
});

test.each([
  ['POST', 'reset'],
  ['DELETE', ''],
])('%s %s wants the name typed', async (method, route) => {
  for (const body of [undefined, {}, { confirm: 'yes' }, { confirm: 'plain' }])
    expect((await served.call(method, at('market', route), body)).status).toBe(400);
  expect(await served.eval("return rpg_get(3, 'price')")).toBe(77);
});

test('broken files are reported, and a reset on them loses nothing', async () => {
  const file = join(served.ruleset, 'extra.xml');
  writeFileSync(file, '<oops>\n<parents><parent>nothing</parent></parents></oops>');
  await eventually(async () => expect((await listed('market')).problems).toMatchObject([{ line: 2 }]));
  expect((await served.call('POST', 'reset', { confirm: 'market' })).body.code).toBe('bad_ruleset');
  expect(await served.eval("return rpg_get(3, 'price')")).toBe(77);
  expect(served.server.output.stderr).toContain('rules not taken');
  rmSync(file);
  await eventually(async () => expect((await listed('market')).problems).toEqual([]));
});

test('a reset begins again from the rules, and players may join anew', async () => {
  const { game, token } = await connected('market');
  await served.ok('POST', 'reset', { confirm: 'market' });
  await eventually(() => expect(game.error?.code).toBe('not_joined'));
  expect(await served.eval("return [rpg_get(3, 'price'), rpg_find('actor')]")).toEqual([3, []]);
  expect((await served.call('POST', '/api/worlds/market/join', undefined, token)).status).toBe(200);
});

test("deleting takes a world's data, and never an author's own files", async () => {
  const rules = readFileSync(join(served.ruleset, 'market.xml'));
  symlinkSync(served.ruleset, join(served.data, 'worlds/plain/linked'));
  for (const world of ['plain', 'twin', 'market']) {
    await served.ok('DELETE', at(world), { confirm: world });
    expect(await listed(world)).toBeUndefined();
    expect(existsSync(join(served.data, 'worlds', world))).toBe(false);
  }
  expect(readFileSync(join(served.ruleset, 'market.xml'))).toEqual(rules);
  expect(readdirSync(served.data).filter((name) => !name.startsWith('accounts.db'))).toEqual(['worlds']);
});

test('the link that a new server prints makes one admin, once', async () => {
  const data = tempFolder({ 'worlds/w/w.xml': '<thing/>' });
  const server = await startServer([join(data, 'worlds/w/w.xml'), '--data', data]);
  onTestFinished(() => server.stop());
  const key = /\/admin\/setup#(\S+)/.exec(server.output.stdout)[1];
  const post = (path: string, body) => served.call('POST', `${server.url}/api/${path}`, body, '');
  const claim = (body) => post('first-admin', { key, name: 'Ada', password: PASSWORD, ...body });
  await post('accounts', { name: 'Ada', password: PASSWORD });

  for (const wrong of [{ key: '' }, { key: 'x'.repeat(key.length) }, { password: 'not her password' }])
    expect((await claim(wrong)).status).toBe(403);
  expect((await claim({ name: 'Bob', password: 'short' })).status).toBe(400);
  const answers = await Promise.all([claim({}), claim({})]);
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 403]);
  expect((await claim({ name: 'Bob' })).status).toBe(403);
  expect(server.output.stderr).not.toContain(key);
  expect(served.server.output.stdout).not.toContain('setup');

  // This server's ruleset lies in the world's own folder.
  const { token } = answers.find(({ status }) => status === 200).body;
  const deletion = await served.call('DELETE', server.url + at('w'), { confirm: 'w' }, token);
  expect(deletion.body.message).toContain('Move that ruleset first');
  expect(existsSync(join(data, 'worlds/w/w.xml'))).toBe(true);
});
