import { join, resolve } from 'node:path';
import { DrudgeError, type LimitOptions, messageOf } from '@drudge/protocol';
import type { ManagedWorld } from '@drudge/protocol/operating';
import { BUNDLED_FOLDER, bundledNames } from '@drudge/ruleset/sources';
import { type WorldThread, worldOptions } from '@drudge/world';
import { resolveLimits } from '@drudge/world/options';
import type { Logger } from 'pino';
import { emptyRuleset } from './empty-ruleset.js';
import { ServedWorld } from './served-world.js';
import { WorldFolder, type WorldSettings } from './world-folder.js';

export interface WorldsOptions {
  /** With none, every bundled game. */
  readonly rulesets: readonly string[];
  readonly data: string;
  readonly limits?: LimitOptions;
}

/** A path, so that no folder of the same name can be taken for it. */
export function gameFolder(game: string): string {
  return join(BUNDLED_FOLDER, game);
}

/** Some file systems ignore case, and each world has a folder. */
function sameFolder(one: string, other: string): boolean {
  return one.toLowerCase() === other.toLowerCase();
}

/** The worlds that a server runs: those that it was told to, and those that admins have made. */
export class Worlds {
  readonly #byName = new Map<string, ServedWorld>();
  readonly #data: string;
  #orders: Promise<unknown> = Promise.resolve();

  private constructor(
    private readonly options: WorldsOptions,
    private readonly log: Logger,
  ) {
    this.#data = resolve(options.data);
  }

  /** Fails if a world that was named cannot open. One that an admin made is left for an admin to see to. */
  static async open(options: WorldsOptions, log: Logger): Promise<Worlds> {
    const worlds = new Worlds(options, log);
    worlds.#gather();
    const opening = [...worlds.#byName.values()].map(async (world) => {
      if (world.settings.closed) return;
      await world.start().catch((error) => {
        if (!world.settings.made) throw error;
        log.error({ world: world.options.name, cause: messageOf(error) }, 'world failed');
      });
    });
    const failed = (await Promise.allSettled(opening)).find((result) => result.status === 'rejected');
    if (!failed) return worlds;
    await worlds.close();
    throw failed.reason;
  }

  /** Those that are open. */
  get all(): WorldThread[] {
    return [...this.#byName.values()].flatMap(({ thread }) => thread ?? []);
  }

  get descriptions(): ManagedWorld[] {
    return [...this.#byName.values()].map(({ description }) => description);
  }

  named(name: string): WorldThread {
    const { thread, changing } = this.#known(name);
    if (thread) return thread;
    if (changing) throw new DrudgeError('unavailable', `The world "${name}" is not ready. Try again shortly.`);
    throw new DrudgeError('not_found', `The world "${name}" is closed.`);
  }

  make(name: string, { game, title = name }: { game?: string; title?: string }): Promise<ManagedWorld> {
    return this.#inTurn(async () => {
      if (game !== undefined && !bundledNames().includes(game))
        throw new DrudgeError('bad_request', `There is no bundled game "${game}".`);
      const taken = [...this.#byName.keys(), ...WorldFolder.allIn(this.#data).map((folder) => folder.name)];
      if (taken.some((other) => sameFolder(other, name)))
        throw new DrudgeError('conflict', `The data folder already has a world called "${name}".`);
      const world = this.#made(new WorldFolder(this.#data, name), { made: true, game });
      try {
        if (!game) world.folder.writeRules(emptyRuleset(title));
        world.folder.writeSettings(world.settings);
        await world.start();
      } catch (error) {
        await world.folder.remove();
        throw error;
      }
      this.#byName.set(name, world);
      return world.description;
    });
  }

  order(name: string, what: 'open' | 'close' | 'reset'): Promise<void> {
    return this.#change(name, (world) => world[what]());
  }

  delete(name: string): Promise<void> {
    return this.#change(name, async (world) => {
      const inside = [...this.#byName.values()].find(
        ({ settings, options }) => !settings.made && world.folder.holds(options.ruleset),
      );
      if (inside)
        throw new DrudgeError('conflict', `That would also delete ${inside.options.ruleset}. Move that ruleset first.`);
      await world.stop();
      await world.folder.remove();
      this.#byName.delete(name);
    });
  }

  close(): Promise<unknown> {
    return this.#inTurn(() => Promise.all([...this.#byName.values()].map((world) => world.stop())));
  }

  #gather(): void {
    const { rulesets, data, limits } = this.options;
    const games = bundledNames().map(gameFolder);
    const made = WorldFolder.allIn(this.#data).flatMap((folder) => {
      const settings = folder.readSettings();
      return settings.made ? this.#made(folder, settings) : [];
    });
    for (const ruleset of rulesets.length > 0 ? rulesets : games) {
      const options = worldOptions({ ruleset, data, limits });
      const { name } = options;
      if ([...this.#byName.keys()].some((other) => sameFolder(other, name)))
        throw new DrudgeError('bad_request', `two rulesets would both be the world "${name}"; rename one`);
      if (made.some((world) => sameFolder(world.options.name, name))) {
        if (games.includes(options.ruleset)) continue;
        throw new DrudgeError('bad_request', `an admin has made a world "${name}" in ${data}; rename ${ruleset}`);
      }
      const folder = new WorldFolder(this.#data, name);
      this.#byName.set(name, new ServedWorld(options, folder, folder.readSettings(), this.log));
    }
    for (const world of made) this.#byName.set(world.options.name, world);
  }

  #made(folder: WorldFolder, settings: WorldSettings): ServedWorld {
    const ruleset = settings.game ? gameFolder(settings.game) : folder.rules;
    const options = { ruleset, name: folder.name, data: this.#data, limits: resolveLimits(this.options.limits) };
    return new ServedWorld(options, folder, settings, this.log);
  }

  #known(name: string): ServedWorld {
    const world = this.#byName.get(name);
    if (world) return world;
    throw new DrudgeError('not_found', `There is no world "${name}".`);
  }

  #change(name: string, work: (world: ServedWorld) => Promise<void>): Promise<void> {
    return this.#inTurn(async () => {
      const world = this.#known(name);
      world.changing = true;
      await work(world).finally(() => {
        world.changing = false;
      });
    });
  }

  /** Two admins may give orders at once. */
  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.#orders.then(work);
    this.#orders = done.catch(() => {});
    return done;
  }
}
