import { sql } from 'kysely';
import { type Connection, param, prepare } from '../database.js';
import { db, type WorldTables } from './schema.js';

export type JournalRow = WorldTables['journal'];

/** What a row takes on disk beyond its text. */
const ROW_OVERHEAD = 60;

export function rowBytes({ cause, effects }: Pick<JournalRow, 'cause' | 'effects'>): number {
  return Buffer.byteLength(cause) + Buffer.byteLength(effects) + ROW_OVERHEAD;
}

/** Every transaction, in order. A commit writes only here; the other tables follow. */
export class Journal {
  readonly #sql;

  constructor(connection: Connection) {
    const row = { seq: param, time: param, rules: param, cause: param, seed: param, effects: param };
    const sizes = db
      .selectFrom('journal')
      .select(['seq', sql`octet_length(cause) + octet_length(effects)`.as('bytes')]);
    this.#sql = {
      append: prepare<[number, number, number, string, string | null, string]>(
        connection,
        db.insertInto('journal').values(row),
      ),
      after: prepare<[number], JournalRow>(
        connection,
        db.selectFrom('journal').selectAll().where('seq', '>', param).orderBy('seq'),
      ),
      sizes: prepare<[], [number, number]>(connection, sizes.orderBy('seq')).raw(),
      drop: prepare<[number]>(connection, db.deleteFrom('journal').where('seq', '<=', param)),
    };
  }

  append({ seq, time, rules, cause, seed, effects }: JournalRow): void {
    this.#sql.append.run(seq, time, rules, cause, seed, effects);
  }

  after(seq: number): JournalRow[] {
    return this.#sql.after.all(seq);
  }

  /** Drops the oldest rows until at least this many bytes are freed, and returns how many were. */
  free(bytes: number): number {
    let [last, freed] = [0, 0];
    for (const [seq, size] of this.#sql.sizes.iterate()) {
      if (freed >= bytes) break;
      [last, freed] = [seq, freed + size + ROW_OVERHEAD];
    }
    this.#sql.drop.run(last);
    return freed;
  }
}
