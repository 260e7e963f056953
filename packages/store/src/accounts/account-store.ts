import { join } from 'node:path';
import { Kysely, type RawBuilder, type SqlBool, SqliteDialect, sql } from 'kysely';
import { openDatabase } from '../database.js';
import { type Dialect, POSTGRES, SQLITE } from '../dialect.js';
import { writableFolder } from '../folder.js';
import { takeTurn } from '../postgres/take-turn.js';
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

type Switch = AccountTables['switches']['name'];

const SETUP_KEY = 'setup:';

/** PostgreSQL's text cannot hold a NUL. No name or id has a control character, so another one finds as little. */
function searchable(text: string): string {
  return text.replaceAll('\0', '\x01');
}

/** Accounts and sessions, which several processes may use at once. */
export class AccountStore {
  readonly #db: Kysely<AccountTables>;
  readonly #dialect: Dialect;
  readonly close: () => unknown;

  /** `place` is a data folder, or a pool on PostgreSQL's shared tables, which `close` ends. */
  constructor(place: string | Kysely<unknown>) {
    if (typeof place === 'string') {
      const database = openDatabase(join(writableFolder(place), 'accounts.db'), ACCOUNTS_FORMAT);
      this.#db = new Kysely({ dialect: new SqliteDialect({ database }) });
      this.#dialect = SQLITE;
      this.close = (): unknown => database.close();
    } else {
      this.#db = place as Kysely<AccountTables>;
      this.#dialect = POSTGRES;
      this.close = (): unknown => place.destroy();
    }
  }

  /** Whether other servers have these accounts too. */
  get isShared(): boolean {
    return this.#dialect.isRemote;
  }

  /** False if the name is taken. */
  async add(account: AccountRow, db = this.#db): Promise<boolean> {
    const insert = db
      .insertInto('accounts')
      .values(account)
      .onConflict((on) => on.column('folded').doNothing());
    return (await insert.executeTakeFirst()).numInsertedOrUpdatedRows === 1n;
  }

  byFoldedName(folded: string): Promise<AccountRow | undefined> {
    return this.#db.selectFrom('accounts').selectAll().where('folded', '=', searchable(folded)).executeTakeFirst();
  }

  byId(id: string): Promise<AccountRow | undefined> {
    return this.#db.selectFrom('accounts').selectAll().where('id', '=', searchable(id)).executeTakeFirst();
  }

  async list(
    { holding, only, among }: AccountFilter,
    offset: number,
    limit: number,
  ): Promise<{ rows: AccountRow[]; total: number }> {
    let query = this.#db.selectFrom('accounts').where(this.#dialect.holds('folded', sql.val(searchable(holding))));
    if (only) query = query.where(only, '=', 1);
    if (among) query = query.where(this.#among('id', among));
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
    return this.#changeAdmins(async (db) => {
      if ((standing.admin === 0 || standing.banned === 1) && !(await this.hasAdmin(id, db))) return false;
      await db.updateTable('accounts').set(standing).where('id', '=', id).execute();
      if (standing.banned) await db.deleteFrom('sessions').where('account', '=', id).execute();
      return true;
    });
  }

  /** Adds the account, or promotes it if it is there. Unless that is `made`, nothing has changed. */
  makeFirstAdmin(account: AccountRow): Promise<'made' | 'late' | 'name_taken'> {
    return this.#changeAdmins(async (db) => {
      if (await this.hasAdmin('', db)) return 'late';
      const promote = db.updateTable('accounts').set({ admin: 1 }).where('id', '=', account.id);
      const isThere = (await promote.executeTakeFirst()).numUpdatedRows === 1n;
      if (!isThere && !(await this.add({ ...account, admin: 1 }, db))) return 'name_taken';
      await db
        .deleteFrom('switches')
        .where('name', 'like', `${SETUP_KEY}%` as const)
        .execute();
      return 'made';
    });
  }

  /** Keeps the hash of a key that makes the first admin, until there is one. */
  addSetupKey(hash: string): Promise<void> {
    return this.#turnOn(`${SETUP_KEY}${hash}`);
  }

  hasSetupKey(hash: string): Promise<boolean> {
    return this.#isOn(`${SETUP_KEY}${hash}`);
  }

  async isRegistrationOpen(): Promise<boolean> {
    return !(await this.#isOn('registration_closed'));
  }

  async setRegistrationOpen(open: boolean): Promise<void> {
    const name = 'registration_closed';
    if (open) await this.#db.deleteFrom('switches').where('name', '=', name).execute();
    else await this.#turnOn(name);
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
      .where(this.#among('token_hash', tokenHashes))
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

  /** False, with nothing changed, if it would leave no admin. */
  remove(id: string): Promise<boolean> {
    return this.#changeAdmins(async (db) => {
      if ((await this.hasAdmin('', db)) && !(await this.hasAdmin(id, db))) return false;
      await db.deleteFrom('accounts').where('id', '=', id).execute();
      return true;
    });
  }

  /** False if the account was removed or banned, or its password changed, while the password was being checked. */
  async addSession(session: AccountTables['sessions'], checkedPassword: string, now: number): Promise<boolean> {
    await this.#db.deleteFrom('sessions').where('expires', '<=', now).execute();
    return this.#db.transaction().execute(async (db) => {
      // A write holds the account's row, so a ban either comes first, or waits and then finds this session.
      const { numUpdatedRows } = await db
        .updateTable('accounts')
        .set({ banned: 0 })
        .where((where) => where.and({ id: session.account, banned: 0, password: checkedPassword }))
        .executeTakeFirst();
      if (numUpdatedRows === 0n) return false;
      await db.insertInto('sessions').values(session).execute();
      return true;
    });
  }

  async removeSession(tokenHash: string): Promise<void> {
    await this.#db.deleteFrom('sessions').where('token_hash', '=', tokenHash).execute();
  }

  /** One at a time, or two admins could each count on the other to remain. SQLite has one writer anyway. */
  #changeAdmins<T>(work: (db: Kysely<AccountTables>) => Promise<T>): Promise<T> {
    return this.#db.transaction().execute(async (db) => {
      if (this.isShared) await takeTurn(db, 'admins');
      return work(db);
    });
  }

  #among(column: string, values: readonly string[]): RawBuilder<SqlBool> {
    return this.#dialect.among(column, sql.val(this.isShared ? values : JSON.stringify(values)));
  }

  async #isOn(name: Switch): Promise<boolean> {
    return (await this.#db.selectFrom('switches').selectAll().where('name', '=', name).execute()).length > 0;
  }

  async #turnOn(name: Switch): Promise<void> {
    await this.#db
      .insertInto('switches')
      .values({ name })
      .onConflict((on) => on.doNothing())
      .execute();
  }
}
