import type { Connection } from '../connection.js';
import { openDatabase } from '../database.js';
import { lockWorld, worldFile, worldFolder, writableFolder } from '../folder.js';
import { PostgresConnection } from '../postgres/postgres-connection.js';
import type { WorldLease } from '../postgres/world-address.js';
import { SqliteConnection } from '../sqlite-connection.js';
import { WORLD_FORMAT } from './schema.js';
import { WorldStore } from './world-store.js';

/** A journal that no disk will ever hold need not be as long. */
const MAX_JOURNAL_MEGABYTES_IN_MEMORY = 16;

export interface WorldPlace {
  readonly name: string;
  /** Without it or a lease, the world is in memory. */
  readonly data?: string;
  readonly lease?: WorldLease;
}

/** Owns a world's connection and its lock, and opens the store afresh after a failure. */
export class WorldDatabase {
  readonly #connect: () => Connection;
  readonly #isInMemory: boolean;
  readonly #unlock: (() => void) | undefined;
  readonly #journalLimit: number;
  #connection: Connection | undefined;
  #store: WorldStore | undefined;

  constructor({ data, name, lease }: WorldPlace, journalMegabytes: number) {
    this.#isInMemory = data === undefined && !lease;
    const path = data === undefined ? ':memory:' : worldFile(data, name);
    this.#connect = (): Connection =>
      lease ? new PostgresConnection(lease) : new SqliteConnection(openDatabase(path, WORLD_FORMAT));
    if (data !== undefined && !lease)
      this.#unlock = lockWorld(writableFolder(worldFolder(writableFolder(data), name)), name);
    this.#journalLimit =
      (this.#isInMemory ? Math.min(journalMegabytes, MAX_JOURNAL_MEGABYTES_IN_MEMORY) : journalMegabytes) * 2 ** 20;
  }

  get connection(): Connection {
    this.#connection ??= this.#connect();
    return this.#connection;
  }

  get store(): WorldStore {
    this.#store ??= new WorldStore(this.connection, this.#journalLimit);
    return this.#store;
  }

  /** Takes back the open transaction, if there is one. */
  rollBack(): void {
    if (!this.#connection?.inTransaction) return;
    this.#store = undefined;
    this.#connection.rollBack();
  }

  /** Drops all that is not committed. The next use of `store` reads what is really on disk. */
  abandon(): void {
    this.#store = undefined;
    if (!this.#isInMemory) {
      this.#connection?.close();
      this.#connection = undefined;
    } else this.rollBack();
  }

  close(): void {
    this.#connection?.close();
    this.#unlock?.();
  }
}
