import { truncateSync } from 'node:fs';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { sharedEngine } from '../fuzz/support.js';
import { run } from '../support/commands.js';
import { rulesetFile } from '../support/files.js';
import { BUY_ONE, sharedMarket } from '../support/market.js';
import { CLI } from '../support/server-process.js';
import { table } from './pages.js';

/** The first figure in a row of the page. */
function stated(header: string, what: string) {
  const [, most] = table('docs/limits.md', header).find(([name]) => name === what);
  return Number(/\d[\d,]*/.exec(most)[0].replaceAll(',', '')) * (most.endsWith('MB') ? 2 ** 20 : 1);
}

describe('a ruleset past a limit is refused, with little memory and time', () => {
  const nested = (depth) => rulesetFile('<a>'.repeat(depth) + '</a>'.repeat(depth));
  const lineage = (depth) =>
    rulesetFile(
      `<t0/>${Array.from({ length: depth }, (_, i) => `<t${i + 1}><parents><parent>t${i}</parent></parents></t${i + 1}>`).join('')}`,
    );
  const sized = (bytes) => {
    const file = rulesetFile('');
    truncateSync(file, bytes);
    return file;
  };

  test.each([
    ['one XML file', (most) => sized(most * 100), (most) => `limit of ${most / 2 ** 20} MB`],
    ['elements inside each other', (most) => nested(most * 10_000), (most) => `more than ${most} deep`],
    ['inheritance', (most) => lineage(most * 5), (most) => `${most}`],
  ])('%s', async (what, make, wanted) => {
    const most = stated('In a ruleset', what);
    const args = ['--max-old-space-size=200', CLI, 'eval', make(most), 'return 1'];
    const { code, stderr } = await run(process.execPath, args, { timeout: 50_000 });
    expect([code, stderr]).toEqual([1, expect.stringContaining(wanted(most))]);
  });
});

describe('a script may reach a limit, and not pass it', () => {
  const world = sharedEngine(() => 'test/fuzz/maps.xml');
  const cell = '{ x: 1, y: 1 }';

  test.each([
    ['a `text` value', (n) => `rpg_set(2, 'name', 'x'.repeat(${n}))`],
    ['a message', (n) => `rpg_set_message('x'.repeat(${n}))`],
    ["a sprite's or sound's path", (n) => `rpg_set_message({ sprite: '.png'.padStart(${n}, 'x') })`],
    [
      'an item of an array or map',
      (n) => `let a = 0; for (let i = 0; i < ${n}; i++) a = [a]; rpg_add_to(2, 'notes', a)`,
    ],
    ['one `rpg_roll`', (n) => `rpg_roll('${n}d6')`],
    ["a timer's delay", (n) => `rpg_after(${n}, 2, 'wait')`],
    ["a line's length, and `rpg_at`'s steps", (n) => `rpg_line(1, 2, 3, ${n})`],
    ["a line's length, and `rpg_at`'s steps", (n) => `rpg_at(1, 2, ${n})`],
    ['an animation', (n) => `rpg_animate(1, { cells: Array(${n}).fill(${cell}) })`],
  ])('%s', async (what, script) => {
    const most = stated('In a script', what);
    expect(await world.eval(script(most))).toEqual({});
    for (const past of [most + 1, most * 10])
      expect((await world.eval(script(past))).failure).toMatchObject({
        code: 'script_error',
        message: expect.stringContaining(`${most}`),
      });
  });
});

describe('a request may reach a limit, and not pass it', () => {
  // The server is started with this process's environment.
  beforeAll(() => {
    vi.stubEnv('NODE_OPTIONS', '--max-old-space-size=200');
    return () => vi.unstubAllEnvs();
  });
  const market = sharedMarket(['--no-rate-limit', '--memory-mb', '32']);
  const click = async (body) => (await market.player()).click(body);
  const upload = (bytes) => {
    const body = new FormData();
    body.append('file', new Blob(['<svg xmlns="http://www.w3.org/2000/svg"></svg>'.padEnd(bytes)]), 'a.svg');
    const headers = { authorization: `Bearer ${market.admin}` };
    return fetch(`${market.url}/api/admin/worlds/market/assets/sprite`, { method: 'POST', headers, body });
  };

  test.each([
    ["a request's body, or a WebSocket frame", (n) => click(JSON.stringify(BUY_ONE).padEnd(n)), 413],
    ["a click's `key`", (n) => click({ ...BUY_ONE, key: 'k'.repeat(n) }), 400],
    ["an account's name", (n) => market.register('n'.repeat(n)), 400],
    ['a password', (n) => market.register(`Long ${n}`, 'p'.repeat(n)), 400],
    ['a sprite or sound that an admin uploads', upload, 400],
    [
      'objects in one admin request',
      (limit) =>
        market.call('POST', '/api/admin/worlds/market/objects/search', { token: market.admin, body: { limit } }),
      400,
    ],
  ])('%s', async (what, send, status) => {
    const most = stated('On the server', what);
    expect((await send(most)).status).toBeLessThan(300);
    expect((await send(most + 1)).status).toBe(status);
  });
});
