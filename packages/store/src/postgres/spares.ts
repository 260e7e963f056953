import { sql } from 'kysely';
import type { WorldSettings } from '../world-settings.js';
import type { Installation } from './installation.js';
import type { RegistryTables } from './registry-schema.js';
import type { SpareTables } from './spares-schema.js';

/** A restore that has been staging for this long was killed. */
const ABANDONED_MS = 24 * 3_600_000;

type Tables = SpareTables & RegistryTables;

export interface HeldWorld {
  readonly name: string;
  readonly schema: string;
  /** The schema whose uploads and art go with it. */
  readonly home: string;
  readonly settings: WorldSettings;
}

/** Worlds, and perhaps accounts, that can be copied out of the database. */
export interface Holding {
  readonly worlds: HeldWorld[];
  /** The schema that has them. */
  accounts?: string;
}

export interface Spare extends Holding {
  /** The place that it would have in a data folder. */
  readonly path: string;
  readonly kind: 'copy' | 'replaced';
  readonly time: number;
}

/** The safety copies, and what restores replaced. */
export async function listSpares(installation: Installation): Promise<Spare[]> {
  const rows = await installation
    .tables<Tables>()
    .selectFrom('drudge.spares as spare')
    .leftJoin('worlds', 'worlds.schema', 'spare.home')
    .leftJoin('drudge.spares as aside', 'aside.schema', 'spare.home')
    .select(['spare.schema', 'spare.kind', 'spare.home', 'spare.label', 'spare.time', 'aside.label as restore'])
    .select(({ fn }) => [
      fn.coalesce('worlds.name', 'aside.world').as('name'),
      fn.coalesce('worlds.settings', 'aside.settings').as('settings'),
    ])
    .where('spare.kind', '<>', 'staged')
    .orderBy('name')
    .execute();
  const spares = new Map<string, Spare>();
  for (const { schema, kind, home, label, time, restore, name, settings } of rows) {
    if (kind === 'copy' && name === null) continue;
    const parts = [
      restore !== null && `replaced/${restore}`,
      kind === 'copy' && `worlds/${name}/backups/before-${label}.db`,
    ];
    const path = parts.filter(Boolean).join('/');
    const spare = spares.get(path) ?? { path, kind: kind as Spare['kind'], time, worlds: [] };
    if (name === null) spare.accounts = schema;
    else spare.worlds.push({ name, schema, home, settings: JSON.parse(settings as string) });
    spares.set(path, spare);
  }
  return [...spares.values()];
}

/** Drops these spares, and the safety copies of these schemas. One transaction could not lock the tables of very many. */
export async function dropSpares(installation: Installation, schemas: readonly string[]): Promise<void> {
  const [db, among] = [installation.tables<Tables>(), sql<string>`any(${schemas})`];
  const spares = db.selectFrom('drudge.spares').select('schema');
  for (const { schema } of await spares.where((where) => where('schema', '=', among).or('home', '=', among)).execute())
    await db.transaction().execute(async (transaction) => {
      const forgetting = transaction.deleteFrom('drudge.spares').where('schema', '=', schema).returning('schema');
      // A restore whose answer was lost may have put it in use meanwhile.
      if (await forgetting.executeTakeFirst()) await transaction.schema.dropSchema(schema).cascade().execute();
    });
}

/** Clears up after restores and deletions that were cut short. */
export async function dropAbandoned(installation: Installation): Promise<void> {
  const { rows } = await sql<{ schema: string }>`
    select schema from drudge.spares
    where kind = 'staged' and time < ${Date.now() - ABANDONED_MS}
      or home not in (select schema from drudge.worlds union all select schema from drudge.spares)`.execute(
    installation.tables(),
  );
  await dropSpares(
    installation,
    rows.map(({ schema }) => schema),
  );
}
