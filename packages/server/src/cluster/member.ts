import { DrudgeError, messageOf } from '@drudge/protocol';
import type { Installation } from '@drudge/store/postgres/installation';
import { HEARTBEAT_MS, LEASE_MS, Presence } from '@drudge/store/postgres/registry-presence';
import type { Logger } from 'pino';
import { type News, Roster } from './roster.js';

export interface Duties {
  news(): News;
  /** Given each new roster. */
  review(roster: Roster): void;
  /** Told of each heartbeat that fails after the lease has run out. */
  stranded(): void;
}

/** This server's heartbeat, with each of which it reads the roster again. */
export class Member {
  readonly presence: Presence;
  roster: Roster;
  #joined: { readonly address: string; readonly duties: Duties } | undefined;
  #timer: NodeJS.Timeout | undefined;
  #renewedAt = Number.NEGATIVE_INFINITY;
  #isCutOff = false;
  #current: Promise<void> = Promise.resolve();
  #next: Promise<void> | undefined;
  readonly #waiting: (() => void)[] = [];

  constructor(
    installation: Installation,
    private readonly log: Logger,
  ) {
    this.presence = new Presence(installation);
    this.roster = new Roster(this.id, [], []);
  }

  get id(): string {
    return this.presence.id;
  }

  /** If not, another server may have its worlds by now. */
  get holdsLease(): boolean {
    return performance.now() - this.#renewedAt < LEASE_MS;
  }

  get isInTouch(): boolean {
    return this.holdsLease && !this.#isCutOff;
  }

  join(address: string, duties: Duties): Promise<void> {
    this.#joined = { address, duties };
    this.#timer = setInterval(() => this.look(), HEARTBEAT_MS);
    return this.look();
  }

  /** Resolves, even if the database is away, after a look that began no sooner than this call. */
  look(): Promise<void> {
    this.#next ??= this.#current.then(() => {
      this.#next = undefined;
      this.#current = this.#look();
      return this.#current;
    });
    return this.#next;
  }

  /** Waits for the next roster. It fails if there can be none, because the database is away. */
  async change(): Promise<void> {
    if (this.#timer) await new Promise<void>((resolve) => this.#waiting.push(resolve));
    else throw new DrudgeError('unavailable', 'This server is starting or stopping. Try again shortly.');
    if (this.#isCutOff)
      throw new DrudgeError('unavailable', 'The server cannot reach its database just now. Try again shortly.');
  }

  async end(): Promise<void> {
    clearInterval(this.#timer);
    this.#timer = this.#joined = undefined;
    await (this.#next ?? this.#current);
    for (const resolve of this.#waiting.splice(0)) resolve();
    await this.presence.end();
  }

  async #look(): Promise<void> {
    const [joined, began] = [this.#joined, performance.now()];
    try {
      if (joined) await this.presence.beat(joined.address, joined.duties.news());
      // In this order, so that no world's owner is too new to be among the servers.
      this.roster = new Roster(this.id, await this.presence.worlds(), await this.presence.servers());
      if (joined) this.#renewedAt = began;
      if (this.#isCutOff) this.log.info('database back');
      this.#isCutOff = false;
      this.#joined?.duties.review(this.roster);
    } catch (error) {
      if (!this.#isCutOff) this.log.error({ cause: messageOf(error) }, 'database away');
      this.#isCutOff = true;
      if (!this.holdsLease) this.#joined?.duties.stranded();
    }
    for (const resolve of this.#waiting.splice(0)) resolve();
  }
}
