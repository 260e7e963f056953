// Takes a fresh clone to a built one, doing only what is not done yet. It is JavaScript because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
// An install runs this script again, as the package's `prepare`.
if (process.env.DRUDGE_SETTING_UP) process.exit(0);

const forPackage = process.argv.includes('--for-package');
const { packageManager } = JSON.parse(readFileSync('package.json', 'utf8'));

/** Output goes to standard error, since `npm pack` prints its result on standard output. */
function run(command) {
  // `npm pack --dry-run` and `npm install --global` would otherwise pass those flags on to npx.
  const env = { ...process.env, DRUDGE_SETTING_UP: '1', npm_config_dry_run: 'false', npm_config_global: 'false' };
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2], env });
  if (status !== 0) process.exit(status ?? 1);
}

function isInstalled() {
  // With no such folder, npm did the install, as it does for a dependency on a git repository.
  if (!existsSync('node_modules/.pnpm')) return existsSync('node_modules/esbuild');
  // pnpm writes this last, so an install that was cut short has none.
  const installedLock = 'node_modules/.pnpm/lock.yaml';
  return existsSync(installedLock) && readFileSync(installedLock, 'utf8') === readFileSync('pnpm-lock.yaml', 'utf8');
}

function hasSqlite() {
  try {
    return Boolean(new (createRequire(import.meta.url)('better-sqlite3'))(':memory:').close());
  } catch {
    return false;
  }
}

if (!isInstalled())
  run(
    `npx --yes ${packageManager} install --frozen-lockfile --ignore-scripts --prod=false --config.confirmModulesPurge=false`,
  );
if (!forPackage && !hasSqlite()) {
  console.error('Setting up SQLite. Where no ready build can be downloaded, this takes a few minutes.');
  run(`npx --yes ${packageManager} rebuild better-sqlite3`);
}
run(`"${process.execPath}" --import tsx scripts/build.ts`);
