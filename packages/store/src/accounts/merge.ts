import { join } from 'node:path';
import type { AddedAccounts } from '@drudge/protocol/backups';
import { openDatabase } from '../database.js';
import { ACCOUNTS_FORMAT } from './schema.js';

export const ACCOUNTS_FILE = 'accounts.db';

/** Refuses a newer format, and brings an older one up to date. */
export function upgradeAccounts(data: string): void {
  openDatabase(join(data, ACCOUNTS_FILE), ACCOUNTS_FORMAT).close();
}

/** Gives one data folder the accounts of another that it lacks. Those that it has are left as they are. */
export function addMissingAccounts(data: string, from: string): AddedAccounts {
  const connection = openDatabase(join(data, ACCOUNTS_FILE), ACCOUNTS_FORMAT);
  try {
    connection.prepare('ATTACH ? AS other').run(join(from, ACCOUNTS_FILE));
    const { changes } = connection.prepare('INSERT OR IGNORE INTO main.accounts SELECT * FROM other.accounts').run();
    const left = 'SELECT count(*) FROM other.accounts WHERE id NOT IN (SELECT id FROM main.accounts)';
    return { added: changes, clashed: connection.prepare(left).pluck().get() as number };
  } finally {
    connection.close();
  }
}
