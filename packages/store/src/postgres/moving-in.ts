// Each world is first staged in a schema that nothing uses. One transaction then puts them all in place.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DrudgeError } from '@drudge/protocol';
import type { AddedAccounts } from '@drudge/protocol/backups';
import { type Kysely, sql } from 'kysely';
import { ACCOUNTS_FILE } from '../accounts/merge.js';
import { ACCOUNTS_FORMAT } from '../accounts/schema.js';
import type { FileEntry } from '../files/world-files.js';
import { worldFile, worldFolder } from '../folder.js';
import { tablesOf } from '../tables.js';
import { WORLD_FORMAT } from '../world/schema.js';
import type { WorldSettings } from '../world-settings.js';
import { copyIn, inBatches, insertRows, rowsToSend } from './copy-in.js';
import { copyWithin } from './copy-within.js';
import { type Installation, SHARED_SCHEMA } from './installation.js';
import { newSchemaName, type RegisteredWorld, worldFromRow } from './registry.js';
import type { RegistryTables } from './registry-schema.js';
import type { SpareTables } from './spares-schema.js';
import { upgradeSchema } from './upgrade.js';

type Tables = SpareTables & RegistryTables;

/** Keeps the number of values in one statement far below PostgreSQL's limit. */
const LEAST_FILE_BYTES = 1024;

/** Copies a world, with these of its files, from a data folder to a new schema, and gives that. */
export function stageWorld(
  installation: Installation,
  data: string,
  name: string,
  files: readonly FileEntry[],
): Promise<string> {
  const schema = newSchemaName();
  const staging = async (db: Kysely<Tables>): Promise<string> => {
    const spare = { schema, kind: 'staged', home: schema, label: '', time: Date.now() } as const;
    await db.insertInto('drudge.spares').values(spare).execute();
    await upgradeSchema(db as Kysely<unknown>, schema, [WORLD_FORMAT], installation.place);
    await copyIn(db as Kysely<unknown>, schema, WORLD_FORMAT, worldFile(data, name));
    const contentOf = (path: string): Buffer => readFileSync(join(worldFolder(data, name), path));
    for (const batch of inBatches(files, ({ bytes }) => Math.max(bytes, LEAST_FILE_BYTES))) {
      const rows = batch.map(({ path, saved }) => ({ schema, path, saved, content: contentOf(path) }));
      await db.insertInto('drudge.spare_files').values(rows).execute();
    }
    return schema;
  };
  return installation.tables<Tables>().transaction().execute(staging);
}

/** The transaction that ends a restore. What it replaces is kept under `label`. */
export class Switch {
  hasReplaced = false;

  private constructor(
    private readonly db: Kysely<Tables>,
    private readonly label: string,
  ) {}

  static run<T>(installation: Installation, label: string, work: (change: Switch) => Promise<T>): Promise<T> {
    const switching = async (db: Kysely<Tables>): Promise<T> => {
      // It holds worlds still, so a server that freezes half way is cut off.
      await sql`set local idle_in_transaction_session_timeout to '30s'`.execute(db);
      return work(new Switch(db, label));
    };
    return installation.tables<Tables>().transaction().execute(switching);
  }

  /** All worlds, or the one that has this name in any case of letters. From now on, none of them can commit. */
  async hold(name?: string): Promise<RegisteredWorld[]> {
    const all = this.db.selectFrom('worlds').selectAll().orderBy('name').forUpdate();
    const chosen = name === undefined ? all : all.where(sql`lower(name)`, '=', sql`lower(${name} collate "C")`);
    return (await chosen.execute()).map(worldFromRow);
  }

  async putAside({ name, schema, settings }: RegisteredWorld): Promise<void> {
    const { rows } = await sql`select from pg_namespace where nspname = ${schema}`.execute(this.db);
    if (rows.length > 0) {
      await this.#keep(schema, name, JSON.stringify(settings));
      await sql`insert into drudge.spare_files
        select ${schema}, path, saved, content from drudge.files where world = ${name}`.execute(this.db);
    }
    await this.db.deleteFrom('worlds').where('name', '=', name).execute();
  }

  /** `old` is the world of that name that was put aside. */
  async putInPlace(name: string, schema: string, settings: WorldSettings, old?: RegisteredWorld): Promise<void> {
    const row = { name, schema, settings: JSON.stringify(settings), fence: (old?.fence ?? 0) + 1 };
    const adding = this.db.insertInto('worlds').values(row);
    const added = await adding
      .onConflict((conflict) => conflict.doNothing())
      .returning('name')
      .executeTakeFirst();
    if (!added) throw new DrudgeError('conflict', `there is already a world called "${name}"; give another name`);
    await sql`insert into drudge.files (world, path, saved, content)
      select ${name}, path, saved, content from drudge.spare_files where schema = ${schema}`.execute(this.db);
    const forgetting = this.db.deleteFrom('drudge.spares').where('schema', '=', schema);
    await forgetting.returning('schema').executeTakeFirstOrThrow(() => new Error(`the staged "${name}" is gone`));
  }

  /** With those of a data folder, or with none. */
  async replaceAccounts(data: string | undefined): Promise<void> {
    const tables = [...tablesOf(ACCOUNTS_FORMAT).keys()].map((table) => sql.id(SHARED_SCHEMA, table));
    await sql`lock table ${sql.join(tables)} in exclusive mode`.execute(this.db);
    if ((await sql`select from accounts limit 1`.execute(this.db)).rows.length > 0) {
      const schema = newSchemaName();
      for (const statement of copyWithin(SHARED_SCHEMA, schema, ACCOUNTS_FORMAT)) await statement.execute(this.db);
      await this.#keep(schema, null, null);
    }
    for (const table of tables.reverse()) await sql`delete from ${table}`.execute(this.db);
    if (data) await copyIn(this.db as Kysely<unknown>, SHARED_SCHEMA, ACCOUNTS_FORMAT, join(data, ACCOUNTS_FILE));
  }

  async #keep(schema: string, world: string | null, settings: string | null): Promise<void> {
    const row = { schema, home: schema, label: this.label, world, settings, time: Date.now() };
    await this.db
      .insertInto('drudge.spares')
      .values({ ...row, kind: 'replaced' })
      .execute();
    this.hasReplaced = true;
  }
}

/** Gives the database the accounts of a data folder that it lacks. Those that it has are left as they are. */
export function addMissingAccountsTo(installation: Installation, from: string): Promise<AddedAccounts> {
  const adding = async (db: Kysely<unknown>): Promise<AddedAccounts> => {
    let [added, clashed] = [0, 0];
    for (const sent of rowsToSend(join(from, ACCOUNTS_FILE), ACCOUNTS_FORMAT, SHARED_SCHEMA, 'accounts')) {
      added += await insertRows(db, SHARED_SCHEMA, 'accounts', sent);
      const left = sql`select from ${sent} as sent where not exists (select from accounts where id = sent.id)`;
      clashed += (await left.execute(db)).rows.length;
    }
    return { added, clashed };
  };
  return installation.tables<unknown>().transaction().execute(adding);
}
