import { createHash, randomBytes, randomUUID } from 'node:crypto';
import { DrudgeError } from '@drudge/protocol';
import type { Standing } from '@drudge/protocol/operating';
import { type AccountRow, AccountStore } from '@drudge/store';
import { foldName } from '@drudge/world/names';
import { hashPassword, passwordMatches } from './passwords.js';

export const SESSION_SECONDS = 30 * 24 * 3600;
const MAX_NAME_LENGTH = 32;
const PASSWORD_LENGTH = { least: 8, most: 200 };

export interface Session {
  readonly account: AccountRow;
  /** Names the session without being able to open it. */
  readonly id: string;
}

export function hashOf(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}

function tidyName(typed: string): string {
  const name = typed.normalize('NFC').trim().replace(/\s+/g, ' ');
  if (name === '' || [...name].length > MAX_NAME_LENGTH)
    throw new DrudgeError('bad_request', `A name must have 1 to ${MAX_NAME_LENGTH} characters.`);
  // Invisible characters would let one name pass for another.
  if (/[\p{C}\p{Default_Ignorable_Code_Point}]/u.test(name))
    throw new DrudgeError('bad_request', 'A name cannot hold invisible characters.');
  return name;
}

export function nameTaken(name: string): DrudgeError {
  return new DrudgeError('conflict', `The name ${name} is taken.`);
}

function lastAdmin({ name }: AccountRow): DrudgeError {
  return new DrudgeError('conflict', `${name} is the only admin. Make another admin first.`);
}

function hashNewPassword(password: string): Promise<string> {
  const { least, most } = PASSWORD_LENGTH;
  if (password.length < least || password.length > most)
    throw new DrudgeError('bad_request', `A password must have ${least} to ${most} characters.`);
  return hashPassword(password);
}

export async function newAccount(typedName: string, password: string, admin: boolean): Promise<AccountRow> {
  const name = tidyName(typedName);
  return {
    id: randomUUID(),
    name,
    folded: foldName(name),
    password: await hashNewPassword(password),
    admin: Number(admin),
    muted: 0,
    banned: 0,
    created: Date.now(),
  };
}

/** The rules for accounts and sessions, shared by the server and the command line. */
export class Accounts {
  readonly store: AccountStore;

  /** `place` is a data folder, or a pool on PostgreSQL's shared tables. */
  constructor(place: ConstructorParameters<typeof AccountStore>[0]) {
    this.store = new AccountStore(place);
  }

  /** Spares a person typing a password for a name that `add` would refuse. */
  async demandFreeName(typedName: string): Promise<void> {
    const name = tidyName(typedName);
    if (await this.named(name)) throw nameTaken(name);
  }

  async add(typedName: string, password: string, admin = false): Promise<AccountRow> {
    const account = await newAccount(typedName, password, admin);
    if (await this.store.add(account)) return account;
    throw nameTaken(account.name);
  }

  named(name: string): Promise<AccountRow | undefined> {
    return this.store.byFoldedName(foldName(name));
  }

  async signIn(name: string, password: string): Promise<AccountRow> {
    const account = await this.named(name);
    // An unknown name takes as long as a wrong password.
    const matches = account ? await passwordMatches(password, account.password) : !(await hashPassword(password));
    if (!account || !matches) throw new DrudgeError('signed_out', 'That name or password is wrong.');
    if (account.banned) throw new DrudgeError('forbidden', 'This account is banned.');
    return account;
  }

  async setStanding(account: AccountRow, standing: Partial<Standing>): Promise<void> {
    const row = Object.fromEntries(Object.entries(standing).map(([name, value]) => [name, Number(value)]));
    if (!(await this.store.setStanding(account.id, row))) throw lastAdmin(account);
  }

  async demandOtherAdmin(account: AccountRow): Promise<void> {
    if (account.admin && !(await this.store.hasAdmin(account.id))) throw lastAdmin(account);
  }

  async remove(account: AccountRow): Promise<void> {
    if (!(await this.store.remove(account.id))) throw lastAdmin(account);
  }

  async confirm(account: AccountRow, password: string): Promise<void> {
    if (!(await passwordMatches(password, account.password)))
      throw new DrudgeError('forbidden', 'That password is wrong.');
  }

  /** Ends all of the account's sessions but the one to `keep`. */
  async setPassword(account: AccountRow, password: string, keep?: string): Promise<void> {
    await this.store.setPassword(account.id, await hashNewPassword(password), keep);
  }

  /** Returns the token. */
  async openSession(account: AccountRow): Promise<string> {
    const [token, now] = [randomBytes(32).toString('base64url'), Date.now()];
    const session = { token_hash: hashOf(token), account: account.id, expires: now + SESSION_SECONDS * 1000 };
    if (await this.store.addSession(session, account.password, now)) return token;
    throw new DrudgeError('signed_out', 'That name or password is wrong.');
  }

  async session(token: string): Promise<Session | undefined> {
    const id = hashOf(token);
    const account = await this.store.bySession(id, Date.now());
    return account && { account, id };
  }
}
