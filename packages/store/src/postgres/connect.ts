import { DrudgeError, messageOf } from '@drudge/protocol';
import { Kysely, PostgresDialect, type PostgresPoolClient } from 'kysely';
import pg from 'pg';
import { PostgresCompiler } from './compiler.js';

const CONNECT_MS = 5000;
const EXAMPLE = 'postgres://user:password@host:5432/name';

/** Every number that is stored fits a double. */
const types = new pg.TypeOverrides();
for (const type of [pg.types.builtins.INT8, pg.types.builtins.NUMERIC]) types.setTypeParser(type, Number);

/** Names a database without its user or password. This, and never the URL, goes in messages. */
export function describeDatabase(url: string): string {
  const { database, host, port } = new pg.Client({ connectionString: url });
  return `the database "${database}" at ${host}:${port}`;
}

export function checkUrl(url: string): void {
  try {
    if (/^postgres(ql)?:\/\//.test(url) && describeDatabase(url)) return;
  } catch {}
  const advice = 'in a password, write signs such as #, / and ? as %23, %2F and %3F';
  throw new DrudgeError('bad_request', `the database's URL must look like ${EXAMPLE}; ${advice}`);
}

export function clientConfig(url: string): pg.ClientConfig {
  return {
    connectionString: url,
    connectionTimeoutMillis: CONNECT_MS,
    keepAlive: true,
    fallback_application_name: 'drudge',
    types,
  };
}

/** Run on each new connection. A database may be set to acknowledge commits that are not on disk yet. */
export function sessionSetup(schema: string): string {
  const durable = `select set_config('synchronous_commit', 'on', false) where current_setting('synchronous_commit') = 'off'`;
  return `set search_path to ${pg.escapeIdentifier(schema)}; ${durable}`;
}

export function cannotReach(url: string, error: unknown): DrudgeError {
  if (error instanceof DrudgeError) return error;
  // A name with several addresses fails once for each.
  const cause = messageOf(error instanceof AggregateError ? error.errors[0] : error);
  return new DrudgeError('unavailable', `cannot use ${describeDatabase(url)}: ${cause}`);
}

export interface PoolOptions extends pg.PoolConfig {
  /** More SQL for each new connection. */
  readonly setup?: string;
  /** Throws in place of a failure to connect. */
  readonly onUnreachable?: () => never;
}

/** A pool whose queries look for their tables in `schema`. */
export function openPool<Tables>(url: string, schema: string, options: PoolOptions = {}): Kysely<Tables> {
  const { setup = '', onUnreachable, ...config } = options;
  const pool = new pg.Pool({ ...clientConfig(url), max: 5, ...config });
  // A lost connection also fails its query, and the pool makes another. Unheard, it would end the process.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  const prepared = new WeakSet<pg.PoolClient>();
  // Not Kysely's `onCreateConnection`, which never gives back a connection that it fails on.
  async function connect(): Promise<PostgresPoolClient> {
    const client = await pool.connect().catch(onUnreachable);
    if (!prepared.has(client))
      await client.query(`${sessionSetup(schema)}; ${setup}`).catch((error) => {
        client.release(true);
        throw error;
      });
    prepared.add(client);
    return client;
  }
  const dialect = new PostgresDialect({ pool: { connect, end: () => pool.end() } });
  dialect.createQueryCompiler = (): PostgresCompiler => new PostgresCompiler();
  return new Kysely<Tables>({ dialect });
}
