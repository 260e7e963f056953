import { join, resolve } from 'node:path';
import { installWorld, isNameTaken } from '@drudge/authoring/backups/install';
import { DrudgeError, type LimitOptions, messageOf } from '@drudge/protocol';
import type { ManagedWorld } from '@drudge/protocol/operating';
import { BUNDLED_FOLDER, bundledNames } from '@drudge/ruleset/sources';
import { worldExists } from '@drudge/store/folder';
import { type WorldThread, worldOptions } from '@drudge/world';
import { resolveLimits } from '@drudge/world/options';
import type { Logger } from 'pino';
import { emptyRuleset } from './empty-ruleset.js';
import { restoredRuleset } from './restored-ruleset.js';
import { removePlayerFrom, ServedWorld } from './served-world.js';
import { WorldFolder } from './world-folder.js';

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
  /** The ruleset of each world that the server was told to serve. */
  readonly #named = new Map<string, string>();
  readonly data: string;
  #orders: Promise<unknown> = Promise.resolve();

  private constructor(
    private readonly options: WorldsOptions,
    private readonly log: Logger,
  ) {
    this.data = resolve(options.data);
  }

  /** Fails if a world that was named cannot open. One that was made or restored is left for an admin to see to. */
  static async open(options: WorldsOptions, log: Logger): Promise<Worlds> {
    const worlds = new Worlds(options, log);
    worlds.#gather();
    const opening = [...worlds.#byName.values()].map(async (world) => {
      if (world.settings.closed) return;
      await world.start().catch((error) => {
        if (!world.settings.made && !world.settings.ruleset) throw error;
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
      const taken = [...this.#byName.keys(), ...WorldFolder.allIn(this.data).map((folder) => folder.name)];
      if (taken.some((other) => sameFolder(other, name)))
        throw new DrudgeError('conflict', `The data folder already has a world called "${name}".`);
      const folder = new WorldFolder(this.data, name);
      try {
        if (!game) folder.writeRules(emptyRuleset(title));
        folder.changeSettings({ made: true, game });
        const world = this.#served(folder);
        await world.start();
        this.#byName.set(name, world);
        return world.description;
      } catch (error) {
        await folder.remove();
        throw error;
      }
    });
  }

  order(name: string, what: 'open' | 'close' | 'reset'): Promise<void> {
    return this.#change(name, (world) => world[what]());
  }

  delete(name: string): Promise<void> {
    return this.#change(name, async (world) => {
      this.#demandNoRulesetIn(world.folder);
      await world.stop();
      await world.folder.remove();
      this.#byName.delete(name);
    });
  }

  /** Opens a world that a restore has staged. Only with `replace` does it take another's place. */
  restore(staged: string, name: string, replace: boolean): Promise<void> {
    return this.#inTurn(async () => {
      const [folder, old] = [new WorldFolder(this.data, name), this.#byName.get(name)];
      if (isNameTaken(this.data, name) && !replace)
        throw new DrudgeError(
          'conflict',
          `The data folder already has a world called "${name}". Confirm, or give another name.`,
        );
      this.#demandNoRulesetIn(folder);
      let world = old;
      try {
        if (old) old.changing = true;
        await old?.stop();
        folder.demandUnused();
        installWorld(this.data, staged, name, old || this.#named.has(name) ? undefined : true);
        world = this.#served(folder);
        world.changing = true;
        this.#byName.set(name, world);
      } finally {
        if (world) await this.#resume(world);
      }
    });
  }

  /** A world that is not open is left a note, and removes the character when it next opens. */
  removePlayer(account: string): Promise<void> {
    return this.#inTurn(async () => {
      await Promise.all(this.all.map((world) => removePlayerFrom(world, account)));
      for (const folder of WorldFolder.allIn(this.data))
        if (worldExists(this.data, folder.name) && !this.#byName.get(folder.name)?.thread)
          folder.changeSettings({ departed: [...(folder.readSettings().departed ?? []), account] });
    });
  }

  close(): Promise<unknown> {
    return this.#inTurn(() => Promise.all([...this.#byName.values()].map((world) => world.stop())));
  }

  #gather(): void {
    const { rulesets, data, limits } = this.options;
    const games = bundledNames().map(gameFolder);
    const stored = WorldFolder.allIn(this.data).map((folder) => ({ folder, ...folder.readSettings() }));
    for (const given of rulesets.length > 0 ? rulesets : games) {
      const { name, ruleset } = worldOptions({ ruleset: given, data, limits });
      if ([...this.#byName.keys()].some((other) => sameFolder(other, name)))
        throw new DrudgeError('bad_request', `two rulesets would both be the world "${name}"; rename one`);
      if (stored.some(({ made, folder }) => made && sameFolder(folder.name, name))) {
        if (games.includes(ruleset)) continue;
        throw new DrudgeError('bad_request', `an admin has made a world "${name}" in ${data}; rename ${given}`);
      }
      this.#named.set(name, ruleset);
      this.#byName.set(name, this.#served(new WorldFolder(this.data, name)));
    }
    for (const { folder, made, ruleset } of stored)
      if ((made || (ruleset && rulesets.length === 0)) && !this.#byName.has(folder.name))
        this.#byName.set(folder.name, this.#served(folder));
  }

  #served(folder: WorldFolder): ServedWorld {
    const { name } = folder;
    const { made, game } = folder.readSettings();
    const named = made ? undefined : this.#named.get(name);
    const limits = resolveLimits(this.options.limits);
    const usual = { ruleset: named ?? (game ? gameFolder(game) : folder.rules), name, data: this.data, limits };
    const restored = restoredRuleset(folder, usual);
    if (restored && named) this.log.warn({ world: name, restored, named }, 'restored rules run');
    return new ServedWorld({ ...usual, ruleset: restored ?? usual.ruleset }, folder, folder.readSettings(), this.log);
  }

  async #resume(world: ServedWorld): Promise<void> {
    try {
      if (!world.settings.closed) await world.start();
    } finally {
      world.changing = false;
    }
  }

  #demandNoRulesetIn(folder: WorldFolder): void {
    const inside = [...this.#named.values()].find((ruleset) => folder.holds(ruleset));
    if (inside) throw new DrudgeError('conflict', `That would also delete ${inside}. Move that ruleset first.`);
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
