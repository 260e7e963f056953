import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Api, connect } from 'drudge/client';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { makeFirstAdmin, ownersIn, PASSWORD, persist, startMember } from '../support/cluster.js';
import { newDatabase, query } from '../support/postgres.js';
import { startServer } from '../support/server-process.js';

const rules = (step) => `<actor>
  <attributes>
    <name><class>text</class></name>
    <clicks><class>number</class></clicks>
    <view><class>figured</class><get>return [{ objects: [$object], stats: ['clicks'] }]</get></view>
  </attributes>
  <actions><count><action>rpg_set($player, 'clicks', rpg_get($player, 'clicks') + ${step})</action></count></actions>
</actor>`;
const SOON = { timeout: 40_000, interval: 100 };
const folder = mkdtempSync(join(tmpdir(), 'drudge-test-'));
const [tally, other] = ['tally', 'other'].map((name) => join(folder, `${name}.xml`));
const clicksOn = (page) => page.panels[0].stats[0].value;
const servers = [];
let database: string;
let token: string;

const admin = (url, method, path, body?) => new Api({ url, token }).request(method, path, body);
const run = async (url, script) => (await admin(url, 'POST', '/worlds/tally/eval', { script })).result;
const stateAt = async (url, world) =>
  (await admin(url, 'GET', '/admin/worlds')).find(({ name }) => name === world)?.state;

/** The server that runs a world, and the one that does not. */
async function around(world) {
  const ownerOf = async () => (await ownersIn(database))[world];
  await expect.poll(ownerOf, SOON).not.toBeNull();
  const near = await ownerOf();
  return { near, far: servers.find(({ url }) => url !== near).url };
}

async function newPlayer(url, name) {
  const token = await new Api({ url }).register(name, PASSWORD);
  const game = await connect({ url, token, world: 'tally' });
  onTestFinished(() => game.close());
  const [{ id }] = await query(database, 'select id from drudge.accounts where name = $1', [name]);
  return { id, token, game };
}

beforeAll(async () => {
  for (const file of [tally, other]) writeFileSync(file, rules(1));
  database = await newDatabase();
  servers.push(await startMember(database, [tally, other, '--data', join(folder, 'scratch')]));
  servers.push(await startMember(database));
  token = await makeFirstAdmin(servers[0], servers[1].url);
});

afterAll(async () => {
  await Promise.all(servers.map((server) => server.stop('SIGKILL')));
  rmSync(folder, { recursive: true });
});

test('a server that joins later, with no files, is given its share of the worlds', async () => {
  const urls = servers.map(({ url }) => url).sort();

  await expect.poll(async () => Object.values(await ownersIn(database)).sort(), SOON).toEqual(urls);
  for (const url of urls) {
    await expect.poll(async () => (await fetch(`${url}/api/health`)).status, SOON).toBe(200);
    expect((await new Api({ url }).worlds()).map(({ name }) => name)).toEqual(['other', 'tally']);
  }
});

test('a key runs once whichever servers it is sent to, and a socket at another server sees the change', async () => {
  const { near, far } = await around('tally');
  const { token, game } = await newPlayer(far, 'Ann');
  const click = { object: game.page.player, action: 'count', key: 'once' };

  for (const url of [far, near])
    expect(clicksOn(await new Api({ url, token }).request('POST', '/worlds/tally/actions', click))).toBe(1);
  await expect.poll(() => clicksOn(game.page), SOON).toBe(1);
  await game.act(game.page.player, 'count');
  expect(clicksOn(game.page)).toBe(2);
  await expect(game.act(game.page.player, 'dance')).rejects.toMatchObject({ code: 'refused' });
  await expect.poll(async () => (await new Api({ url: far }).worlds())[1].online, SOON).toBe(1);
});

test("long answers, script errors and the owner's own figures come through another server", async () => {
  const { far } = await around('tally');

  expect((await run(far, `return 'é\\t\\n😀'.repeat(100000)`)) === 'é\t\n😀'.repeat(100_000)).toBe(true);
  await expect(run(far, 'nothing()')).rejects.toMatchObject({ code: 'script_error', frames: [expect.anything()] });
  expect(await admin(far, 'GET', '/admin/worlds/tally/speed')).toHaveProperty('clicks.count');
  await expect(admin(far, 'GET', '/admin/worlds/none/speed')).rejects.toMatchObject({ code: 'not_found' });
});

test('a ban at one server ends a socket at another', async () => {
  const { near, far } = await around('tally');
  const { id, game } = await newPlayer(far, 'Bob');

  await admin(near, 'PATCH', `/admin/accounts/${id}`, { banned: true });

  await expect.poll(() => game.error?.code, SOON).toBe('signed_out');
});

test('a caller that does not know the secret is cut off, and is sent nothing but the handshake', async () => {
  const socket = new WebSocket(`${servers[0].url}/api/peer`);
  const received = [];
  socket.on('message', (data) => received.push(data.length));
  await once(socket, 'open');
  for (const message of [randomBytes(32), randomBytes(32), '["call",1,"ask",["tally","ping",{}]]'])
    socket.send(message);

  await once(socket, 'close');
  expect(received.filter((length) => length !== 32)).toEqual([]);
});

test('an account that is deleted while a world is closed loses its character when the world opens', async () => {
  const { near, far } = await around('tally');
  const { token, game } = await newPlayer(far, 'Cy');
  const isThere = () => run(far, `return rpg_find('actor').includes(${game.page.player})`);
  expect(await isThere()).toBe(true);

  await admin(far, 'POST', '/admin/worlds/tally/close');
  await expect.poll(() => game.error?.code, SOON).toBe('not_found');
  await new Api({ url: near, token }).deleteAccount(PASSWORD);
  await admin(near, 'POST', '/admin/worlds/tally/open');

  await expect.poll(() => persist(isThere), SOON).toBe(false);
});

test('a world is made, reset and deleted from any server, and leaves no schema behind', async () => {
  const schemas = () => query(database, `select nspname from pg_namespace where nspname like 'drudge%' order by 1`);
  const [before, [one, two]] = [await schemas(), servers.map(({ url }) => url)];
  const count = async (url, script = '') =>
    (await admin(url, 'POST', '/worlds/made/eval', { script: `${script}; return rpg_find('room').length` })).result;

  expect(await admin(one, 'POST', '/admin/worlds', { name: 'made', title: 'Made' })).toMatchObject({
    state: 'open',
    title: 'Made',
  });
  await expect.poll(() => stateAt(two, 'made'), SOON).toBe('open');
  expect(await count(two, `rpg_create('room')`)).toBe(2);
  await admin((await around('made')).far, 'POST', '/admin/worlds/made/reset', { confirm: 'made' });
  expect(await persist(() => count(one))).toBe(1);
  await admin((await around('made')).far, 'DELETE', '/admin/worlds/made', { confirm: 'made' });

  for (const url of [one, two]) await expect.poll(() => stateAt(url, 'made'), SOON).toBeUndefined();
  expect(await schemas()).toEqual(before);
});

test('a world that cannot open says why, leaves the servers ready, and comes back when it is mended', async () => {
  const [{ schema }] = await query(database, `select schema from drudge.worlds where name = 'other'`);
  const { url } = servers[0];
  await admin(url, 'POST', '/admin/worlds/other/close');
  await query(database, `update ${schema}.drudge_formats set version = version + 100`);

  await expect(admin(url, 'POST', '/admin/worlds/other/open')).rejects.toThrow(/upgrade Drudge/);
  expect(await (await fetch(`${url}/api/health`)).json()).toEqual({ status: 'failing', failing: ['other'] });
  await expect.poll(async () => (await fetch(`${url}/api/ready`)).status, SOON).toBe(200);

  await query(database, `update ${schema}.drudge_formats set version = version - 100`);
  await expect.poll(() => stateAt(url, 'other'), SOON).toBe('open');
});

test('changed files are not read without --apply, and with it reach a world that another server runs', async () => {
  const { game } = await newPlayer(servers[0].url, 'Di');
  const clickAfter = async (args) => {
    expect(await (await startMember(database, args)).stop()).toBe(0);
    await persist(() => game.act(game.page.player, 'count'));
    return clicksOn(game.page);
  };
  writeFileSync(tally, rules(10));

  expect(await clickAfter([tally])).toBe(1);
  expect(await clickAfter([tally, '--apply'])).toBe(11);
});

test('a server that stops leaves nothing on its disk, and no password in its log', async () => {
  expect(await servers[0].stop()).toBe(0);

  expect(await persist(() => run(servers[1].url, 'return 1'))).toBe(1);
  expect(readdirSync(join(folder, 'scratch'))).toEqual([]);
  for (const { output } of servers) expect(output.stdout + output.stderr).not.toContain(new URL(database).password);
});

test.each([
  [['--advertise', 'http://127.0.0.1:1'], '--advertise needs --database'],
  [['--advertise', '127.0.0.1:1'], 'Give an address such as'],
  [['--database', 'postgres://127.0.0.1:1/none', '--apply'], '--apply needs the rulesets'],
])('serve %j is refused', async (args, message) => {
  await expect(startServer([...args, '--data', join(folder, 'unused')])).rejects.toThrow(message);
});
