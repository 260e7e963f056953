import { randomBytes } from 'node:crypto';
import { DrudgeError } from '@drudge/protocol';
import type { AccountRow } from '@drudge/store';
import { type Accounts, hashOf, nameTaken, newAccount } from './accounts.js';

function tooLate(): DrudgeError {
  return new DrudgeError('forbidden', 'This server already has an admin. Sign in instead.');
}

/** Lets whoever can read a server's output make the first admin, once. Servers on one database take each other's keys. */
export class FirstAdmin {
  readonly #key = randomBytes(24).toString('base64url');

  constructor(private readonly accounts: Accounts) {}

  /** Undefined if there is an admin. */
  async key(): Promise<string | undefined> {
    const { store } = this.accounts;
    if (await store.hasAdmin()) return undefined;
    if (store.isShared) await store.addSetupKey(hashOf(this.#key));
    return this.#key;
  }

  /** Someone who has already registered as a player gives that name and password. */
  async make(key: string, name: string, password: string): Promise<AccountRow> {
    const { accounts } = this;
    const { store } = accounts;
    // Hashes are compared, so the time taken says nothing of the key.
    const isKnown = store.isShared ? await store.hasSetupKey(hashOf(key)) : hashOf(key) === hashOf(this.#key);
    if (await store.hasAdmin()) throw tooLate();
    if (!isKnown)
      throw new DrudgeError('forbidden', 'This link is not the one that the server printed when it last started.');
    const player = await accounts.named(name);
    if (player) await accounts.confirm(player, password);
    const account = player ?? (await newAccount(name, password, true));
    const outcome = await store.makeFirstAdmin(account);
    if (outcome === 'made') return account;
    throw outcome === 'late' ? tooLate() : nameTaken(account.name);
  }
}
