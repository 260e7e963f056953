import { DrudgeError } from '@drudge/protocol';
import { type Kysely, sql } from 'kysely';
import { demandReadable, type Format, stepsAfter } from '../format.js';

/** Any number that other programs are unlikely to lock. */
const UPGRADE_LOCK = 0x44726755;

/** A schema may hold several formats. Each has a row here, since PostgreSQL has no place of its own for a version. */
async function storedVersions(db: Kysely<unknown>, schema: string): Promise<Map<number, number>> {
  const table = sql`select from pg_tables where schemaname = ${schema} and tablename = 'drudge_formats'`;
  if ((await table.execute(db)).rows.length === 0) return new Map();
  const versions = sql<{ id: number; version: number }>`select * from ${sql.id(schema, 'drudge_formats')}`;
  return new Map((await versions.execute(db)).rows.map(({ id, version }) => [id, version]));
}

/** The formats that the schema lacks or has an older version of, with the version that it has. */
export async function formatsBehind(
  db: Kysely<unknown>,
  schema: string,
  formats: readonly Format[],
  place: string,
): Promise<[Format, number][]> {
  const versions = await storedVersions(db, schema);
  if ([...versions.keys()].some((id) => !formats.some(({ applicationId }) => applicationId === id)))
    throw new DrudgeError('bad_data', `${place} has parts that this Drudge does not know; upgrade Drudge`);
  return formats.flatMap((format): [Format, number][] => {
    const version = demandReadable(versions.get(format.applicationId) ?? 0, format, place);
    return version < format.migrations.length ? [[format, version]] : [];
  });
}

/** Makes the schema if need be and brings it up to date, as part of `transaction`, whose later queries look in it. */
export async function upgradeSchema(
  transaction: Kysely<unknown>,
  schema: string,
  formats: readonly Format[],
  place: string,
): Promise<void> {
  const run = (query: ReturnType<typeof sql>): Promise<unknown> => query.execute(transaction);
  await run(sql`select pg_advisory_xact_lock(${UPGRADE_LOCK}, hashtext(${schema}))`);
  await run(sql`set local search_path to ${sql.id(schema)}`);
  for (const [format, version] of await formatsBehind(transaction, schema, formats, place)) {
    await run(sql`create schema if not exists ${sql.id(schema)}`);
    await run(sql`create table if not exists drudge_formats (id bigint primary key, version bigint not null)`);
    for (const step of stepsAfter(version, format, transaction, 'postgres')) await transaction.executeQuery(step);
    await run(sql`delete from drudge_formats where id = ${format.applicationId}`);
    await run(sql`insert into drudge_formats values (${format.applicationId}, ${format.migrations.length})`);
  }
}

/** In a transaction of its own. Others may be waiting, so a server that freezes half way is cut off. */
export function upgradeAlone(
  db: Kysely<unknown>,
  schema: string,
  formats: readonly Format[],
  place: string,
): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    await sql`set local idle_in_transaction_session_timeout to '10s'`.execute(transaction);
    await upgradeSchema(transaction, schema, formats, place);
  });
}
