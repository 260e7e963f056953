import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { backUp } from '@drudge/authoring/backups/archive';
import { restore } from '@drudge/authoring/backups/restore';
import { exportWorld } from '@drudge/authoring/backups/xml/export';
import { makeSafetyCopyIn } from '@drudge/store/postgres/safety-copies';
import Sqlite from 'better-sqlite3';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { rules, SVG, succeed, withDatabase } from '../backups/support.js';
import { PASSWORD, sharedAdmin } from '../support/admin.js';
import { startBalancer } from '../support/balancer.js';
import { startMember } from '../support/cluster.js';
import { drudge } from '../support/commands.js';
import { tempFolder } from '../support/files.js';
import { leaseWorld, newInstallation } from '../support/leases.js';
import { png } from '../support/portraits.js';
import { DATABASE_PASSWORD, newDatabase, query } from '../support/postgres.js';

const BACKUPS = '/api/admin/backups';
const AWKWARD = 'a\0b \ud83d \udc00 \\ \\u0000 \\\\" \' \r\n\t 😀';
const header = '<ruleset><uses>../common</uses></ruleset>';
const served = sharedAdmin({
  'w.xml': rules({ header }).replace(
    '<actions>',
    `<actions>
    <pose><inputs><picture><class>sprite</class></picture></inputs><action>rpg_set($object, 'face', $picture)</action></pose>`,
  ),
  'art/coin.svg': SVG,
  '../common/tools.xml': '<functions><answer><script>return 42</script></answer></functions>',
});
const formOf = (content, name) => {
  const form = new FormData();
  form.append('file', new Blob([content]), name);
  return form;
};
let [archive, upload, image] = ['', '', ''];
let ann;

beforeAll(async () => {
  ann = await served.player('Ann');
  await ann.click({ object: ann.id, action: 'work', key: 'a\\"key 😀' });
  upload = (await served.ok('POST', 'assets/sprite', formOf(SVG, 'a.svg'))).path;
  image = (await served.ok('POST', '/api/worlds/w/images', formOf(png(), 'me.png'), ann.token)).path;
  await served.eval(`const text = ${JSON.stringify(AWKWARD)};
    rpg_set(1, 'note', text); rpg_set(1, 'stuff', { [text]: [0.1 + 0.2, 1e300] }); rpg_set(1, 'friend', 2);
    rpg_after(86400.123, 1, 'ring', text);
    for (let count = 0; count < 300; count++) rpg_create('actor', { note: 'x'.repeat(9000) })`);
  await served.server.stop();
  archive = join(served.folder, 'monday.tar.gz');
  await backUp({ data: served.data, file: archive });
});

/** Every file of a data folder, and for a database, every row. */
function contentsOf(data: string) {
  const rowsIn = (file) => {
    const db = new Sqlite(file);
    const tables = db.prepare("select name from sqlite_schema where type = 'table'").pluck().all();
    const rows = tables.map((table) => [table, db.prepare(`select * from ${table} order by 1`).all()]);
    db.close();
    return Object.fromEntries(rows);
  };
  const paths = readdirSync(data, { recursive: true }).filter((path) => statSync(join(data, path)).isFile());
  const read = (file) => {
    if (file.endsWith('.db')) return rowsIn(file);
    return file.endsWith('.json') ? JSON.parse(readFileSync(file, 'utf8')) : readFileSync(file, 'hex');
  };
  return Object.fromEntries(paths.map((path) => [path, read(join(data, path))]));
}

async function unpacked(from: string) {
  const data = tempFolder();
  await restore({ from, data });
  return data;
}

async function heldBy(database: string) {
  const file = join(tempFolder(), 'out.tar.gz');
  await backUp({ database, data: tempFolder(), file });
  return contentsOf(await unpacked(file));
}

const schemasIn = (url) => query(url, "select nspname from pg_namespace where nspname like 'drudge%' order by 1");

describe('from the command line', () => {
  test('an installation comes back from PostgreSQL with the same rows, files and accounts', async () => {
    const database = await newDatabase();
    const env = { ...process.env, DRUDGE_DATABASE: database };
    expect((await drudge(['restore', archive], { env })).stdout).toMatch(
      /^Restored the accounts and 1 world \(w\) to the database "test_\w+" at [\d.:]+\.\n$/,
    );
    const before = contentsOf(await unpacked(archive));
    expect(Object.keys(before)).toEqual(
      expect.arrayContaining([upload, image].map((path) => `worlds/w/assets/${path}`)),
    );
    before['accounts.db'].switches = [];
    expect(await heldBy(database)).toEqual(before);
    const script = "return [rpg_get(1, 'note'), answer()]";
    expect(JSON.parse((await drudge(['eval', 'w', script, '--database'], { env })).stdout)).toEqual([AWKWARD, 42]);
    expect((await drudge(['verify'], { env })).stdout).toBe(
      'accounts.db: sound\nworlds/w/world.db: sound, 302 objects\n',
    );
  });

  test('what a restore replaces is kept, and the old writer is fenced out', async () => {
    const place = { database: await newDatabase(), data: tempFolder() };
    await restore({ from: archive, ...place });
    const lease = await leaseWorld('w', place.database);
    await query(place.database, `update drudge.accounts set muted = 1; delete from ${lease.schema}.timers`);
    const file = join(tempFolder(), 'w.xml');
    await exportWorld({ ...place, world: 'w', file });
    await restore({ from: file, as: 'twin', ...place });
    const newer = await heldBy(place.database);
    await expect(restore({ from: archive, ...place })).rejects.toThrow('--replace');
    await expect(restore({ from: archive, world: 'w', ...place })).rejects.toThrow('--as');

    const { replaced } = await restore({ from: archive, replace: true, ...place });
    expect(await query(place.database, 'select name, fence::int from drudge.worlds')).toEqual([
      { name: 'w', fence: lease.fence + 1 },
    ]);
    expect(() => makeSafetyCopyIn(lease, 1)).toThrow('another owner');
    expect((await drudge(['restore', 'replaced/never', '--database', place.database])).stderr).toContain(replaced);
    await succeed('restore', replaced, '--replace', '--database', place.database);
    expect(await heldBy(place.database)).toEqual(newer);
    expect(readdirSync(place.data)).toEqual([]);
  });

  test('a restore that fails at its last world changes nothing, and a damaged one does not begin a database', async () => {
    const place = { database: await newDatabase(), data: tempFolder() };
    const cut = join(tempFolder(), 'cut.tar.gz');
    writeFileSync(cut, readFileSync(archive).subarray(0, -4));
    await expect(restore({ from: cut, ...place })).rejects.toThrow('cannot unpack');
    expect(await schemasIn(place.database)).toEqual([]);

    await restore({ from: archive, ...place });
    const before = [await schemasIn(place.database), await heldBy(place.database)];
    const from = await unpacked(archive);
    await restore({ from: archive, data: from, as: 'z' });
    withDatabase(from, (db) => db.exec("update timers set due = 'soon'"), 'z');
    await expect(restore({ from, replace: true, ...place })).rejects.toThrow('"soon"');
    expect([await schemasIn(place.database), await heldBy(place.database)]).toEqual(before);
  });

  test('only the latest five safety copies are kept', async () => {
    const database = await newDatabase();
    await restore({ from: archive, database, data: tempFolder() });
    const lease = await leaseWorld('w', database);
    for (const seq of [7, 8, 9, 10, 11, 12, 12]) makeSafetyCopyIn(lease, seq);
    const kept = await query(database, 'select label::int from drudge.spares order by 1');
    expect(kept.map(({ label }) => label)).toEqual([8, 9, 10, 11, 12]);
    expect(await schemasIn(database)).toHaveLength(7);
  });

  test('bad input gets one line without the password, and nothing is written', async () => {
    const [empty, foreign, newer, cwd] = [
      await newDatabase(),
      await newDatabase(),
      await newInstallation(),
      tempFolder(),
    ];
    await query(foreign, 'create table orders (id int)');
    await query(newer, 'update drudge.drudge_formats set version = 99');
    const wrong = empty.replace(DATABASE_PASSWORD, `${DATABASE_PASSWORD}x`);
    const cases = [
      [['restore', archive, '--database', wrong], 'password authentication failed'],
      [['restore', archive, '--database', foreign], 'something other than'],
      [['restore', archive, '--database', empty.replace('@', '#@')], 'must look like'],
      [['backup', '--database', empty], 'is empty'],
      [['history', 'w', `--database=${newer}`], 'upgrade Drudge'],
      [['verify', `--databse=${empty}`], 'goes after --database'],
      [['restore', archive, '--data', empty], 'goes after --database'],
      [['restore', archive, '--database', ''], 'needs a URL'],
      [['restore', archive, '--data', 'here'], '--data names a folder, and DRUDGE_DATABASE a database'],
    ] as const;
    for (const [args, message] of cases) {
      const { code, stdout, stderr } = await drudge([...args], {
        cwd,
        env: { ...process.env, DRUDGE_DATABASE: empty },
      });
      expect([code, stdout, stderr]).toEqual([1, '', expect.stringMatching(`^drudge: .*${message}.*\n$`)]);
      expect(stderr).not.toContain(DATABASE_PASSWORD);
    }
    expect([await schemasIn(empty), await schemasIn(foreign), readdirSync(cwd)]).toEqual([[], [], []]);
  });
});

describe('beside two servers behind a balancer', () => {
  let [database, servers, balancer] = ['', [], undefined];
  const call = (method, path, body?, token?) => served.call(method, balancer.url + path, body, token);
  const ok = (method, path, body?) => served.ok(method, balancer.url + path, body);
  const get = (path) => fetch(balancer.url + path, { headers: { authorization: `Bearer ${served.token}` } });
  const evaluate = async (script, world = 'w') => (await ok('POST', `/api/worlds/${world}/eval`, { script })).result;
  const gold = (world = 'w') => evaluate("return rpg_get(1, 'gold')", world);
  const listed = async (kind) =>
    (await ok('GET', BACKUPS)).filter((entry) => entry.kind === kind).map(({ path }) => path);

  async function expectArt(world: string) {
    for (const path of [upload, 'art/coin.svg'])
      expect(await (await get(`/api/worlds/${world}/assets/${path}`)).text()).toBe(SVG);
    expect(Buffer.from(await (await get(`/api/worlds/${world}/assets/${image}`)).arrayBuffer())).toEqual(png());
  }

  beforeAll(async () => {
    database = await newDatabase();
    await restore({ from: archive, database, data: join(served.folder, 'scratch') });
    const scratch = (name) => ['--data', join(served.folder, name)];
    servers = await Promise.all(['one', 'two'].map((name) => startMember(database, scratch(name))));
    balancer = await startBalancer(servers.map(({ url }) => url));
  });
  afterAll(async () => {
    balancer?.close();
    await Promise.all(servers.map((server) => server.stop()));
  });

  test('a world that was moved in is served with its sessions, art and images', async () => {
    expect((await call('GET', '/api/worlds/w/page', undefined, ann.token)).body.player).toBe(ann.id);
    await expectArt('w');
  });

  test('commands that write are refused, and those that read work', async () => {
    for (const args of [
      ['eval', 'w', '1'],
      ['rewind', 'w', '3'],
      ['restore', archive, '--replace'],
      ['restore', archive, '--replace', '--world', 'w'],
    ])
      expect((await drudge([...args, '--database', database])).stderr).toContain('is in use');
    await evaluate("rpg_set(1, 'gold', 17)");
    const simulated = ['simulate', 'w', "return rpg_get(1, 'gold')", '--runs', '2', '--threads', '1', '--json'];
    expect(JSON.parse(await succeed(...simulated, '--database', database)).cases[0].results[0].mean).toBe(17);
  });

  test('a backup is made under play, downloaded, uploaded and restored, and the restore taken back', async () => {
    await evaluate("rpg_set(1, 'gold', 1)");
    let done = false;
    const making = ok('POST', BACKUPS).finally(() => (done = true));
    while (!done) await evaluate("rpg_set(2, 'friend', rpg_create('actor'))");
    const bytes = await (await get(`${BACKUPS}/file?path=${(await making).path}`)).arrayBuffer();
    const { path } = await ok('POST', `${BACKUPS}/upload`, formOf(bytes, 'mine.tar.gz'));
    expect(await ok('GET', `${BACKUPS}/contents?path=${path}`)).toEqual({ worlds: ['w'], hasAccounts: true });
    await evaluate("rpg_set(1, 'gold', 6)");
    expect((await call('POST', `${BACKUPS}/restore`, { path, world: 'w' })).status).toBe(409);
    await ok('POST', `${BACKUPS}/restore`, { path, world: 'w', confirm: 'w' });
    expect([await gold(), await gold()]).toEqual([1, 1]);
    expect(await succeed('verify', '--database', database)).toContain('world.db: sound');
    const [replaced] = await listed('replaced');
    await ok('POST', `${BACKUPS}/restore`, { path: replaced, world: 'w', confirm: 'w' });
    expect(await gold()).toBe(6);
    await expectArt('w');

    await query(database, "delete from drudge.accounts where name = 'Ann'");
    expect(await ok('POST', `${BACKUPS}/accounts`, { path })).toEqual({ added: 1, clashed: 0 });
    expect((await call('POST', '/api/sessions', { name: 'Ann', password: PASSWORD }, '')).status).toBe(200);
    for (const entry of await ok('GET', BACKUPS)) await ok('DELETE', BACKUPS, { path: entry.path });
    expect([await ok('GET', BACKUPS), (await schemasIn(database)).length]).toEqual([[], 2]);
  });

  test('a safety copy becomes a world of its own, and goes when its world does', async () => {
    await evaluate("rpg_set(1, 'gold', 8)");
    const [{ schema, fence }] = await query(database, 'select schema, fence::int from drudge.worlds');
    makeSafetyCopyIn({ url: database, schema, fence }, 99);
    await evaluate("rpg_set(1, 'gold', 9)");
    expect(await listed('copy')).toEqual(['worlds/w/backups/before-99.db']);
    await ok('POST', `${BACKUPS}/restore`, { path: 'worlds/w/backups/before-99.db', world: 'w', as: 'past' });
    expect([await gold(), await gold('past')]).toEqual([9, 8]);
    await expectArt('past');
    await ok('DELETE', '/api/admin/worlds/w', { confirm: 'w' });
    expect([await listed('copy'), (await schemasIn(database)).length]).toEqual([[], 2]);
  });

  test('a simulation is followed from either server', async () => {
    const path = '/api/admin/worlds/past/simulation';
    await ok('POST', path, { script: "return rpg_get(1, 'gold')", runs: 2 });
    await expect
      .poll(async () => (await ok('GET', path)).report?.cases[0].results[0].mean, { timeout: 40_000 })
      .toBe(8);
    for (const { url } of servers) expect((await served.ok('GET', `${url}${path}/json`)).runs).toBe(2);
  });
});
