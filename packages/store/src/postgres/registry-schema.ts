import { sql } from 'kysely';
import type { Format } from '../format.js';

export interface RegistryTables {
  /** `schema` holds the world's tables, and `settings` is JSON. Only who knows `fence` can commit to the world. */
  worlds: { name: string; schema: string; settings: string; owner: string | null; fence: number };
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
        .addColumn('owner', 'text')
        .addColumn('fence', 'bigint', (column) => column.notNull()),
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
