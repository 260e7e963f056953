import { DrudgeError } from '@drudge/protocol';
import pg from 'pg';
import { WORLD_FORMAT } from '../world/schema.js';
import { cannotReach, clientConfig, describeDatabase, openPool, sessionSetup } from './connect.js';
import { formatsBehind, upgradeAlone } from './upgrade.js';
import { fenceCheck, type WorldAddress, type WorldLease } from './world-address.js';

/** A statement with a name is parsed once for each connection. Text with no values may be several statements. */
export type Command = [text: string, values?: unknown[], name?: string, namedRows?: boolean];
export type LinkRequest =
  | [id: number, kind: 'open', body: WorldAddress | WorldLease]
  | [id: number, kind: 'send', body: Command[]]
  | [id: number, kind: 'close', body: null];

/** How long the database may say nothing before it is asked whether it is there, and how long it then has. */
const SILENCE_MS = 1500;
const WRITER_LOCK = 0x44726757;
/** Every query has an index, and statistics lag behind a world that grows from nothing. */
const PLANNING = 'set enable_seqscan = off; set enable_bitmapscan = off; set jit = off';

/**
 * An earlier writer may be paused in a transaction, or have a commit under way whose answer was lost. Its session is
 * ended and waited for, so that what is read next is final.
 */
function becomeOnlyWriter(lease: WorldLease): string {
  const key = `${pg.escapeLiteral(lease.schema)}::regnamespace::oid`;
  return `${fenceCheck(lease)};
    select pg_terminate_backend(pid) from pg_locks
      where locktype = 'advisory' and classid = ${WRITER_LOCK} and objid = ${key} and pid <> pg_backend_pid()
        and database = (select oid from pg_database where datname = current_database());
    select pg_advisory_lock(${WRITER_LOCK}, ${key}::int)`;
}

/** One session with PostgreSQL, for one world. */
export class Link {
  readonly #client: pg.Client;
  #backend = 0;
  #isIdle = true;

  private constructor(readonly address: WorldAddress | WorldLease) {
    this.#client = Link.#clientFor(address.url);
    this.#client.connection.on('readyForQuery', ({ status }) => {
      this.#isIdle = status === 'I';
    });
  }

  static #clientFor(url: string): pg.Client {
    const client = new pg.Client({ ...clientConfig(url), connectionTimeoutMillis: SILENCE_MS * 2, pipeline: true });
    // A lost connection also fails its queries.
    return client.on('error', () => {});
  }

  /** Without a fence, it sees the world as it is at this moment, and cannot write. */
  static async open(address: WorldAddress | WorldLease): Promise<Link> {
    const link = new Link(address);
    try {
      await link.#client.connect();
      link.#backend = (await link.send([['select pg_backend_pid()']]))[0]?.[0] as number;
      await link.send([[`${sessionSetup(address.schema)}; ${PLANNING}`]]);
      await link.#upgrade(address);
      await link.send([
        ['fence' in address ? becomeOnlyWriter(address) : 'begin isolation level repeatable read read only'],
      ]);
      return link;
    } catch (error) {
      link.close();
      throw cannotReach(address.url, error);
    }
  }

  /** Lost between transactions, as when the database restarts. While the fence stands, a new link can take over unnoticed. */
  get isReplaceable(): boolean {
    return this.#isIdle && this.#client.connection.stream.destroyed;
  }

  /** Sends them all in one round trip, and gives the rows of the last. */
  async send(commands: readonly Command[]): Promise<unknown[][]> {
    const watch = setInterval(() => this.#giveUpIfGone(), SILENCE_MS);
    const { stream } = this.#client.connection;
    try {
      stream.cork();
      const sent = commands.map(([text, values, name, namedRows]) =>
        this.#client.query({ text, values, name, rowMode: namedRows ? undefined : 'array' } as pg.QueryArrayConfig),
      );
      stream.uncork();
      return (await Promise.all(sent)).at(-1)?.rows ?? [];
    } finally {
      clearInterval(watch);
    }
  }

  close(): void {
    this.#client.connection.stream.destroy();
  }

  async #upgrade(address: WorldAddress | WorldLease): Promise<void> {
    const [db, place] = [openPool<unknown>(address.url, address.schema), `a world in ${describeDatabase(address.url)}`];
    try {
      if ((await formatsBehind(db, address.schema, [WORLD_FORMAT], place)).length === 0) return;
      if (!('fence' in address))
        throw new DrudgeError(
          'bad_data',
          `${place} is empty or in an older format; serve it once to bring it up to date`,
        );
      await this.send([[fenceCheck(address)]]);
      await upgradeAlone(db, address.schema, [WORLD_FORMAT], place);
    } finally {
      await db.destroy();
    }
  }

  /** A query may rightly take minutes, so it has no time limit; but a database that is cut off never answers. */
  async #giveUpIfGone(): Promise<void> {
    const probe = Link.#clientFor(this.address.url);
    const text = 'select from pg_stat_activity where pid = $1';
    const isThere = await probe
      .connect()
      .then(() => probe.query({ text, values: [this.#backend], query_timeout: SILENCE_MS } as pg.QueryConfig))
      .then(
        ({ rowCount }) => rowCount === 1,
        (error) => error instanceof pg.DatabaseError,
      );
    probe.connection.stream.destroy();
    if (!isThere) this.#client.connection.stream.destroy(new Error('the database has stopped answering'));
  }
}
