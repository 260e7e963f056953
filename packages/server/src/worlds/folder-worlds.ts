import { resolve } from 'node:path';
import { installWorld, isNameTaken } from '@drudge/authoring/backups/install';
import { DrudgeError, messageOf } from '@drudge/protocol';
import type { ManagedWorld } from '@drudge/protocol/operating';
import { bundledNames } from '@drudge/ruleset/sources';
import { filesInFolder } from '@drudge/store/files/folder-files';
import { worldExists } from '@drudge/store/folder';
import { type WorldThread, worldOptions } from '@drudge/world';
import { resolveLimits } from '@drudge/world/options';
import type { Logger } from 'pino';
import { emptyRuleset } from './empty-ruleset.js';
import { restoredRuleset } from './restored-ruleset.js';
import { removePlayerFrom, ServedWorld } from './served-world.js';
import { Turns } from './turns.js';
import { WorldFolder } from './world-folder.js';
import {
  checkGame,
  gameFolder,
  isClosed,
  type NewWorld,
  namedTwice,
  noSuchWorld,
  notReady,
  type Order,
  sameFolder,
  type Worlds,
  type WorldsOptions,
} from './worlds.js';

/** The worlds that a server runs: those that it was told to, and those that admins have made. */
export class FolderWorlds implements Worlds {
  readonly #byName = new Map<string, ServedWorld>();
  /** The ruleset of each world that the server was told to serve. */
  readonly #named = new Map<string, string>();
  readonly data: string;
  /** Two admins may give orders at once. */
  readonly #orders = new Turns();

  private constructor(
    private readonly options: WorldsOptions,
    private readonly log: Logger,
  ) {
    this.data = resolve(options.data);
  }

  /** Fails if a world that was named cannot open. One that was made or restored is left for an admin to see to. */
  static async open(options: WorldsOptions, log: Logger): Promise<FolderWorlds> {
    const worlds = new FolderWorlds(options, log);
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

  get all(): WorldThread[] {
    return this.threads;
  }

  get threads(): WorldThread[] {
    return [...this.#byName.values()].flatMap(({ thread }) => thread ?? []);
  }

  get descriptions(): ManagedWorld[] {
    return [...this.#byName.values()].map(({ description }) => description);
  }

  named(name: string): WorldThread {
    const { thread, changing } = this.#known(name);
    if (thread) return thread;
    throw changing ? notReady(name) : isClosed(name);
  }

  make(name: string, { game, title = name }: NewWorld): Promise<ManagedWorld> {
    return this.#orders.take(async () => {
      checkGame(game);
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

  order(name: string, what: Order): Promise<void> {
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

  restore(staged: string, name: string, replace: boolean): Promise<void> {
    return this.#orders.take(async () => {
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

  removePlayer(account: string): Promise<void> {
    return this.#orders.take(async () => {
      await Promise.all(
        this.all.map((world) => removePlayerFrom(world, filesInFolder(this.data)(world.options.name), account)),
      );
      for (const folder of WorldFolder.allIn(this.data))
        if (worldExists(this.data, folder.name) && !this.#byName.get(folder.name)?.thread)
          folder.changeSettings({ departed: [...(folder.readSettings().departed ?? []), account] });
    });
  }

  close(): Promise<unknown> {
    return this.#orders.take(() => Promise.all([...this.#byName.values()].map((world) => world.stop())));
  }

  #gather(): void {
    const { rulesets, data, limits } = this.options;
    const games = bundledNames().map(gameFolder);
    const stored = WorldFolder.allIn(this.data).map((folder) => ({ folder, ...folder.readSettings() }));
    for (const given of rulesets.length > 0 ? rulesets : games) {
      const { name, ruleset } = worldOptions({ ruleset: given, data, limits });
      if ([...this.#byName.keys()].some((other) => sameFolder(other, name))) throw namedTwice(name);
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
    throw noSuchWorld(name);
  }

  #change(name: string, work: (world: ServedWorld) => Promise<void>): Promise<void> {
    return this.#orders.take(async () => {
      const world = this.#known(name);
      world.changing = true;
      await work(world).finally(() => {
        world.changing = false;
      });
    });
  }
}
