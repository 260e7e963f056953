// Builds `dist`. Each part is built again only when its sources have changed. Name parts to build only those.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, posix, relative, sep } from 'node:path';
import { type BuildOptions, build } from 'esbuild';

interface Part {
  readonly sources: readonly string[];
  make(): Promise<void>;
}

const STAMPS = 'dist/.built';
const ENGINE = readdirSync('packages')
  .filter((name) => name !== 'play-ui')
  .map((name) => `packages/${name}/src`);
const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

function filesUnder(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (entry.name === 'node_modules') return [];
    return entry.isDirectory() ? filesUnder(join(folder, entry.name)) : join(folder, entry.name);
  });
}

/** Each `NAME-thread.ts` in these becomes `dist/NAME-thread.js`. */
const THREADS = ['packages/authoring/src', 'packages/store/src']
  .flatMap(filesUnder)
  .filter((file) => file.endsWith('-thread.ts'));

async function makeEngine(): Promise<void> {
  rmSync('dist/chunks', { recursive: true, force: true });
  const shared: BuildOptions = { bundle: true, format: 'esm', target: 'es2023', outdir: 'dist', logLevel: 'warning' };
  await Promise.all([
    build({
      ...shared,
      entryPoints: { kernel: 'packages/kernel/src/main.ts' },
      format: 'iife',
      globalName: 'kernel',
      minifySyntax: true,
    }),
    build({ ...shared, entryPoints: { 'client-browser': 'packages/client/src/index.ts' } }),
    build({
      ...shared,
      platform: 'node',
      external: Object.keys(dependencies),
      splitting: true,
      chunkNames: 'chunks/[name]-[hash]',
      entryPoints: {
        cli: 'packages/cli/src/main.ts',
        index: 'packages/authoring/src/library.ts',
        client: 'packages/client/src/node.ts',
        worker: 'packages/world/src/thread/worker.ts',
        ...Object.fromEntries(THREADS.map((file) => [basename(file, '.ts'), file])),
      },
    }),
  ]);
  chmodSync('dist/cli.js', 0o755);
}

async function makeTypes(): Promise<void> {
  rmSync('dist/types', { recursive: true, force: true });
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '--project', 'scripts/tsconfig.types.json'], {
    stdio: 'inherit',
  });
  // The workspace's names for its members mean nothing once it is installed.
  for (const file of filesUnder('dist/types')) {
    const toRoot = relative(dirname(file), 'dist/types').replaceAll(sep, '/');
    const toMember = (_: string, member: string, module = '/index'): string =>
      `'${posix.join(toRoot, member, 'src', module)}.js'`;
    writeFileSync(file, readFileSync(file, 'utf8').replace(/['"]@drudge\/([\w-]+)(\/[\w/-]+)?['"]/g, toMember));
  }
}

function pages(folder: string, name: string, members: readonly string[]): Part {
  return {
    sources: [folder, ...members],
    async make() {
      const vite = await import('vite');
      await vite.build({
        root: folder,
        logLevel: 'warn',
        build: { outDir: join(process.cwd(), 'dist', name), emptyOutDir: true },
      });
    },
  };
}

const PARTS: Readonly<Record<string, Part>> = {
  engine: { sources: ENGINE, make: makeEngine },
  quickjs: { sources: [], make: async () => (await import('./quickjs.js')).makeQuickjs() },
  types: { sources: ENGINE, make: makeTypes },
  'play-ui': pages(
    'packages/play-ui',
    'play-ui',
    ['classes', 'client', 'protocol'].map((name) => `packages/${name}/src`),
  ),
  'admin-ui': pages('admin-ui', 'admin-ui', [...ENGINE, 'packages/play-ui/src/art']),
};

const named = process.argv.slice(2);
mkdirSync(STAMPS, { recursive: true });
for (const [name, { sources, make }] of Object.entries(PARTS)) {
  if (named.length > 0 && !named.includes(name)) continue;
  const hash = createHash('sha256');
  for (const file of ['package.json', 'scripts/build.ts', 'scripts/quickjs.ts', ...sources.flatMap(filesUnder)])
    hash.update(file).update(readFileSync(file));
  const [stamp, digest] = [join(STAMPS, name), hash.digest('hex')];
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) continue;
  rmSync(stamp, { force: true });
  await make();
  writeFileSync(stamp, digest);
}
