import { type RawBuilder, sql } from 'kysely';
import type { Format } from '../format.js';
import { tablesOf } from '../tables.js';

/** Statements that copy a format's rows to a new schema, without their leaving the database. The copy has no indexes. */
export function copyWithin(from: string, to: string, format: Format): RawBuilder<unknown>[] {
  const copy = (table: string): RawBuilder<unknown> =>
    sql`create table ${sql.id(to, table)} as select * from ${sql.id(from, table)}`;
  return [
    sql`create schema ${sql.id(to)}`,
    sql`${copy('drudge_formats')} where id = ${sql.lit(format.applicationId)}`,
    ...Array.from(tablesOf(format).keys(), copy),
  ];
}
