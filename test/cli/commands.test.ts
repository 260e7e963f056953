import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { drudge } from '../support/commands.js';
import { rulesetFile, tempFolder } from '../support/files.js';
import { MARKET, PASSWORD, STALL, sharedMarket } from '../support/market.js';
import { startServer } from '../support/server-process.js';

const BROKEN = `<types>
  <lamp><parents><parent>ghost</parent></parents></lamp>
  <bag><attributes><size><class>nubmer</class></size></attributes></bag>
  <box><attribtes/></box>
</types>`;

function expectOneLine({ code, stdout, stderr }, cause: RegExp) {
  expect(stderr).toMatch(cause);
  expect([code, stdout, stderr.trimEnd().split('\n').length]).toEqual([1, '', 1]);
}

test.each(['', 'serve', 'check', 'eval', 'user', 'user add', 'user passwd'])('drudge %s --help', async (command) => {
  const { code, stdout } = await drudge(`${command} --help`.trim().split(' '));
  expect([code, stdout]).toEqual([0, expect.stringContaining(`Usage: drudge ${command}`)]);
});

test.each([
  [['check'], /missing required argument 'ruleset'/],
  [['check', 'no-such-ruleset', '--json'], /there is no file, folder or bundled ruleset "no-such-ruleset"/],
  [['serve', '--port', '70000'], /--port.*0 to 65535/],
  [['serve', MARKET, '--port', '0', '--trust-proxy', 'yes'], /--trust-proxy/],
  [['serve', 'no-such-ruleset', '--host', ''], /--host/],
  [['serve', MARKET, '--port', '0', '--data', ''], /--data/],
  [['serve', MARKET, MARKET, '--port', '0'], /both be the world "market"/],
  [['eval', MARKET, '', '--seed', 'abc'], /--seed.*whole number/],
  [['eval', MARKET, '', '--memory-mb', '1'], /from 32 to 2000/],
  [['eval', MARKET, 'rpg_refuse("No.")'], /refused: No\./],
])('%j fails with one line', async (args, cause) => {
  expectOneLine(await drudge(args, { cwd: tempFolder() }), cause);
});

describe('a ruleset with problems', () => {
  const PROBLEMS = [
    /^w\.xml:2:\d+: error: .*ghost/m,
    /^w\.xml:3:\d+: error: .*nubmer/m,
    /^w\.xml:4:\d+: error: .*attribtes/m,
  ];

  test.each([
    [['check', 'w.xml'], 'stdout'],
    [['eval', 'w.xml', ''], 'stderr'],
    [['serve', 'w.xml', '--port', '0'], 'stderr'],
  ])('%j lists them all, with no stack trace', async (args, stream) => {
    const result = await drudge(args, { cwd: tempFolder({ 'w.xml': BROKEN }) });
    expect(result.code).toBe(1);
    for (const problem of PROBLEMS) expect(result[stream]).toMatch(problem);
    expect(result.stdout + result.stderr).not.toMatch(/^\s+at /m);
  });

  test('check --json gives the place of broken XML', async () => {
    const { code, stdout } = await drudge(['check', 'w.xml', '--json'], {
      cwd: tempFolder({ 'w.xml': '<types>\n<lamp></lump>\n</types>' }),
    });
    expect([code, JSON.parse(stdout)]).toEqual([
      1,
      [{ severity: 'error', file: 'w.xml', line: 2, column: expect.any(Number), message: expect.any(String) }],
    ]);
  });

  test('warnings alone leave check at 0', async () => {
    const figured = '<name><class>figured</class><default>1</default><get>return 1;</get></name>';
    const { code, stdout } = await drudge(['check', rulesetFile(`<lamp><attributes>${figured}</attributes></lamp>`)]);
    expect([code, stdout]).toEqual([
      0,
      expect.stringMatching(/warning: .*\n> 1 \| <lamp>.*\n +\| +\^\n\n0 errors, 1 warning\.\n$/),
    ]);
  });
});

test('check passes a sound ruleset', async () => {
  expect(await drudge(['check', MARKET])).toEqual({ code: 0, stdout: 'No problems.\n', stderr: '' });
  expect(await drudge(['check', MARKET, '--json'])).toEqual({ code: 0, stdout: '[]\n', stderr: '' });
});

describe('eval', () => {
  const printed = async (args: string[], options = {}) => (await drudge(['eval', MARKET, ...args], options)).stdout;

  test('prints JSON, reads - from standard input, and writes no file', async () => {
    const cwd = tempFolder();
    expect(await printed(['-'], { cwd, input: 'return { é: [1] }' })).toBe('{"é":[1]}\n');
    expect(await printed([''], { cwd })).toBe('null\n');
    expect(readdirSync(cwd)).toEqual([]);
  });

  test('prints a long result whole', async () => {
    expect(JSON.parse(await printed(['return "x".repeat(2e6)']))).toHaveLength(2e6);
  });

  test('--seed repeats rolls', async () => {
    const [first, again, other] = await Promise.all(
      ['1', '1', '2'].map((seed) => printed(['return rpg_random(1, 1e9)', '--seed', seed])),
    );
    expect([again === first, other === first]).toEqual([true, false]);
  });

  test('--data keeps what succeeds, and nothing of what fails', async () => {
    const data = ['--data', tempFolder()];
    await printed([`rpg_set(${STALL}, 'price', 7)`, ...data]);
    const failed = await drudge(['eval', MARKET, `rpg_set(${STALL}, 'price', 8);\nnull.x`, ...data]);
    expect(failed).toEqual({
      code: 1,
      stdout: '',
      stderr: expect.stringMatching(/^drudge: .*null.*\n +at .*:2:\d+\)\n$/),
    });
    expect(await printed([`return rpg_get(${STALL}, 'price')`, ...data])).toBe('7\n');
  });

  test('a budget can be changed', async () => {
    const script = "rpg_create('item', {}); rpg_create('item', {})";
    const { code, stderr } = await drudge(['eval', MARKET, script, '--eval-objects', '1']);
    expect([code, stderr]).toEqual([1, expect.stringContaining('object')]);
  });
});

test.each([
  ['serve', MARKET, '--port', '0'],
  ['eval', MARKET, ''],
  ['user', 'add', 'Ann'],
])('%s says what to do about a data folder that cannot be written', async (...args) => {
  const data = join(tempFolder({ file: '' }), 'file', 'data');
  expectOneLine(await drudge([...args, '--data', data], { input: PASSWORD }), /cannot write to .*--data/);
});

test('serve prints the address of each world, and keeps them in ./drudge-data', async () => {
  const cwd = tempFolder({ 'my world.xml': '<types/>' });
  const server = await startServer([MARKET, 'my world.xml'], undefined, { cwd });
  onTestFinished(() => server.stop());
  expect(server.output.stdout).toMatch(/http:\/\/127\.0\.0\.1:\d+\/play\/market\n.*\/play\/my%20world\n/);
  expect(readdirSync(join(cwd, 'drudge-data/worlds')).sort()).toEqual(['market', 'my world']);
  expect(await server.stop('SIGINT')).toBe(0);
});

describe('beside a running server', () => {
  const market = sharedMarket();
  const user = (args: string[], input: string) => drudge(['user', ...args, '--data', market.data], { input });

  test('its port is in use', async () => {
    const args = ['serve', MARKET, '--data', tempFolder(), '--port', market.server.port];
    expectOneLine(await drudge(args), /port \d+ is in use.*--port/);
  });

  test('its world is refused to eval, and to a second server', async () => {
    const data = ['--data', market.data];
    expectOneLine(await drudge(['eval', MARKET, `rpg_set(${STALL}, 'price', 0)`, ...data]), /in use.*market\/eval/);
    expectOneLine(await drudge(['serve', MARKET, '--port', '0', ...data]), /in use/);
    expect(await market.eval(`return rpg_get(${STALL}, 'price')`)).toBe(3);
  });

  test('user add makes a player, from the first line of its input', async () => {
    expect((await user(['add', 'Dee'], ' with spaces \r\nmore\n')).stdout).toBe('Made the player Dee.\n');
    const { token } = (await market.signIn('dee', ' with spaces ')).body;
    expect((await market.call('GET', 'faults', { token })).status).toBe(403);
  });

  test('user add refuses a taken name before it wants a password, and an empty password', async () => {
    expectOneLine(await user(['add', 'ROOT'], ''), /taken/);
    expectOneLine(await user(['add', 'Eli'], ''), /8 to 200/);
  });

  test('user passwd resets the password, and ends sessions and sockets', async () => {
    const { name, token, socket } = await market.player();
    const { closed } = await socket();
    expect((await user(['passwd', name], 'a new one\n')).code).toBe(0);
    expect((await market.call('GET', 'page', { token })).status).toBe(401);
    expect(await closed).toBe(4401);
    expect((await market.signIn(name, 'a new one')).status).toBe(200);
    expectOneLine(await user(['passwd', 'Nobody'], PASSWORD), /no account "Nobody"/);
  });
});

test('user passwd does not make a data folder that was mistyped', async () => {
  const data = join(tempFolder(), 'mistyped');
  expectOneLine(await drudge(['user', 'passwd', 'Ann', '--data', data], { input: PASSWORD }), /no data folder/);
  expect(existsSync(data)).toBe(false);
});
