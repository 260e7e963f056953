import { type RawBuilder, sql } from 'kysely';
import { queryBuilder } from '../database.js';
import { DIALECTS } from '../dialect.js';
import type { DialectName, Format } from '../format.js';

export interface WorldTables {
  /** One row: how far the other tables have been brought along the journal. */
  progress: {
    applied: number;
    began: number;
    next_timer: number;
    next_id: number;
    next_message: number;
    clock: number;
    journal_bytes: number;
  };
  /** `data` is JSON: the object's own stored values. */
  objects: { id: number; type: string; data: string };
  refs: { target: number; holder: number };
  /** `cause` and `effects` are JSON. The effects hold old values as well as new, and `ended` the timers that went. */
  journal: {
    seq: number;
    time: number;
    rules: number;
    cause: string;
    seed: string | null;
    effects: string;
    ended: string | null;
  };
  messages: { player: number; id: number; body: string };
  action_keys: { id: number; player: number; key: string };
  /** Each version of the rules that was applied. All three are JSON. */
  rules: { version: number; units: string; shape: string; declared: string };
  /** `held` is JSON: a value, and the class that it had. */
  kept: { id: number; object: number; attribute: string; held: string };
  /** `args` and `failure` are JSON. One that has failed waits for an admin. A failed `every` run has a negative id. */
  timers: { id: number; due: number; object: number; method: string; args: string; failure: string | null };
  file_writes: { path: string; text: string; expected: string | null };
}

export const db = queryBuilder<WorldTables>();

/** Has a table kept in its primary key's index, where that can be done. */
const KEYED: Record<DialectName, RawBuilder<unknown>> = { sqlite: sql`without rowid`, postgres: sql`` };

export const WORLD_FORMAT: Format = {
  applicationId: 0x44726757,
  migrations: [
    ({ schema }, dialect) => [
      schema
        .createTable('progress')
        .addColumn('applied', 'bigint', (column) => column.notNull())
        .addColumn('began', 'double precision', (column) => column.notNull())
        .addColumn('next_timer', 'bigint', (column) => column.notNull())
        .addColumn('next_id', 'bigint', (column) => column.notNull())
        .addColumn('next_message', 'bigint', (column) => column.notNull())
        .addColumn('clock', 'double precision', (column) => column.notNull())
        .addColumn('journal_bytes', 'bigint', (column) => column.notNull()),
      schema
        .createTable('objects')
        .addColumn('id', 'integer', (column) => column.primaryKey())
        .addColumn('type', 'text', (column) => column.notNull())
        .addColumn('data', 'text', (column) => column.notNull()),
      schema
        .createIndex('objects_by_type')
        .on('objects')
        .columns(['type', ...DIALECTS[dialect].idColumns]),
      schema
        .createTable('refs')
        .addColumn('target', 'bigint', (column) => column.notNull())
        .addColumn('holder', 'bigint', (column) => column.notNull())
        .addPrimaryKeyConstraint('refs_key', ['target', 'holder'])
        .modifyEnd(KEYED[dialect]),
      schema
        .createTable('journal')
        .addColumn('seq', 'integer', (column) => column.primaryKey())
        .addColumn('time', 'double precision', (column) => column.notNull())
        .addColumn('rules', 'integer', (column) => column.notNull())
        .addColumn('cause', 'text', (column) => column.notNull())
        .addColumn('seed', 'text')
        .addColumn('effects', 'text', (column) => column.notNull())
        .addColumn('ended', 'text'),
      schema
        .createTable('messages')
        .addColumn('player', 'bigint', (column) => column.notNull())
        .addColumn('id', 'bigint', (column) => column.notNull())
        .addColumn('body', 'text', (column) => column.notNull())
        .addPrimaryKeyConstraint('messages_key', ['player', 'id'])
        .modifyEnd(KEYED[dialect]),
      schema
        .createTable('action_keys')
        .addColumn('id', 'integer', (column) => column.primaryKey())
        .addColumn('player', 'bigint', (column) => column.notNull())
        .addColumn('key', 'text', (column) => column.notNull())
        .addUniqueConstraint('action_keys_once', ['player', 'key']),
      schema
        .createTable('rules')
        .addColumn('version', 'integer', (column) => column.primaryKey())
        .addColumn('units', 'text', (column) => column.notNull())
        .addColumn('shape', 'text', (column) => column.notNull())
        .addColumn('declared', 'text', (column) => column.notNull()),
      schema
        .createTable('kept')
        .addColumn('id', 'integer', (column) => column.primaryKey())
        .addColumn('object', 'bigint', (column) => column.notNull())
        .addColumn('attribute', 'text', (column) => column.notNull())
        .addColumn('held', 'text', (column) => column.notNull()),
      schema.createIndex('kept_by_object').on('kept').columns(['object', 'attribute']),
      schema
        .createTable('timers')
        .addColumn('id', 'integer', (column) => column.primaryKey())
        .addColumn('due', 'double precision', (column) => column.notNull())
        .addColumn('object', 'bigint', (column) => column.notNull())
        .addColumn('method', 'text', (column) => column.notNull())
        .addColumn('args', 'text', (column) => column.notNull())
        .addColumn('failure', 'text'),
      schema
        .createIndex('timers_waiting')
        .on('timers')
        .columns(['due', ...DIALECTS[dialect].idColumns])
        .where(sql.ref('failure'), 'is', null),
      schema
        .createIndex('timers_failed')
        .on('timers')
        .columns(['due', ...DIALECTS[dialect].idColumns])
        .where(sql.ref('failure'), 'is not', null),
      schema.createIndex('timers_by_object').on('timers').column('object'),
      schema
        .createTable('file_writes')
        .addColumn('path', 'text', (column) => column.primaryKey())
        .addColumn('text', 'text', (column) => column.notNull())
        .addColumn('expected', 'text'),
    ],
  ],
};
