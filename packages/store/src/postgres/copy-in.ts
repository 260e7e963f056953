import { type Kysely, type RawBuilder, sql } from 'kysely';
import { storable } from '../connection.js';
import { openForReading } from '../database.js';
import type { Format } from '../format.js';
import { tablesOf } from '../tables.js';

const BATCH_BYTES = 2 ** 20;

export function* inBatches<T>(items: Iterable<T>, bytesOf: (item: T) => number): Generator<T[]> {
  let [batch, bytes]: [T[], number] = [[], 0];
  for (const item of items) {
    batch.push(item);
    bytes += bytesOf(item);
    if (bytes < BATCH_BYTES) continue;
    yield batch;
    [batch, bytes] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}

function* asJson(rows: Iterable<unknown>): Generator<string> {
  for (const row of rows) yield JSON.stringify(row, (_column, value) => storable(value));
}

/** The rows of a SQLite file's table, many at a time, each lot as something that PostgreSQL can select from. */
export function* rowsToSend(
  file: string,
  format: Format,
  schema: string,
  table: string,
): Generator<RawBuilder<unknown>> {
  const source = openForReading(file, format);
  try {
    const columns = tablesOf(format).get(table) ?? [];
    const rows = source.prepare(`SELECT ${columns.map((column) => `"${column}"`)} FROM "${table}"`).iterate();
    for (const batch of inBatches(asJson(rows), ({ length }) => length))
      yield sql`json_populate_recordset(null::${sql.id(schema, table)}, ${`[${batch}]`})`;
  } finally {
    source.close();
  }
}

/** Leaves out rows whose keys are taken, and gives the number of the rest. */
export async function insertRows(
  db: Kysely<unknown>,
  schema: string,
  table: string,
  rows: RawBuilder<unknown>,
): Promise<number> {
  const insert = sql`insert into ${sql.id(schema, table)} select * from ${rows} on conflict do nothing`;
  return Number((await insert.execute(db)).numAffectedRows);
}

/** Fills a schema's empty tables from a SQLite file. Both must be up to date. */
export async function copyIn(db: Kysely<unknown>, schema: string, format: Format, file: string): Promise<void> {
  for (const table of tablesOf(format).keys())
    for (const rows of rowsToSend(file, format, schema, table)) await insertRows(db, schema, table, rows);
}
