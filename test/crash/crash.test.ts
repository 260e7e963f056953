import { execFileSync, spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { WorldThread, worldOptions } from '@drudge/world';
import { connect } from 'drudge/client';
import { expect, onTestFinished, test, vi } from 'vitest';
import { makeCrowd } from '../support/crowd.js';
import { openEngine } from '../support/engine.js';
import { rulesetFile, tempFolder } from '../support/files.js';
import { startServer } from '../support/server-process.js';
import { failureOf } from '../support/worlds.js';
import { surviveKills } from './kills.js';

const DIARY = `
<actor>
  <attributes>
    <pages><class>array</class></pages>
    <count><class>figured</class><get>return rpg_get($object, 'pages').length</get></count>
    <view><class>figured</class><get>return [{ objects: [$object], stats: ['count'] }]</get></view>
  </attributes>
  <actions><write><action>rpg_call($object, 'write'); rpg_set_message('Written.')</action></write></actions>
  <methods><write><script>rpg_add_to($object, 'pages', 'x'.repeat(20000))</script></write></methods>
</actor>`;

test('kill -9 under clicks, timers and migrations loses nothing', { timeout: 300_000 }, async () => {
  expect((await surviveKills(tempFolder(), 7, Number(process.env.SEED ?? 1))).kills).toBe(7);
});

test('on a full disk the whole batch is refused, memory agrees with disk, and play resumes', async () => {
  const world = await openEngine({ ruleset: rulesetFile(DIARY), data: tempFolder() });
  onTestFinished(() => world.engine.close());
  const { player } = await world.ask('join', { account: 'a', name: 'Ann' });
  const click = (key) => ['act', { who: { account: 'a' }, click: { object: player, action: 'write', key } }];
  await world.batch(click('first'));
  const before = world.stored();
  // SQLite answers a file at this limit as it does a full disk. There is room for the first two clicks of the batch.
  const { connection } = world.engine.world.database;
  connection.file.pragma(`max_page_count = ${connection.file.pragma('page_count', { simple: true }) + 12}`);
  const queue = ['a', 'b', 'c', 'd'].map((key, index) => [index + 1, ...click(key)]);
  vi.spyOn(performance, 'now').mockReturnValue(performance.now());
  const { replies, trouble } = await world.engine.runBatch(queue).finally(() => vi.restoreAllMocks());
  expect([trouble, replies.map(([, { code }]) => code)]).toEqual([
    expect.stringMatching(/full/),
    Array(3).fill('unavailable'),
  ]);
  const page = await world.ask('page', { who: { account: 'a' } });
  expect([page.panels[0].stats[0].value, page.messages.length, world.stored()]).toEqual([1, 1, before]);
  expect((await world.batch(click('a')))[0].panels[0].stats[0].value).toBe(2);
});

test.skipIf(spawnSync('prlimit', ['--version']).error)(
  'while writes fail clicks are refused, and then go on by themselves',
  async () => {
    const data = tempFolder();
    const args = [rulesetFile(DIARY), '--data', data];
    const [token] = (await makeCrowd(data, 1)).tokens;
    let server = await startServer(args);
    onTestFinished(() => server.stop());
    const game = await connect({ url: server.url, token, world: 'w' });
    onTestFinished(() => game.close());
    const write = () => game.act(game.page.player, 'write');
    const limitFiles = (bytes) => execFileSync('prlimit', ['--pid', `${server.pid}`, `--fsize=${bytes}:unlimited`]);
    await write();
    limitFiles(Math.min(4096, statSync(join(data, 'worlds/w/world.db')).size));
    for (let tries = 0; tries < 3; tries++) expect((await failureOf(write())).code).toBe('unavailable');
    limitFiles('unlimited');
    await write();
    expect([game.page.panels[0].stats[0].value, game.page.messages.length]).toEqual([2, 2]);
    expect(server.output.stderr).toContain('world failed');
    game.close();
    await server.stop('SIGKILL');
    server = await startServer(args);
    const again = await connect({ url: server.url, token, world: 'w' });
    again.close();
    expect(again.page.panels[0].stats[0].value).toBe(2);
  },
);

test("a world's thread that dies starts again by itself, and its timers go on", async () => {
  const posts = vi.spyOn(Worker.prototype, 'postMessage');
  onTestFinished(() => posts.mockRestore());
  const rules = vi.fn();
  const world = await WorldThread.open(worldOptions({ ruleset: rulesetFile(DIARY), data: tempFolder() }), { rules });
  onTestFinished(() => world.close());
  await world.ask('eval', { script: "rpg_after(1, rpg_create('actor'), 'write')" });
  await posts.mock.contexts[0].terminate();
  await vi.waitFor(() => expect(rules).toHaveBeenCalledTimes(2), 30_000);
  await vi.waitFor(
    async () => expect(await world.ask('eval', { script: "return rpg_get(1, 'count')" })).toEqual({ result: 1 }),
    30_000,
  );
});
