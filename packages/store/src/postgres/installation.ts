import { DrudgeError } from '@drudge/protocol';
import { type Kysely, sql } from 'kysely';
import { ACCOUNTS_FORMAT } from '../accounts/schema.js';
import { FILES_FORMAT } from '../files/schema.js';
import type { Format } from '../format.js';
import { cannotReach, checkUrl, describeDatabase, openPool } from './connect.js';
import { REGISTRY_FORMAT } from './registry-schema.js';
import { SPARES_FORMAT } from './spares-schema.js';
import { formatsBehind, upgradeAlone } from './upgrade.js';

/** Holds what all worlds share. Each world has a schema of its own besides. */
export const SHARED_SCHEMA = 'drudge';

const FORMATS: readonly Format[] = [ACCOUNTS_FORMAT, REGISTRY_FORMAT, FILES_FORMAT, SPARES_FORMAT];

/** All that several servers share, in one PostgreSQL database. */
export class Installation {
  readonly #url: string;
  readonly #db: Kysely<unknown>;
  /** For messages. */
  readonly place: string;

  private constructor(url: string) {
    this.#url = url;
    this.#db = openPool(url, SHARED_SCHEMA);
    this.place = describeDatabase(url);
  }

  /** Brings the database up to date. An empty one is refused unless `begin` is set. A refusal writes nothing. */
  static async open(url: string, { begin = false } = {}): Promise<Installation> {
    checkUrl(url);
    const installation = new Installation(url);
    try {
      await installation.#prepare(begin);
      return installation;
    } catch (error) {
      await installation.close();
      throw cannotReach(url, error);
    }
  }

  /** It may hold a password, so it is kept where a logger cannot find it. */
  get url(): string {
    return this.#url;
  }

  tables<Tables>(): Kysely<Tables> {
    return this.#db as Kysely<Tables>;
  }

  close(): Promise<void> {
    return this.#db.destroy();
  }

  async #prepare(begin: boolean): Promise<void> {
    const { place } = this;
    const behind = await formatsBehind(this.#db, SHARED_SCHEMA, FORMATS, place);
    if (behind.length === 0) return;
    if (behind.filter(([, version]) => version === 0).length === FORMATS.length) {
      await this.#demandEmpty();
      if (!begin) throw new DrudgeError('not_found', `${place} is empty; serve it, or restore a backup into it, first`);
    }
    await upgradeAlone(this.#db, SHARED_SCHEMA, FORMATS, place);
  }

  /** Hosts often put extensions in a new database. Another server may be filling it at this moment. */
  async #demandEmpty(): Promise<void> {
    const { rows } = await sql<{ encoding: string; table: string | null }>`
      select current_setting('server_encoding') as encoding, (
        select nspname || '.' || relname from pg_class join pg_namespace on pg_namespace.oid = relnamespace
        where relkind in ('r', 'p', 'v', 'm') and nspname !~ '^(pg_|information_schema$)'
          and not exists (select from pg_depend where objid = pg_class.oid and deptype = 'e')
          and not exists (select from pg_tables where schemaname = ${SHARED_SCHEMA} and tablename = 'drudge_formats')
        order by 1 limit 1
      ) as table`.execute(this.#db);
    const { encoding, table } = rows[0] as (typeof rows)[0];
    const refuse = (why: string): never => {
      throw new DrudgeError('bad_data', `${this.place} ${why}`);
    };
    if (table) refuse(`holds something other than Drudge's data, such as the table ${table}; give an empty database`);
    if (encoding !== 'UTF8') refuse(`is encoded as ${encoding}; make one with the encoding UTF8`);
  }
}
