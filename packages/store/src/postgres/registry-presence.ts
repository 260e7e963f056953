import { randomUUID } from 'node:crypto';
import { type Kysely, sql } from 'kysely';
import { openPool } from './connect.js';
import { type Installation, SHARED_SCHEMA } from './installation.js';
import { type RegisteredWorld, worldFromRow } from './registry.js';
import type { RegistryTables } from './registry-schema.js';

export const HEARTBEAT_MS = 300;
/** Whoever is silent for this long may lose its worlds. */
export const LEASE_MS = 2400;
const FORGOTTEN_MS = 3_600_000;
const NOW = sql<number>`(extract(epoch from clock_timestamp()) * 1000)::bigint`;

export interface RegisteredServer {
  readonly id: string;
  readonly address: string | null;
  /** Milliseconds since its latest heartbeat. */
  readonly silent: number;
  /** For how many milliseconds it has missed none. */
  readonly steady: number;
  readonly news: unknown;
}

/** One process's row in `servers`, and its view of the registry. It has a connection of its own, which no other work can hold up. */
export class Presence {
  readonly id: string = randomUUID();
  #db: Kysely<RegistryTables> | undefined;
  #byRevision = new Map<string, RegisteredWorld>();

  constructor(private readonly installation: Installation) {}

  /** Renews the lease on all that it owns. */
  async beat(address: string | null = null, news: unknown = {}): Promise<void> {
    const row = { address, seen: NOW, news: JSON.stringify(news) };
    const since = sql<number>`case when ${NOW} - servers.seen > ${LEASE_MS / 2} then ${NOW} else servers.since end`;
    await this.#query((db) =>
      db
        .insertInto('servers')
        .values({ ...row, id: this.id, since: NOW })
        .onConflict((conflict) => conflict.column('id').doUpdateSet({ ...row, since }))
        .execute(),
    );
  }

  async servers(): Promise<RegisteredServer[]> {
    const times = [sql<number>`${NOW} - seen`.as('silent'), sql<number>`seen - since`.as('steady')] as const;
    const rows = await this.#query((db) =>
      db.selectFrom('servers').select(['id', 'address', 'news']).select(times).orderBy('id').execute(),
    );
    return rows.map((row) => ({ ...row, news: JSON.parse(row.news) }));
  }

  /** By name. Only rows that have changed are fetched: `xmin` is the transaction that last wrote one. */
  async worlds(): Promise<RegisteredWorld[]> {
    const known = this.#byRevision;
    const revision = sql<string>`xmin::text || name`.as('revision');
    const list = await this.#query((db) =>
      db.selectFrom('worlds').select(['name', revision]).orderBy('name').execute(),
    );
    const changed = list.filter((row) => !known.has(row.revision)).map(({ name }) => name);
    const rows = await this.#query(async (db) =>
      changed.length > 0
        ? db.selectFrom('worlds').selectAll().where('name', '=', sql<string>`any(${changed})`).execute()
        : [],
    );
    const fresh = new Map(rows.map((row) => [row.name, worldFromRow(row)]));
    this.#byRevision = new Map();
    for (const { name, revision } of list) {
      const world = known.get(revision) ?? fresh.get(name);
      if (world) this.#byRevision.set(revision, world);
    }
    return [...this.#byRevision.values()];
  }

  /** Where this process's connection comes from; null over a Unix socket. */
  async ownHost(): Promise<string | null> {
    const host = sql<string | null>`host(inet_client_addr())`.as('host');
    return (await this.#query((db) => db.selectNoFrom(host).executeTakeFirstOrThrow())).host;
  }

  /** Whatever it still owns is free at once. If the database is away, the lease runs out instead. */
  async end(): Promise<void> {
    const gone = sql<boolean>`id = ${this.id} or ${NOW} - seen > ${FORGOTTEN_MS}`;
    await this.#query((db) => db.deleteFrom('servers').where(gone).execute()).catch(() => {});
    await this.#db?.destroy();
  }

  async #query<T>(work: (db: Kysely<RegistryTables>) => Promise<T>): Promise<T> {
    const patience = { connectionTimeoutMillis: LEASE_MS, query_timeout: LEASE_MS };
    this.#db ??= openPool(this.installation.url, SHARED_SCHEMA, { max: 1, ...patience });
    const db = this.#db;
    try {
      return await work(db);
    } catch (error) {
      // A connection that has timed out may never answer again.
      if (this.#db === db) this.#db = undefined;
      db.destroy().catch(() => {});
      throw error;
    }
  }
}
