import { join } from 'node:path';
import { Kysely, SqliteDialect } from 'kysely';
import { type Connection, openDatabase } from '../database.js';
import { writableFolder } from '../folder.js';
import { ACCOUNTS_FORMAT, type AccountTables } from './schema.js';

export type AccountRow = AccountTables['accounts'];

/** Accounts and sessions. They have a database of their own, which several processes may use at once. */
export class AccountStore {
  readonly #connection: Connection;
  readonly #db: Kysely<AccountTables>;

  constructor(data: string) {
    this.#connection = openDatabase(join(writableFolder(data), 'accounts.db'), ACCOUNTS_FORMAT);
    this.#db = new Kysely({ dialect: new SqliteDialect({ database: this.#connection }) });
  }

  /** False if the name is taken. */
  async add(account: AccountRow): Promise<boolean> {
    const insert = this.#db
      .insertInto('accounts')
      .values(account)
      .onConflict((on) => on.column('folded').doNothing());
    return (await insert.executeTakeFirst()).numInsertedOrUpdatedRows === 1n;
  }

  byFoldedName(folded: string): Promise<AccountRow | undefined> {
    return this.#db.selectFrom('accounts').selectAll().where('folded', '=', folded).executeTakeFirst();
  }

  bySession(tokenHash: string, now: number): Promise<AccountRow | undefined> {
    return this.#db
      .selectFrom('sessions')
      .innerJoin('accounts', 'accounts.id', 'sessions.account')
      .selectAll('accounts')
      .where('token_hash', '=', tokenHash)
      .where('expires', '>', now)
      .executeTakeFirst();
  }

  /** Those of the sessions that are still good. */
  async liveSessions(tokenHashes: readonly string[], now: number): Promise<string[]> {
    const query = this.#db
      .selectFrom('sessions')
      .select('token_hash')
      .where('token_hash', 'in', tokenHashes)
      .where('expires', '>', now);
    return (await query.execute()).map((row) => row.token_hash);
  }

  /** Ends all of the account's sessions but the one to `keep`. */
  setPassword(id: string, password: string, keep = ''): Promise<void> {
    return this.#db.transaction().execute(async (db) => {
      await db.updateTable('accounts').set({ password }).where('id', '=', id).execute();
      await db.deleteFrom('sessions').where('account', '=', id).where('token_hash', '!=', keep).execute();
    });
  }

  async remove(id: string): Promise<void> {
    await this.#db.deleteFrom('accounts').where('id', '=', id).execute();
  }

  /** False if the account was removed, or its password changed, while the password was being checked. */
  addSession(session: AccountTables['sessions'], checkedPassword: string, now: number): Promise<boolean> {
    return this.#db.transaction().execute(async (db) => {
      await db.deleteFrom('sessions').where('expires', '<=', now).execute();
      const current = await db
        .selectFrom('accounts')
        .select('password')
        .where('id', '=', session.account)
        .executeTakeFirst();
      if (current?.password !== checkedPassword) return false;
      await db.insertInto('sessions').values(session).execute();
      return true;
    });
  }

  async removeSession(tokenHash: string): Promise<void> {
    await this.#db.deleteFrom('sessions').where('token_hash', '=', tokenHash).execute();
  }

  close(): void {
    this.#connection.close();
  }
}
