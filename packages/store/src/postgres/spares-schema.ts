import type { Format } from '../format.js';

export interface SpareTables {
  /**
   * Each schema that is not in use. A `staged` one is being filled by a restore. A `replaced` one was put aside by
   * the restore that `label` names, and holds the accounts if it has no `world`. A `copy` is of the schema `home`, from
   * before the transaction that `label` numbers; any other is its own home. `time` is in milliseconds since 1970.
   */
  'drudge.spares': {
    schema: string;
    kind: 'staged' | 'replaced' | 'copy';
    home: string;
    label: string;
    world: string | null;
    settings: string | null;
    time: number;
  };
  /** The uploads and art of a world that is staged or replaced. */
  'drudge.spare_files': { schema: string; path: string; saved: number; content: Buffer };
  /** The admin's archives and exports. `contents` is JSON. */
  'drudge.shelf': { path: string; time: number; bytes: number; contents: string };
  'drudge.shelf_pieces': { path: string; start: number; content: Buffer };
}

export const SPARES_FORMAT: Format = {
  applicationId: 0x44726753,
  migrations: [
    ({ schema }) => [
      schema
        .createTable('spares')
        .addColumn('schema', 'text', (column) => column.primaryKey())
        .addColumn('kind', 'text', (column) => column.notNull())
        .addColumn('home', 'text', (column) => column.notNull())
        .addColumn('label', 'text', (column) => column.notNull())
        .addColumn('world', 'text')
        .addColumn('settings', 'text')
        .addColumn('time', 'bigint', (column) => column.notNull()),
      schema.createIndex('spares_by_home').on('spares').column('home'),
      schema
        .createTable('spare_files')
        .addColumn('schema', 'text', (column) => column.notNull().references('spares.schema').onDelete('cascade'))
        .addColumn('path', 'text', (column) => column.notNull())
        .addColumn('saved', 'bigint', (column) => column.notNull())
        .addColumn('content', 'bytea', (column) => column.notNull())
        .addPrimaryKeyConstraint('spare_files_key', ['schema', 'path']),
      schema
        .createTable('shelf')
        .addColumn('path', 'text', (column) => column.primaryKey())
        .addColumn('time', 'bigint', (column) => column.notNull())
        .addColumn('bytes', 'bigint', (column) => column.notNull())
        .addColumn('contents', 'text', (column) => column.notNull()),
      schema
        .createTable('shelf_pieces')
        .addColumn('path', 'text', (column) => column.notNull().references('shelf.path').onDelete('cascade'))
        .addColumn('start', 'bigint', (column) => column.notNull())
        .addColumn('content', 'bytea', (column) => column.notNull())
        .addPrimaryKeyConstraint('shelf_pieces_key', ['path', 'start']),
    ],
  ],
};
