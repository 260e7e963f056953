import type { RegisteredWorld } from '@drudge/store/postgres/registry';
import type { WorldThread } from '@drudge/world';
import { type Estate, OwnedWorld } from './owned-world.js';
import type { Activity, News, Roster } from './roster.js';
import { worldsToClaim, worldToShed } from './spread.js';

/** Keeps the worlds that run in this server in step with the roster. */
export class Steward {
  isLeaving = false;
  readonly #owned = new Map<string, OwnedWorld>();
  readonly #dropping = new Set<Promise<unknown>>();
  #isClaiming = false;

  constructor(
    private readonly estate: Estate,
    private readonly look: () => Promise<void>,
  ) {}

  get threads(): WorldThread[] {
    return [...this.#owned.values()].flatMap(({ thread }) => thread ?? []);
  }

  find(name: string): OwnedWorld | undefined {
    return this.#owned.get(name);
  }

  news(): News {
    const activity = ({ options, summary, progress }: WorldThread): [string, Activity] => [
      options.name,
      { online: summary.online, progress },
    ];
    return { leaving: this.isLeaving, worlds: Object.fromEntries(this.threads.map(activity)) };
  }

  review(roster: Roster): void {
    for (const [name, owned] of this.#owned) {
      const world = roster.worlds.get(name);
      if (world?.schema !== owned.world.schema || world.fence !== owned.world.fence) this.#drop(owned);
    }
    const shed = worldToShed(roster);
    for (const world of roster.worlds.values()) {
      if (world.owner !== roster.self) continue;
      const owned = this.#owned.get(world.name) ?? new OwnedWorld(world, this.estate);
      this.#owned.set(world.name, owned);
      owned.tend(world, this.isLeaving || world === shed || world.settings.closed === true);
    }
    if (!this.isLeaving) void this.#claim(worldsToClaim(roster), roster.self);
  }

  /** Hands every world over. */
  async leave(): Promise<void> {
    this.isLeaving = true;
    await Promise.all([this.look(), ...[...this.#owned.values()].map((owned) => owned.release())]);
    await Promise.all(this.#dropping);
  }

  #drop(owned: OwnedWorld): void {
    this.#owned.delete(owned.world.name);
    const dropping = owned.drop().finally(() => this.#dropping.delete(dropping));
    this.#dropping.add(dropping);
  }

  /** A claim that fails is made again at the next heartbeat. */
  async #claim(worlds: readonly RegisteredWorld[], self: string): Promise<void> {
    if (this.#isClaiming || worlds.length === 0) return;
    this.#isClaiming = true;
    await Promise.allSettled(worlds.map((world) => this.estate.registry.assign(world, self)));
    await this.look();
    this.#isClaiming = false;
  }
}
