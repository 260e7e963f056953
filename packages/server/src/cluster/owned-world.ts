import { DrudgeError, messageOf } from '@drudge/protocol';
import type { RegisteredWorld, Registry } from '@drudge/store/postgres/registry';
import type { WorldThread } from '@drudge/world';
import type { WorldOptions } from '@drudge/world/world-state';
import type { Logger } from 'pino';
import { openThread } from '../worlds/served-world.js';
import { Turns } from '../worlds/turns.js';
import type { Report } from './roster.js';

const RETRY_MS = { first: 1000, longest: 60_000 };

export interface Estate {
  readonly registry: Registry;
  readonly log: Logger;
  optionsFor(world: RegisteredWorld): WorldOptions;
  removePlayer(thread: WorldThread, account: string): Promise<void>;
  /** Has every server read the roster again. */
  announce(): Promise<void>;
}

/** A world that this server owns under one fence. One that cannot open is kept, and tried less and less often. */
export class OwnedWorld {
  thread: WorldThread | undefined;
  /** Resolves once every server knows what rules it runs. */
  announced: Promise<void> = Promise.resolve();
  readonly #log: Logger;
  readonly #reports = new Turns();
  #unsent: Report | undefined;
  #chore: Promise<void> | undefined;
  #isOver = false;
  #failures = 0;
  #retryAt = 0;

  constructor(
    readonly world: RegisteredWorld,
    private readonly estate: Estate,
  ) {
    this.#log = estate.log.child({ world: world.name });
  }

  /** Starts whatever is due, unless something is under way. What fails is due again at the next heartbeat. */
  tend({ settings }: RegisteredWorld, shouldRelease: boolean): void {
    if (this.#isOver) return;
    this.#chore ??= (shouldRelease ? this.#release() : this.#run(settings.departed ?? []))
      .catch((error) => this.#log.debug({ cause: messageOf(error) }, 'world not tended'))
      .finally(() => {
        this.#chore = undefined;
      });
  }

  /** Finishes what was asked, and lets another server have the world. */
  async release(): Promise<void> {
    while (this.#chore) await this.#chore;
    this.tend(this.world, true);
    await this.#chore;
  }

  /** For when the fence has moved. */
  async drop(): Promise<void> {
    if (!this.#isOver) this.#log.warn({ fence: this.world.fence }, 'world lost');
    this.#isOver = true;
    await Promise.all([this.#stop(), this.#chore]);
    await this.#stop();
  }

  async #run(departed: readonly string[]): Promise<void> {
    if (!this.thread && performance.now() >= this.#retryAt) await this.#open();
    if (this.#unsent) await this.#report(this.#unsent);
    for (const account of departed) {
      if (!this.thread) return;
      await this.estate.removePlayer(this.thread, account);
      await this.estate.registry.noteDeparted(this.world.name, account, false);
    }
  }

  async #open(): Promise<void> {
    try {
      const options = this.estate.optionsFor(this.world);
      this.thread = await openThread(options, this.estate.log, (opened) => this.thread && this.#report({ opened }));
      this.#unsent = { opened: this.thread.opened };
      this.#log.info({ fence: this.world.fence }, 'world taken');
    } catch (error) {
      this.#retryAt = performance.now() + Math.min(RETRY_MS.first * 2 ** this.#failures++, RETRY_MS.longest);
      const failure = error instanceof DrudgeError ? error : new DrudgeError('unavailable', messageOf(error));
      this.#unsent = { failure: failure.toJSON() };
      this.#log.error({ cause: failure.message }, 'world failed');
    }
  }

  #report(report: Report): Promise<void> {
    this.#unsent = report;
    const sent = this.#reports.take(async () => {
      await this.estate.registry.report(this.world, { ...report, fence: this.world.fence });
      if (this.#unsent === report) this.#unsent = undefined;
      await this.estate.announce();
    });
    this.announced = sent.catch(() => {});
    return this.announced;
  }

  async #release(): Promise<void> {
    await this.#stop();
    this.#isOver = true;
    await this.estate.registry.assign(this.world, null).catch((error) => {
      this.#isOver = false;
      throw error;
    });
    this.#log.info({ fence: this.world.fence }, 'world released');
    await this.estate.announce();
  }

  async #stop(): Promise<void> {
    const { thread } = this;
    this.thread = undefined;
    await thread?.close();
  }
}
