import { sql } from 'kysely';
import { asId, type Connection, param } from '../connection.js';
import { db, type WorldTables } from './schema.js';

export type JournalRow = WorldTables['journal'];

/** What a row takes on disk beyond its text. */
const ROW_OVERHEAD = 60;
const ROWS_AT_ONCE = 200;
const SIZES_AT_ONCE = 2000;

export function rowBytes({ cause, effects, ended }: JournalRow): number {
  return Buffer.byteLength(cause) + Buffer.byteLength(effects) + Buffer.byteLength(ended ?? '') + ROW_OVERHEAD;
}

/** Every transaction, in order. A commit writes only here; the other tables follow. */
export class Journal {
  readonly #sql;

  constructor(connection: Connection) {
    const { holds } = connection.dialect;
    const row = { seq: param, time: param, rules: param, cause: param, seed: param, effects: param, ended: param };
    const sizes = db
      .selectFrom('journal')
      .select(['seq', sql`octet_length(cause) + octet_length(effects) + coalesce(octet_length(ended), 0)`.as('bytes')]);
    const range = db.selectFrom('journal').selectAll().where('seq', '>=', param).where('seq', '<=', param);
    this.#sql = {
      append: connection.prepare<[number, number, number, string, string | null, string, string | null]>(
        db.insertInto('journal').values(row),
      ),
      after: connection.prepare<[number], JournalRow>(
        db.selectFrom('journal').selectAll().where('seq', '>', param).orderBy('seq'),
      ),
      sizes: connection
        .prepare<[number], [number, number]>(
          sizes.where('seq', '>', param).orderBy('seq').limit(sql.lit(SIZES_AT_ONCE)),
        )
        .raw(),
      within: connection.prepare<[number, number, string], JournalRow>(
        range.where(holds('effects', param)).orderBy('seq', 'desc'),
      ),
      converting: connection.prepare<[number, number], JournalRow>(
        range
          .where(holds('cause', sql.lit('"converts":true')))
          .orderBy('seq', 'desc')
          .limit(sql.lit(1)),
      ),
      first: connection.prepare<[], number | null>(db.selectFrom('journal').select(db.fn.min('seq').as('seq'))).pluck(),
      last: connection.prepare<[], number | null>(db.selectFrom('journal').select(db.fn.max('seq').as('seq'))).pluck(),
      drop: connection.prepare<[number]>(db.deleteFrom('journal').where('seq', '<=', param)),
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
    return this.#sql.within.get(asId(seq), asId(seq), '{');
  }

  /** Latest first, a few at a time. With an object, at least those that changed it. */
  *backwards(from: number, to: number, object?: number): Generator<JournalRow> {
    const mark = object === undefined ? '{' : `",${object},`;
    for (let top = from; top >= to; top -= ROWS_AT_ONCE)
      yield* this.#sql.within.all(Math.max(to, top - ROWS_AT_ONCE + 1), top, mark);
  }

  /** The latest row after this one whose change of stored values cannot be taken back. */
  lastConversionAfter(seq: number): JournalRow | undefined {
    let row = this.#sql.converting.get(seq + 1, Number.MAX_SAFE_INTEGER);
    while (row && !JSON.parse(row.cause).converts) row = this.#sql.converting.get(seq + 1, row.seq - 1);
    return row;
  }

  /** Drops the oldest rows until at least this many bytes are freed, and returns how many were. */
  free(bytes: number): number {
    let [last, freed] = [0, 0];
    // The latest row stays, however large, so that there is always a present to go back from.
    const latest = this.span.last;
    for (let some = this.#sql.sizes.all(last); freed < bytes && some.length > 1; some = this.#sql.sizes.all(last))
      for (const [seq, size] of some)
        if (freed < bytes && seq !== latest) [last, freed] = [seq, freed + size + ROW_OVERHEAD];
    this.#sql.drop.run(last);
    return freed;
  }
}
