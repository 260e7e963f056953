import { DrudgeError } from '@drudge/protocol';
import type { Compilable, CompiledQuery, Kysely } from 'kysely';

export type DialectName = 'sqlite' | 'postgres';

/** Steps from each version of a stored format to the next. A released step is never changed; a new one is added. */
export interface Format {
  /** Marks a database as holding this kind of data. */
  readonly applicationId: number;
  readonly migrations: readonly ((db: Kysely<unknown>, dialect: DialectName) => Compilable[])[];
}

export function demandReadable(version: number, { migrations }: Format, place: string): number {
  if (version <= migrations.length) return version;
  throw new DrudgeError(
    'bad_data',
    `${place} is in format ${version}, and this Drudge reads up to ${migrations.length}; upgrade Drudge`,
  );
}

export function stepsAfter(
  version: number,
  format: Format,
  db: Kysely<unknown>,
  dialect: DialectName,
): CompiledQuery[] {
  return format.migrations.slice(version).flatMap((migration) => migration(db, dialect).map((step) => step.compile()));
}
