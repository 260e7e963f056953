import { execFile, execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { appendFileSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';

export const DATABASE_PASSWORD = 'open-sesame';
/** Debian keeps the server's programs here, off the PATH. */
const DEBIAN = '/usr/lib/postgresql';

function program(name: string) {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => Number(b) - Number(a)) : [];
  return versions.map((version) => join(DEBIAN, version, 'bin', name)).find(existsSync) ?? name;
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** A PostgreSQL server of its own, on loopback, in a folder that `remove` deletes. */
export async function startPostgres() {
  const folder = mkdtempSync(join(tmpdir(), 'drudge-postgres-'));
  const [data, passwordFile, port] = [join(folder, 'data'), join(folder, 'password'), await freePort()];
  writeFileSync(passwordFile, DATABASE_PASSWORD);
  // PostgreSQL refuses to run as root.
  const idOf = (flag: string) => Number(execFileSync('id', [flag, 'postgres']));
  const user = process.getuid?.() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : undefined;
  if (user) execFileSync('chown', ['-R', 'postgres', folder]);
  const run = (name: string, ...args: string[]) =>
    promisify(execFile)(program(name), ['-D', data, ...args], { ...user, cwd: folder });

  await run(
    'initdb',
    '-U',
    'postgres',
    '-A',
    'scram-sha-256',
    '--pwfile',
    passwordFile,
    '-E',
    'UTF8',
    '--locale=C',
    '-N',
  );
  const settings = [`port = ${port}`, "listen_addresses = '127.0.0.1'", "unix_socket_directories = ''"];
  appendFileSync(join(data, 'postgresql.conf'), `${[...settings, 'max_connections = 200'].join('\n')}\n`);
  const start = () => run('pg_ctl', 'start', '-w', '-l', join(folder, 'log'));
  /** `immediate` is as a crash. */
  const stop = (mode: 'fast' | 'immediate' = 'fast') => run('pg_ctl', 'stop', '-w', '-m', mode);
  await start();
  const url = `postgres://postgres:${DATABASE_PASSWORD}@127.0.0.1:${port}/postgres`;
  await query(url, `create role drudge login password '${DATABASE_PASSWORD}'`);
  return {
    url,
    start,
    stop,
    async remove() {
      await stop('immediate').catch(() => {});
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

export async function query(url: string, text: string, values?: unknown[]) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(text, values)).rows;
  } finally {
    await client.end();
  }
}

/** The URL of a new, empty database, whose owner is no superuser. `server` is the suite's own unless it is given. */
export async function newDatabase(server = process.env.DRUDGE_TEST_POSTGRES as string, options = '') {
  const name = `test_${randomBytes(6).toString('hex')}`;
  await query(server, `create database ${name} owner drudge ${options}`);
  return Object.assign(new URL(server), { username: 'drudge', pathname: name }).href;
}
