import { sql } from 'kysely';
import { type Connection, param, prepare } from '../database.js';
import { db, type WorldTables } from './schema.js';

export type JournalRow = WorldTables['journal'];

/** What a row takes on disk beyond its text. */
const ROW_OVERHEAD = 60;
const ROWS_AT_ONCE = 200;

export function rowBytes({ cause, effects, ended }: JournalRow): number {
  return Buffer.byteLength(cause) + Buffer.byteLength(effects) + Buffer.byteLength(ended ?? '') + ROW_OVERHEAD;
}

/** Every transaction, in order. A commit writes only here; the other tables follow. */
export class Journal {
  readonly #sql;

  constructor(connection: Connection) {
    const row = { seq: param, time: param, rules: param, cause: param, seed: param, effects: param, ended: param };
    const sizes = db
      .selectFrom('journal')
      .select(['seq', sql`octet_length(cause) + octet_length(effects) + coalesce(octet_length(ended), 0)`.as('bytes')]);
    const range = db.selectFrom('journal').selectAll().where('seq', '>=', param).where('seq', '<=', param);
    this.#sql = {
      append: prepare<[number, number, number, string, string | null, string, string | null]>(
        connection,
        db.insertInto('journal').values(row),
      ),
      after: prepare<[number], JournalRow>(
        connection,
        db.selectFrom('journal').selectAll().where('seq', '>', param).orderBy('seq'),
      ),
      sizes: prepare<[], [number, number]>(connection, sizes.orderBy('seq')).raw(),
      within: prepare<[number, number, string], JournalRow>(
        connection,
        range.where(sql`instr(effects, ${param})`, '>', sql.lit(0)).orderBy('seq', 'desc'),
      ),
      converting: prepare<[number, number], JournalRow>(
        connection,
        range.where(sql`instr(cause, '"converts":true')`, '>', sql.lit(0)).orderBy('seq', 'desc'),
      ),
      first: prepare<[], number | null>(
        connection,
        db.selectFrom('journal').select(db.fn.min('seq').as('seq')),
      ).pluck(),
      last: prepare<[], number | null>(connection, db.selectFrom('journal').select(db.fn.max('seq').as('seq'))).pluck(),
      drop: prepare<[number]>(connection, db.deleteFrom('journal').where('seq', '<=', param)),
    };
  }

  append({ seq, time, rules, cause, seed, effects, ended }: JournalRow): void {
    this.#sql.append.run(seq, time, rules, cause, seed, effects, ended);
  }

  after(seq: number): JournalRow[] {
    return this.#sql.after.all(seq);
  }

  /** The numbers of the oldest and the latest row; every number between has one. */
  get span(): { first: number; last: number } {
    return { first: this.#sql.first.get() ?? 1, last: this.#sql.last.get() ?? 0 };
  }

  at(seq: number): JournalRow | undefined {
    return this.#sql.within.get(seq, seq, '{');
  }

  /** Latest first, a few at a time. With an object, at least those that changed it. */
  *backwards(from: number, to: number, object?: number): Generator<JournalRow> {
    const mark = object === undefined ? '{' : `",${object},`;
    for (let top = from; top >= to; top -= ROWS_AT_ONCE)
      yield* this.#sql.within.all(Math.max(to, top - ROWS_AT_ONCE + 1), top, mark);
  }

  /** The latest row after this one whose change of stored values cannot be taken back. */
  lastConversionAfter(seq: number): JournalRow | undefined {
    for (const row of this.#sql.converting.iterate(seq + 1, Number.MAX_SAFE_INTEGER))
      if (JSON.parse(row.cause).converts) return row;
    return undefined;
  }

  /** Drops the oldest rows until at least this many bytes are freed, and returns how many were. */
  free(bytes: number): number {
    let [last, freed] = [0, 0];
    // The latest row stays, however large, so that there is always a present to go back from.
    const latest = this.span.last;
    for (const [seq, size] of this.#sql.sizes.iterate()) {
      if (freed >= bytes || seq === latest) break;
      [last, freed] = [seq, freed + size + ROW_OVERHEAD];
    }
    this.#sql.drop.run(last);
    return freed;
  }
}
