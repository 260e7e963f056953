import { mkdirSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { sql } from 'kysely';
import { ACCOUNTS_FILE } from '../accounts/merge.js';
import { ACCOUNTS_FORMAT } from '../accounts/schema.js';
import { worldFile, worldFolder, writableFolder } from '../folder.js';
import { WORLD_FORMAT } from '../world/schema.js';
import { type Installation, SHARED_SCHEMA } from './installation.js';
import { Registry } from './registry.js';
import { Snapshot } from './snapshot.js';
import type { HeldWorld, Holding } from './spares.js';
import type { WorldAddress } from './world-address.js';

/** A restore may have put the world aside since it was listed. */
const FILES = `
  select path, saved, content from drudge.files where world = (select name from drudge.worlds where schema = $1)
  union all select path, saved, content from drudge.spare_files where schema = $1`;

export async function hasAccounts(installation: Installation): Promise<boolean> {
  return (await sql`select from accounts limit 1`.execute(installation.tables())).rows.length > 0;
}

/** What is in use. A world that has no tables yet is left out. */
export async function presentHolding(installation: Installation): Promise<Holding> {
  const worlds = await new Registry(installation).list();
  const { rows } = await sql<{ name: string }>`select nspname as name from pg_namespace`.execute(installation.tables());
  const schemas = new Set(rows.map(({ name }) => name));
  return {
    worlds: worlds.flatMap(({ name, schema, settings }) =>
      schemas.has(schema) ? { name, schema, home: schema, settings } : [],
    ),
    accounts: (await hasAccounts(installation)) ? SHARED_SCHEMA : undefined,
  };
}

/** Writes a world's tables and those of its files that are `wanted`, all as of one moment, into a data folder. */
export function fetchWorld(
  url: string,
  { name, schema, home }: HeldWorld,
  data: string,
  wanted: (path: string) => boolean,
): Promise<void> {
  const folder = writableFolder(worldFolder(data, name));
  return Snapshot.use(url, async (snapshot) => {
    await snapshot.copyOut(schema, WORLD_FORMAT, worldFile(data, name));
    await snapshot.each<[string, number, Buffer]>(FILES, [home], ([path, saved, content]) => {
      if (!wanted(path)) return;
      const file = join(folder, path);
      mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
      writeFileSync(file, content);
      utimesSync(file, saved / 1000, saved / 1000);
    });
  });
}

export function fetchWithoutHistory({ url, schema }: WorldAddress, file: string): Promise<void> {
  const only = { journal: 'seq > coalesce((select applied from progress), 0)' };
  return Snapshot.use(url, (snapshot) => snapshot.copyOut(schema, WORLD_FORMAT, file, only));
}

/** A link that makes the first admin is good only for the installation that printed it. */
export function fetchAccounts(url: string, schema: string, data: string): Promise<void> {
  const only = { switches: "name not like 'setup:%'" };
  return Snapshot.use(url, (snapshot) => snapshot.copyOut(schema, ACCOUNTS_FORMAT, join(data, ACCOUNTS_FILE), only));
}
