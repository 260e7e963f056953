import type { Format } from '../format.js';

export interface AccountTables {
  /** `folded` is the name with case and width taken out. `password` is a hash. */
  accounts: {
    id: string;
    name: string;
    folded: string;
    password: string;
    admin: number;
    muted: number;
    banned: number;
    created: number;
  };
  /** Only a hash of each token is kept, so a copy of the file signs nobody in. */
  sessions: { token_hash: string; account: string; expires: number };
  /** A row for each switch that an admin has turned on, and for the hash of each key that makes the first admin. */
  switches: { name: 'registration_closed' | `setup:${string}` };
}

export const ACCOUNTS_FORMAT: Format = {
  applicationId: 0x44726741,
  migrations: [
    ({ schema }) => [
      schema
        .createTable('accounts')
        .addColumn('id', 'text', (column) => column.primaryKey())
        .addColumn('name', 'text', (column) => column.notNull())
        .addColumn('folded', 'text', (column) => column.notNull().unique())
        .addColumn('password', 'text', (column) => column.notNull())
        .addColumn('admin', 'integer', (column) => column.notNull())
        .addColumn('muted', 'integer', (column) => column.notNull())
        .addColumn('banned', 'integer', (column) => column.notNull())
        .addColumn('created', 'bigint', (column) => column.notNull()),
      schema
        .createTable('sessions')
        .addColumn('token_hash', 'text', (column) => column.primaryKey())
        .addColumn('account', 'text', (column) => column.notNull().references('accounts.id').onDelete('cascade'))
        .addColumn('expires', 'bigint', (column) => column.notNull()),
      schema.createTable('switches').addColumn('name', 'text', (column) => column.primaryKey()),
      schema.createIndex('sessions_by_account').on('sessions').column('account'),
      schema.createIndex('sessions_by_expiry').on('sessions').column('expires'),
    ],
  ],
};
