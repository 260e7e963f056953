import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { outputOf } from '../support/commands.js';
import { startServer } from '../support/server-process.js';

const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url));
const INSTALL_MS = 30 * 60_000;
const scratch = mkdtempSync(join(tmpdir(), 'drudge-package-'));
const clone = join(scratch, 'clone');
const manifestOf = (folder: string) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

// The checkout's own tools must not stand in for any that a fresh machine lacks.
const PATH = process.env.PATH.split(delimiter).filter((folder) => !folder.includes('node_modules'));
const env = { ...process.env, PATH: PATH.join(delimiter), NODE_ENV: undefined, NODE_PATH: undefined };

/** better-sqlite3's install script takes a build from this folder before it downloads or compiles one. */
async function offerCompiledSqlite() {
  const source = join(CHECKOUT, 'node_modules/better-sqlite3');
  const { versions, platform, arch } = process;
  const name = `better-sqlite3-v${manifestOf(source).version}-node-v${versions.modules}-${platform}-${arch}.tar.gz`;
  await outputOf('tar', ['-czf', join(scratch, name), '-C', source, 'build/Release/better_sqlite3.node']);
  env.npm_config_better_sqlite3_local_prebuilds = scratch;
}

let packed: { filename: string; files: { path: string }[] };

beforeAll(async () => {
  if (import.meta.env.MODE !== 'full') await offerCompiledSqlite();
  await outputOf('git', ['clone', '--quiet', CHECKOUT, clone]);
  [packed] = JSON.parse(await outputOf('npm', ['pack', '--json'], { cwd: clone, env }));
}, INSTALL_MS);

afterAll(() => rmSync(scratch, { recursive: true, force: true }), INSTALL_MS);

test('the tarball holds the build, the rulesets and the docs, and no sources or tests', () => {
  const tops = new Set(packed.files.map(({ path }) => path.split('/')[0]));
  expect([...tops].filter((top) => !/\.md$|^LICENSE/.test(top)).sort()).toEqual([
    'dist',
    'docs',
    'package.json',
    'rulesets',
    'templates',
  ]);
});

test('npm start serves from the packed clone, stops with npm, and leaves it clean', {
  timeout: INSTALL_MS,
}, async () => {
  const { url, stop } = await startServer([], ['npm', 'start', '--silent', '--'], { cwd: clone, env }, []);
  onTestFinished(() => stop());
  expect((await fetch(`${url}/play/drudge`)).status).toBe(200);
  // This signals npm alone, and waits for all that share its output.
  await stop();
  expect(readdirSync(join(clone, 'drudge-data/worlds/drudge')).sort()).toEqual(['lock', 'world.db']);
  expect(await outputOf('git', ['status', '--porcelain'], { cwd: clone })).toBe('');
});

describe.each([
  ['tarball', () => join(clone, packed.filename)],
  ['git', () => `git+${pathToFileURL(clone)}`],
])('installed from %s', (source, specifier) => {
  const cwd = join(scratch, source);
  const command = join(cwd, 'node_modules/.bin/drudge');
  const runModule = (code: string) => outputOf(process.execPath, ['--input-type=module', '-e', code], { cwd, env });

  beforeAll(async () => {
    mkdirSync(cwd);
    writeFileSync(join(cwd, 'package.json'), JSON.stringify({ private: true, type: 'module' }));
    await outputOf('npm', ['install', '--prefer-offline', specifier()], { cwd, env });
  }, INSTALL_MS);

  test('the command makes a game, and checks bundled rulesets', async () => {
    expect(await outputOf(command, ['--version'], { cwd, env })).toBe(`${manifestOf(clone).version}\n`);
    await outputOf(command, ['new', 'town'], { cwd, env });
    for (const name of ['town', 'depths', 'lib/shops'])
      expect(await outputOf(command, ['check', name], { cwd, env })).toBe('No problems.\n');
  });

  test('the library opens a bundled ruleset', async () => {
    const printed = await runModule(`
      import { openWorld } from 'drudge';
      const world = await openWorld({ ruleset: 'drudge', data: 'library-data' });
      console.log(await world.eval("return rpg_get(" + await world.join('Ann') + ", 'name')"));
      await world.close();`);
    expect(printed).toBe('Ann\n');
  });

  test('the server gives the built pages, and the client plays on it', async () => {
    const { url, stop } = await startServer([], [command], { cwd, env });
    onTestFinished(() => stop());
    const html = await (await fetch(`${url}/play/drudge`)).text();
    const script = await fetch(new URL(/<script[^>]* src="([^"]+)"/.exec(html)[1], url));
    expect([script.status, script.headers.get('content-type')]).toEqual([200, expect.stringContaining('javascript')]);
    const printed = await runModule(`
      import { Api, connect } from 'drudge/client';
      const url = '${url}';
      const game = await connect({ url, world: 'drudge', token: await new Api({ url }).register('Ann', 'long enough') });
      console.log(game.status, game.page.panels.length > 0);
      game.close();`);
    expect(printed).toBe('live true\n');
  });

  test('strict TypeScript compiles against its declarations, with no other types installed', async () => {
    const compilerOptions = { strict: true, module: 'nodenext', lib: ['es2022'], types: [], noEmit: true };
    writeFileSync(join(cwd, 'tsconfig.json'), JSON.stringify({ compilerOptions, files: ['use.ts'] }));
    writeFileSync(
      join(cwd, 'use.ts'),
      `import { checkRuleset, DrudgeError, openWorld, type Page, type Problem } from 'drudge';
      import { Api, connect, type Game } from 'drudge/client';
      const world = await openWorld({ ruleset: 'drudge', seed: 1 });
      const game: Game = await connect({ url: '', world: '', token: await new Api({ url: '' }).signIn('', '') });
      export const pages: Page[] = [game.page, await world.page(await world.join('Ann'))];
      export const problems: Problem[] = await checkRuleset('drudge');
      export const isRefusal = (error: unknown) => error instanceof DrudgeError && error.code === 'refused';
      // @ts-expect-error An object is an id.
      await game.act('lamp', 'take');
      // @ts-expect-error A page has no such part.
      (await world.page(1)).nothing;`,
    );
    const tsc = join(CHECKOUT, 'node_modules/typescript/bin/tsc');
    expect(await outputOf(process.execPath, [tsc], { cwd, env })).toBe('');
  });
});
