import { randomBytes, timingSafeEqual } from 'node:crypto';
import { DrudgeError } from '@drudge/protocol';
import type { AccountRow } from '@drudge/store';
import type { Accounts } from './accounts.js';

/** Lets whoever can read the server's output make its first admin, once. */
export class FirstAdmin {
  readonly #key = randomBytes(24).toString('base64url');
  #spent = false;

  constructor(private readonly accounts: Accounts) {}

  /** Undefined if there is an admin. */
  async key(): Promise<string | undefined> {
    return (await this.accounts.store.hasAdmin()) ? undefined : this.#key;
  }

  /** Someone who has already registered as a player gives that name and password. */
  async make(key: string, name: string, password: string): Promise<AccountRow> {
    const { accounts } = this;
    const [given, wanted] = [Buffer.from(key), Buffer.from(this.#key)];
    if ((await accounts.store.hasAdmin()) || this.#spent)
      throw new DrudgeError('forbidden', 'This server already has an admin. Sign in instead.');
    if (given.length !== wanted.length || !timingSafeEqual(given, wanted))
      throw new DrudgeError('forbidden', 'This link is not the one that the server printed when it last started.');
    this.#spent = true;
    try {
      const account = await accounts.named(name);
      if (!account) return await accounts.add(name, password, true);
      await accounts.confirm(account, password);
      await accounts.setStanding(account, { admin: true });
      return account;
    } catch (error) {
      this.#spent = false;
      throw error;
    }
  }
}
