import { ACCOUNT, type Effects, type Job, ONLINE } from '@drudge/kernel';
import { DrudgeError, type JsonObject } from '@drudge/protocol';
import type { Steps } from '@drudge/sandbox';
import type { Faults } from './faults.js';
import type { Pages } from './pages/pages.js';
import type { Watchers } from './pages/watchers.js';
import { type Runtime, TransactionFailed } from './runtime.js';

/** A server knows a player by account, and the library by id. */
export type Who = { readonly account: string } | { readonly player: number };

/** How long a player stays online after an HTTP request, and after the last WebSocket closes, which a reload also does. */
const AFTER_REQUEST_MS = 300_000;
const AFTER_DISCONNECT_MS = 3000;

/** Which object each account plays, and who is online. */
export class Players {
  readonly #byAccount = new Map<string, number>();
  /** For each player who is online, when that ends unless a connection is open. */
  readonly #until = new Map<number, number>();

  constructor(
    private readonly runtime: () => Runtime,
    private readonly pages: Pages,
    private readonly watchers: Watchers,
    private readonly faults: Faults,
  ) {}

  get online(): number[] {
    return [...this.#until.keys()];
  }

  get count(): number {
    return this.#until.size;
  }

  isOnline(player: number): boolean {
    return this.#until.has(player);
  }

  /** Reads who is online from the store. Those who were not known to be are due to leave, as after a crash. */
  recover(): void {
    const known = new Map(this.#until);
    this.#byAccount.clear();
    this.#until.clear();
    for (const player of this.#search(ONLINE, true)) this.#until.set(player, known.get(player) ?? 0);
    for (const player of known.keys()) if (!this.#until.has(player)) this.#forgetPage(player, 'unavailable');
  }

  /** Asks the store nothing. */
  known(who: Who): number | undefined {
    const player = 'account' in who ? this.#byAccount.get(who.account) : who.player;
    return player && this.isOnline(player) ? player : undefined;
  }

  ofAccount(account: string): number | undefined {
    const player = this.#byAccount.get(account) ?? this.#search(ACCOUNT, account)[0];
    if (player) this.#byAccount.set(account, player);
    return player;
  }

  *join(account: string, name: string): Steps<void> {
    if (this.ofAccount(account)) return;
    const runtime = this.runtime();
    const { player: type, start, types } = runtime.rules.ruleset;
    if (!type)
      throw new DrudgeError('refused', 'Nobody can join this world: its ruleset has no <player> and no actor type.');
    const values: JsonObject = {};
    if (types.get(type)?.attributes.get('name')?.spec) values.name = name;
    if (start) values.location = runtime.store.objects.read(runtime.ids(start)) ? runtime.ids(start) : 0;
    yield* runtime.transact({ kind: 'join', type, account, values }, 'click');
  }

  /** The player, who is brought online if need be. */
  *arrive(who: Who): Steps<number> {
    const player = this.#identify(who);
    const wasOnline = this.#until.has(player);
    this.#until.set(player, 'player' in who ? Number.POSITIVE_INFINITY : Date.now() + AFTER_REQUEST_MS);
    if (!wasOnline) yield* this.#whateverHooksDo({ kind: 'presence', player, online: true, hooks: true });
    return this.#identify(who);
  }

  disconnected(player: number): void {
    if (this.#until.has(player)) this.#until.set(player, Date.now() + AFTER_DISCONNECT_MS);
  }

  overdue(): number[] {
    const now = Date.now();
    return this.online.filter(
      (player) => (this.#until.get(player) as number) <= now && !this.pages.find(player)?.watchers.size,
    );
  }

  *leave(player: number): Steps<void> {
    if (!this.#until.delete(player)) return;
    this.#forgetPage(player, 'unavailable');
    yield* this.#whateverHooksDo({ kind: 'presence', player, online: false, hooks: true });
  }

  /** Destroys the account's player, if it has one. */
  *remove(account: string): Steps<void> {
    const player = this.ofAccount(account);
    if (player) yield* this.leave(player);
    if (player && this.ofAccount(account))
      yield* this.#whateverHooksDo({ kind: 'destroy', object: player, hooks: true });
  }

  noteTransaction({ changes }: Effects): void {
    for (const change of changes) {
      const account = change[0] === 'destroy' && change[3][ACCOUNT];
      if (!account) continue;
      this.#byAccount.delete(account as string);
      this.#until.delete(change[1]);
      this.#forgetPage(change[1], 'not_joined');
    }
  }

  #identify(who: Who): number {
    if ('account' in who) {
      const player = this.ofAccount(who.account);
      if (player) return player;
      throw new DrudgeError('not_joined', 'You have no character in this world. Join it first.');
    }
    if (this.#until.has(who.player) || this.runtime().store.objects.read(who.player)?.values[ACCOUNT])
      return who.player;
    throw new DrudgeError('not_joined', `Object ${who.player} is not a player. Use the id that join gives.`);
  }

  #forgetPage(player: number, code: 'not_joined' | 'unavailable'): void {
    for (const watcher of [...(this.pages.find(player)?.watchers ?? [])]) this.watchers.end(watcher, code);
    this.pages.close(player);
  }

  #search(attribute: string, value: string | boolean): number[] {
    return this.runtime().store.find({ conditions: [{ attribute, value }] });
  }

  /** A broken hook must not keep a player out of the world, or in it. */
  *#whateverHooksDo(job: Extract<Job, { hooks: boolean }>): Steps<void> {
    const runtime = this.runtime();
    try {
      yield* runtime.transact(job, 'click');
    } catch (error) {
      if (!(error instanceof TransactionFailed)) throw error;
      this.faults.add(job.kind, error);
      yield* runtime.transact({ ...job, hooks: false }, 'eval');
    }
  }
}
