import { LRUCache } from 'lru-cache';
import { param } from '../connection.js';
import { openDatabase } from '../database.js';
import { SqliteConnection } from '../sqlite-connection.js';
import { db, WORLD_FORMAT, type WorldTables } from './schema.js';
import { WorldStore } from './world-store.js';

type Table = keyof WorldTables;
/** Generated ids are left out: they only give the order. */
export type Row<T extends Table> = T extends 'kept' | 'action_keys' ? Omit<WorldTables[T], 'id'> : WorldTables[T];

const ORDER = { journal: 'seq', messages: 'player, id', refs: 'target, holder', progress: 'rowid' } as const;

/** A world's database that nobody else has open, read and written a row at a time. Its tables are up to date. */
export class WorkingCopy {
  readonly #inserts = new Map<Table, { run(...values: unknown[]): unknown }>();
  readonly #types = new LRUCache<number, string>({ max: 10_000 });
  readonly #sql;

  private constructor(
    private readonly connection: SqliteConnection,
    readonly store: WorldStore,
  ) {
    const refs = db.selectFrom('refs');
    this.#sql = {
      link: connection.prepare<[number, number]>(
        refs.select('holder').where('target', '=', param).where('holder', '=', param),
      ),
      links: connection.prepare<[], number>(refs.select(db.fn.countAll().as('count'))).pluck(),
      setUnits: connection.prepare<[string, number]>(
        db.updateTable('rules').set({ units: param }).where('version', '=', param),
      ),
    };
  }

  /** Makes the file if it is not there. What `work` changes is kept only if it succeeds. */
  static async use<T>(file: string, work: (copy: WorkingCopy) => T | Promise<T>): Promise<T> {
    const connection = new SqliteConnection(openDatabase(file, WORLD_FORMAT));
    try {
      // Otherwise a large transaction is on disk twice over.
      connection.file.pragma('journal_mode = DELETE');
      // It allows writing to one table while reading another.
      connection.file.unsafeMode(true);
      const store = new WorldStore(connection, Number.POSITIVE_INFINITY);
      store.begin();
      store.catchUp();
      const result = await work(new WorkingCopy(connection, store));
      store.commit();
      return result;
    } finally {
      connection.close();
    }
  }

  /** Other tables may be written meanwhile. */
  rows<T extends Table>(table: T): IterableIterator<Row<T>> {
    const order = ORDER[table as keyof typeof ORDER] ?? 'rowid';
    return this.connection.file.prepare<[], Row<T>>(`SELECT * FROM ${table} ORDER BY ${order}`).iterate();
  }

  /** False if the table has a row with that key. A table's rows must all give the same columns in the same order. */
  insert<T extends Table>(table: T, row: Row<T>): boolean {
    const columns = Object.keys(row);
    const statement =
      this.#inserts.get(table) ??
      this.connection.file.prepare(`INSERT OR IGNORE INTO ${table} (${columns}) VALUES (${columns.map(() => '?')})`);
    this.#inserts.set(table, statement);
    return (statement.run(...Object.values(row)) as { changes: number }).changes === 1;
  }

  typeOf(id: number): string | undefined {
    const type = this.#types.get(id) ?? this.store.objects.typeOf(id);
    this.#types.set(id, type);
    return type;
  }

  isLinked(target: number, holder: number): boolean {
    return this.#sql.link.get(target, holder) !== undefined;
  }

  get linkCount(): number {
    return this.#sql.links.get() as number;
  }

  /** For a world that moves. Edits that were still to be written name files in its old place, so they are dropped. */
  moveRules(units: string): void {
    this.#sql.setUnits.run(units, this.store.versions.read()?.version as number);
    this.connection.prepare(db.deleteFrom('file_writes')).run();
  }
}
