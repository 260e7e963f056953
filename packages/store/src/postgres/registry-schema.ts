import { randomBytes } from 'node:crypto';
import { sql } from 'kysely';
import type { Format } from '../format.js';

export interface RegistryTables {
  /**
   * `schema` holds the world's tables. `settings` is JSON, and so is `report`, which is how its latest opening went.
   * Only who knows `fence` can commit to the world.
   */
  worlds: {
    name: string;
    schema: string;
    settings: string;
    report: string | null;
    owner: string | null;
    fence: number;
  };
  /**
   * Whoever may own worlds. `seen` is its latest heartbeat, and it has missed none after `since`; both are milliseconds
   * by the database's clock. A command has no `address`. `news` is JSON.
   */
  servers: { id: string; address: string | null; seen: number; since: number; news: string };
  /** One row. Servers prove to each other that they can read it. */
  server_secret: { secret: string };
}

export const REGISTRY_FORMAT: Format = {
  applicationId: 0x44726752,
  migrations: [
    (db) => [
      db.schema
        .createTable('worlds')
        .addColumn('name', 'text', (column) => column.primaryKey())
        .addColumn('schema', 'text', (column) => column.notNull().unique())
        .addColumn('settings', 'text', (column) => column.notNull())
        .addColumn('report', 'text')
        .addColumn('owner', 'text')
        .addColumn('fence', 'bigint', (column) => column.notNull()),
      // Names go into backups as folders, and some file systems ignore case.
      db.schema.createIndex('worlds_by_folder').on('worlds').unique().expression(sql`lower(name)`),
      db.schema
        .createTable('servers')
        .addColumn('id', 'text', (column) => column.primaryKey())
        .addColumn('address', 'text')
        .addColumn('seen', 'bigint', (column) => column.notNull())
        .addColumn('since', 'bigint', (column) => column.notNull())
        .addColumn('news', 'text', (column) => column.notNull()),
      db.schema.createTable('server_secret').addColumn('secret', 'text', (column) => column.notNull()),
      { compile: () => sql`insert into server_secret values (${randomBytes(32).toString('hex')})`.compile(db) },
      // The row stays locked until the commit, so the fence cannot move between the two.
      {
        compile: () =>
          sql`create function demand_fence(world_schema text, held bigint) returns void language plpgsql as $$
            begin
              perform from drudge.worlds where schema = world_schema and fence = held for share;
              if not found then raise 'the world has another owner now' using errcode = 'DR001'; end if;
            end $$`.compile(db),
      },
    ],
  ],
};
