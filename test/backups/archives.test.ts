import { readdirSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { restore } from '@drudge/authoring/backups/restore';
import { finishSwap, swapIn } from '@drudge/store/swap';
import { create, extract } from 'tar';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { PASSWORD, sharedAdmin } from '../support/admin.js';
import { drudge, outputOf } from '../support/commands.js';
import { tempFolder } from '../support/files.js';
import { CLI, startServer } from '../support/server-process.js';
import { rules, SVG, succeed, tablesOf, withDatabase } from './support.js';

const header = '<ruleset><uses>../common</uses></ruleset>';
const served = sharedAdmin({
  'w.xml': rules({ header }),
  'art/coin.svg': SVG,
  '../common/tools.xml': '<functions><answer><script>return 42</script></answer></functions>',
});
const BACKUPS = '/api/admin/backups';
const formOf = (content, name) => {
  const form = new FormData();
  form.append('file', new Blob([content]), name);
  return form;
};
let [archive, upload] = ['', ''];
let ann;
const paid = { before: 0, after: 0 };

beforeAll(async () => {
  ann = await served.player('Ann');
  upload = (await served.ok('POST', 'assets/sprite', formOf(SVG, 'a.svg'))).path;
  archive = join(served.folder, 'monday.tar.gz');
  const work = async () => (await ann.click({ object: ann.id, action: 'work' })).status === 200 && paid.after++;
  await work();
  paid.before = paid.after;
  let done = false;
  const backup = succeed('backup', archive, '--data', served.data).finally(() => (done = true));
  while (!done) await work();
  await backup;
});

describe('from the command line', () => {
  test('a backup taken under play is all that a new server needs', async () => {
    const data = join(tempFolder(), 'data');
    expect(await succeed('restore', archive, '--data', data)).toContain('the accounts and 1 world (w)');
    expect([archive, data].map((path) => statSync(path).mode & 0o777)).toEqual([0o600, 0o700]);
    expect(readdirSync(data).sort()).toEqual(['accounts.db', 'worlds']);
    // An empty ruleset of the world's name stands in for files that have since changed.
    const server = await startServer([join(tempFolder({ 'w.xml': '<actor/>' }), 'w.xml'), '--data', data]);
    onTestFinished(() => server.stop());
    const { token } = await served.ok('POST', `${server.url}/api/sessions`, { name: 'Root', password: PASSWORD }, '');
    const script = `return [answer(), rpg_get(${ann.id}, 'gold')]`;
    const { result } = await served.ok('POST', `${server.url}/api/worlds/w/eval`, { script }, token);
    expect(result[0]).toBe(42);
    expect(result[1]).toBeGreaterThanOrEqual(paid.before);
    expect(result[1]).toBeLessThanOrEqual(paid.after);
    expect(server.output.stderr).toContain('restored rules run');
    for (const path of [upload, 'art/coin.svg'])
      expect(await (await fetch(`${server.url}/api/worlds/w/assets/${path}`)).text()).toBe(SVG);
    expect(await succeed('verify', '--data', data)).toBe('accounts.db: sound\nworlds/w/world.db: sound, 2 objects\n');
  });

  test('replay starts from an archive', async () => {
    expect(await succeed('replay', 'w', '--from', archive, '--data', served.data)).toContain('ends in the same state');
  });

  test('a world that has been moved twice still replays', async () => {
    const [once, twice] = [tempFolder(), tempFolder()];
    await succeed('eval', served.ruleset, '1', '--data', once);
    await restore({ from: once, data: twice });
    await succeed('eval', served.ruleset, '1', '--data', twice);
    await restore({ from: twice, data: once, replace: true });
    expect(await succeed('replay', 'w', '--data', once)).toContain('ends in the same state');
  });

  test('nothing is overwritten: not a file, not a folder in use, and not old data', async () => {
    expect((await drudge(['backup', archive, '--data', served.data])).stderr).toContain('is already there');
    expect((await drudge(['restore', archive, '--data', served.data, '--replace'])).stderr).toContain('is in use');
    const data = tempFolder();
    await restore({ from: archive, data });
    withDatabase(data, (db) => db.exec("update objects set data = json_set(data, '$.gold', 77) where id = 1"));
    const newer = tablesOf(data);
    await expect(restore({ from: archive, data })).rejects.toThrow('--replace');
    await expect(restore({ from: archive, data, world: 'w' })).rejects.toThrow('--as');
    await expect(restore({ from: archive, data, as: '../x' })).rejects.toThrow("cannot be a world's name");
    const { replaced } = await restore({ from: archive, data, replace: true });
    expect(tablesOf(data)).not.toEqual(newer);
    await restore({ from: replaced, data, replace: true });
    expect(tablesOf(data)).toEqual(newer);
  });

  function repacked(change, options = {}) {
    const [cwd, file] = [tempFolder(), join(tempFolder(), 'odd.tgz')];
    extract({ file: archive, cwd, sync: true });
    const more = change(cwd);
    const paths = ['backup.json', 'accounts.db', 'worlds', ...(Array.isArray(more) ? more : [])];
    create({ file, cwd, sync: true, gzip: true, ...options }, paths);
    return file;
  }
  const altered = (change) => join(tempFolder({ odd: change(readFileSync(archive)) }), 'odd');
  const withSql = (sql) => repacked((cwd) => withDatabase(cwd, (db) => void db.exec(sql)));

  test.each([
    ['a link', () => repacked((cwd) => symlinkSync(tempFolder(), join(cwd, 'worlds/w/rules'))), 'is a link'],
    [
      'a path that climbs',
      () => repacked(() => ['worlds/../worlds/w/world.json'], { preservePaths: true }),
      'has no place',
    ],
    ['an absolute path', () => repacked((cwd) => [join(cwd, 'accounts.db')], { preservePaths: true }), 'has no place'],
    ['a world missing', () => repacked((cwd) => rmSync(join(cwd, 'worlds/w/world.db'))), 'cannot restore the world'],
    [
      'rules kept elsewhere',
      () => withSql("update rules set units = json_set(units, '$[0].folder', '../x')"),
      'not a place for rules',
    ],
    ['a newer format', () => withSql('pragma user_version = 99'), 'upgrade Drudge'],
    ['its end cut off', () => altered((bytes) => bytes.subarray(0, -4)), 'cannot unpack'],
    ['a changed byte', () => altered((bytes) => bytes.with(-200, ~bytes.at(-200))), 'cannot unpack'],
  ])('an archive with %s is refused, and leaves nothing', async (_what, make, message) => {
    const parent = tempFolder();
    await expect(restore({ from: make(), data: join(parent, 'data') })).rejects.toThrow(message);
    expect(readdirSync(parent)).toEqual([]);
  });

  test('what an archive says is still to be written or deleted cannot reach outside it', async () => {
    const data = tempFolder();
    await restore({ from: withSql(`insert into file_writes values ('${join(data, 'x.xml')}', 'x', null)`), data });
    expect(withDatabase(data, (db) => db.prepare('select * from file_writes').all())).toEqual([]);
    const settings = JSON.stringify({ departed: ['..', 'a-1'], game: '../x', ruleset: '../../x' });
    await restore({
      from: repacked((cwd) => writeFileSync(join(cwd, 'worlds/w/world.json'), settings)),
      data,
      replace: true,
    });
    expect(JSON.parse(readFileSync(join(data, 'worlds/w/world.json'), 'utf8'))).toEqual({
      departed: ['a-1'],
      ruleset: 'restored/w',
    });
  });

  test('a restore that stops between its renames is finished later', () => {
    const data = tempFolder({ a: 'old a', 'sub/b': 'old b', 'new/a': 'new a', 'new/sub/b': 'new b', 'aside/sub': '' });
    expect(() => swapIn(data, ['a', 'sub/b'], 'new', 'aside')).toThrow('cannot finish the restore');
    rmSync(join(data, 'aside/sub'));
    finishSwap(data);
    const texts = ['a', 'sub/b', 'aside/a', 'aside/sub/b'].map((path) => readFileSync(join(data, path), 'utf8'));
    expect(texts).toEqual(['new a', 'new b', 'old a', 'old b']);
  });

  test('the example of backups.md prints what it says', async () => {
    const [cwd, bin] = [tempFolder(), tempFolder()];
    symlinkSync(CLI, join(bin, 'drudge'));
    const [, example] = /```sh\n(.*?)```/s.exec(
      readFileSync(new URL('../../docs/backups.md', import.meta.url), 'utf8'),
    );
    const env = { ...process.env, PATH: bin + delimiter + process.env.PATH };
    expect(await outputOf('bash', ['-ec', example], { cwd, env })).toBe(example.replace(/^.* # /gm, ''));
  });
});

describe('from the admin', () => {
  const gold = (world = 'w') => served.eval("return rpg_get(1, 'gold')", world);
  const latest = async (kind) => (await served.ok('GET', BACKUPS)).find((entry) => entry.kind === kind).path;
  const rulesFolder = async () => (await served.ok('GET', 'status')).ruleset;

  test('a backup is made, downloaded, uploaded and restored, and the restore taken back', async () => {
    await served.eval("rpg_set(1, 'gold', 5)");
    const made = await served.ok('POST', BACKUPS);
    const headers = { authorization: `Bearer ${served.token}` };
    const bytes = await (await fetch(`${served.url}${BACKUPS}/file?path=${made.path}`, { headers })).arrayBuffer();
    const { path } = await served.ok('POST', `${BACKUPS}/upload`, formOf(bytes, 'mine.tar.gz'));
    await served.eval("rpg_set(1, 'gold', 6)");
    expect((await served.call('POST', `${BACKUPS}/restore`, { path, world: 'w' })).status).toBe(409);
    expect(await gold()).toBe(6);
    await served.ok('POST', `${BACKUPS}/restore`, { path, world: 'w', confirm: 'w' });
    expect([await gold(), await rulesFolder()]).toEqual([5, served.ruleset]);
    expect((await ann.page()).player).toBe(ann.id);
    await served.ok('POST', `${BACKUPS}/restore`, { path: await latest('replaced'), world: 'w', confirm: 'w' });
    expect(await gold()).toBe(6);
  });

  test('only what is listed can be named, and only a backup uploaded', async () => {
    for (const path of ['accounts.db', 'backups/../accounts.db']) {
      expect((await served.call('GET', `${BACKUPS}/file?path=${path}`)).status).toBe(404);
      expect((await served.call('DELETE', BACKUPS, { path })).status).toBe(404);
    }
    const before = readdirSync(join(served.data, 'backups'));
    const { status, body } = await served.call('POST', `${BACKUPS}/upload`, formOf('<actor/>', 'w.xml'));
    expect([status, body.message]).toEqual([400, expect.stringMatching(/^w.xml:1: this is not an export/)]);
    expect(readdirSync(join(served.data, 'backups'))).toEqual(before);
  });

  test('an export becomes a second world, and a change that converted values is taken back, both for good', async () => {
    const { path } = await served.ok('POST', 'export');
    await served.ok('POST', `${BACKUPS}/restore`, { path, world: 'w', as: 'twin' });
    writeFileSync(join(served.ruleset, 'w.xml'), rules({ header, gold: 'text' }));
    await expect.poll(gold, { timeout: 20_000 }).toBe('6');
    await served.ok('POST', `${BACKUPS}/restore`, { path: await latest('copy'), world: 'w', confirm: 'w' });
    expect(await gold()).toBe(6);
    await served.server.stop();
    await served.start();
    expect([await gold(), await gold('twin')]).toEqual([6, 6]);
    expect(await rulesFolder()).toBe(join(served.data, 'worlds/w/restored/w'));
    expect(readFileSync(join(await rulesFolder(), 'w.xml.unapplied'), 'utf8')).toBe(rules({ header, gold: 'text' }));
  });

  test("a deleted account's character goes when a closed world opens, and the account can be brought back", async () => {
    await served.ok('POST', 'close');
    await served.ok('DELETE', '/api/account', { password: PASSWORD }, ann.token);
    await served.ok('POST', 'open');
    for (const world of ['w', 'twin']) expect(await served.eval("return rpg_find('actor')", world)).toEqual([1]);
    expect(readFileSync(join(served.data, 'worlds/w/world.json'), 'utf8')).not.toContain('departed');
    expect(await served.ok('POST', `${BACKUPS}/accounts`, { path: await latest('archive') })).toEqual({
      added: 1,
      clashed: 0,
    });
    expect((await served.signIn('Ann')).status).toBe(200);
  });
});
