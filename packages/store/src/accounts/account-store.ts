import { join } from 'node:path';
import type Sqlite from 'better-sqlite3';
import { Kysely, SqliteDialect, sql } from 'kysely';
import { openDatabase } from '../database.js';
import { writableFolder } from '../folder.js';
import { ACCOUNTS_FORMAT, type AccountTables } from './schema.js';

export type AccountRow = AccountTables['accounts'];

export type StandingRow = Pick<AccountRow, 'admin' | 'muted' | 'banned'>;

export interface AccountFilter {
  /** Part of the folded name. */
  readonly holding: string;
  readonly only?: keyof StandingRow;
  /** Ids. */
  readonly among?: readonly string[];
}

/** Accounts and sessions. They have a database of their own, which several processes may use at once. */
export class AccountStore {
  readonly #connection: Sqlite.Database;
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

  byId(id: string): Promise<AccountRow | undefined> {
    return this.#db.selectFrom('accounts').selectAll().where('id', '=', id).executeTakeFirst();
  }

  async list(
    { holding, only, among }: AccountFilter,
    offset: number,
    limit: number,
  ): Promise<{ rows: AccountRow[]; total: number }> {
    let query = this.#db.selectFrom('accounts').where(sql`instr(folded, ${holding})`, '>', 0);
    if (only) query = query.where(only, '=', 1);
    if (among) query = query.where('id', 'in', sql<string>`(select value from json_each(${JSON.stringify(among)}))`);
    const { total } = await query.select(({ fn }) => fn.countAll<number>().as('total')).executeTakeFirstOrThrow();
    return { rows: await query.selectAll().orderBy('folded').limit(limit).offset(offset).execute(), total };
  }

  /** Whether any admin, other than the account `besides`, can sign in. */
  async hasAdmin(besides = '', db = this.#db): Promise<boolean> {
    const admins = db.selectFrom('accounts').select('id').where('admin', '=', 1).where('banned', '=', 0);
    return (await admins.where('id', '!=', besides).limit(1).executeTakeFirst()) !== undefined;
  }

  /** False, with nothing changed, if it would leave no admin. A ban ends the account's sessions. */
  setStanding(id: string, standing: Partial<StandingRow>): Promise<boolean> {
    return this.#db.transaction().execute(async (db) => {
      if ((standing.admin === 0 || standing.banned === 1) && !(await this.hasAdmin(id, db))) return false;
      await db.updateTable('accounts').set(standing).where('id', '=', id).execute();
      if (standing.banned) await db.deleteFrom('sessions').where('account', '=', id).execute();
      return true;
    });
  }

  async isRegistrationOpen(): Promise<boolean> {
    return !(await this.#db
      .selectFrom('switches')
      .selectAll()
      .where('name', '=', 'registration_closed')
      .executeTakeFirst());
  }

  async setRegistrationOpen(open: boolean): Promise<void> {
    const name = 'registration_closed';
    if (open) await this.#db.deleteFrom('switches').where('name', '=', name).execute();
    else await this.#db.insertInto('switches').orIgnore().values({ name }).execute();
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
  liveSessions(tokenHashes: readonly string[], now: number): Promise<{ token_hash: string; muted: number }[]> {
    return this.#db
      .selectFrom('sessions')
      .innerJoin('accounts', 'accounts.id', 'sessions.account')
      .select(['token_hash', 'muted'])
      .where('token_hash', 'in', tokenHashes)
      .where('expires', '>', now)
      .execute();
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

  /** False if the account was removed or banned, or its password changed, while the password was being checked. */
  addSession(session: AccountTables['sessions'], checkedPassword: string, now: number): Promise<boolean> {
    return this.#db.transaction().execute(async (db) => {
      await db.deleteFrom('sessions').where('expires', '<=', now).execute();
      const current = await db
        .selectFrom('accounts')
        .select('password')
        .where('id', '=', session.account)
        .where('banned', '=', 0)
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
