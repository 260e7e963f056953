import { type Connection, openDatabase } from '../database.js';
import { lockWorld, worldFile, worldFolder, writableFolder } from '../folder.js';
import { WORLD_FORMAT } from './schema.js';
import { WorldStore } from './world-store.js';

/** A journal that no disk will ever hold need not be as long. */
const MAX_JOURNAL_MEGABYTES_IN_MEMORY = 16;

/** Owns a world's file and its lock, and opens the store afresh after a failure. */
export class WorldDatabase {
  readonly #path: string | undefined;
  readonly #unlock: (() => void) | undefined;
  readonly #journalLimit: number;
  #connection: Connection | undefined;
  #store: WorldStore | undefined;

  /** With no data folder, the world is in memory. */
  constructor(data: string | undefined, world: string, journalMegabytes: number) {
    const folder = data === undefined ? undefined : writableFolder(worldFolder(writableFolder(data), world));
    this.#unlock = folder === undefined ? undefined : lockWorld(folder, world);
    this.#path = data && worldFile(data, world);
    this.#journalLimit =
      (folder ? journalMegabytes : Math.min(journalMegabytes, MAX_JOURNAL_MEGABYTES_IN_MEMORY)) * 2 ** 20;
  }

  get connection(): Connection {
    this.#connection ??= openDatabase(this.#path ?? ':memory:', WORLD_FORMAT);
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
    this.#connection.exec('ROLLBACK');
  }

  /** Drops all that is not committed. The next use of `store` reads what is really on disk. */
  abandon(): void {
    this.#store = undefined;
    if (this.#path) {
      this.#connection?.close();
      this.#connection = undefined;
    } else this.rollBack();
  }

  close(): void {
    this.#connection?.close();
    this.#unlock?.();
  }
}
