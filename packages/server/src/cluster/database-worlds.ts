import { installWorldIn } from '@drudge/authoring/backups/install-in-database';
import { DrudgeError, messageOf } from '@drudge/protocol';
import type { ManagedWorld } from '@drudge/protocol/operating';
import type { RegisteredWorld } from '@drudge/store/postgres/registry';
import type { WorldThread } from '@drudge/world';
import { packRules, packText, rehearse } from '../rules/stored-rules.js';
import { emptyRuleset } from '../worlds/empty-ruleset.js';
import { removePlayerFrom } from '../worlds/served-world.js';
import { Turns } from '../worlds/turns.js';
import {
  checkGame,
  gameFolder,
  isClosed,
  type NewWorld,
  notReady,
  type Order,
  type World,
  type Worlds,
} from '../worlds/worlds.js';
import type { Cluster } from './cluster.js';
import { addWorld, beginAgain } from './founding.js';
import { isSettled, reportOf } from './roster.js';
import { RoutedWorld } from './routed-world.js';

const SETTLING_MS = 30_000;

/** The worlds of a database. An order changes the registry, and waits for whichever server it concerns to follow. */
export class DatabaseWorlds implements Worlds {
  readonly data: string;
  readonly #routed = new Map<string, RoutedWorld>();
  readonly #orders = new Turns();

  constructor(private readonly cluster: Cluster) {
    this.data = cluster.parts.scratch;
  }

  get all(): World[] {
    return this.descriptions.filter(({ state }) => state === 'open').map(({ name }) => this.named(name));
  }

  get threads(): WorldThread[] {
    return this.cluster.steward.threads;
  }

  get descriptions(): ManagedWorld[] {
    const { roster } = this.cluster;
    return [...roster.worlds.values()].map((world) => roster.describe(world));
  }

  named(name: string): World {
    const world = this.cluster.known(name);
    const { opened } = reportOf(world);
    if (world.settings.closed) throw isClosed(name);
    if (!opened) throw notReady(name);
    if (this.#routed.get(name)?.schema !== world.schema)
      this.#routed.set(name, new RoutedWorld(this.cluster, name, world.schema, opened));
    return this.#routed.get(name) as RoutedWorld;
  }

  make(name: string, { game, title = name }: NewWorld): Promise<ManagedWorld> {
    return this.#orders.take(async () => {
      const { parts } = this.cluster;
      checkGame(game);
      const pack = await (game ? packRules(gameFolder(game)) : packText(name, emptyRuleset(title)));
      await rehearse(pack.units, name, parts.limits);
      if (!(await addWorld(parts, pack, name, { made: true, game })))
        throw new DrudgeError('conflict', `The database already has a world called "${name}".`);
      await this.#follow(name);
      return this.cluster.describe(name);
    });
  }

  order(name: string, what: Order): Promise<void> {
    const work = { open: this.#open, close: this.#close, reset: this.#reset }[what];
    return this.#change(name, (world) => work.call(this, world));
  }

  delete(name: string): Promise<void> {
    return this.#change(name, async (world) => {
      await this.#close(world);
      await this.cluster.parts.registry.remove(this.cluster.known(name));
      this.#routed.delete(name);
      await this.cluster.announce();
    });
  }

  restore(staged: string, name: string, replace: boolean): Promise<void> {
    return this.#orders.take(async () => {
      await installWorldIn(this.cluster.parts.installation, staged, name, replace);
      await this.#follow(name);
    });
  }

  async removePlayer(account: string): Promise<void> {
    const { member, parts } = this.cluster;
    await member.look();
    const removals = this.descriptions.map(({ name, state }) =>
      state === 'open'
        ? removePlayerFrom(this.named(name), parts.filesOf(name), account)
        : parts.registry.noteDeparted(name, account),
    );
    await Promise.all(removals);
  }

  close(): Promise<unknown> {
    return this.cluster.close();
  }

  /** Waits until each is open, has failed to open, or is closed and has no owner. False if that takes too long. */
  async settle(names: readonly string[]): Promise<boolean> {
    const { cluster } = this;
    const deadline = performance.now() + SETTLING_MS;
    const isAtRest = (world: RegisteredWorld | undefined): boolean =>
      !world ||
      (world.settings.closed ? !cluster.roster.ownerOf(world) : !!cluster.roster.ownerOf(world) && isSettled(world));
    await cluster.announce();
    while (!names.every((name) => isAtRest(cluster.roster.worlds.get(name)))) {
      if (performance.now() > deadline) return false;
      await cluster.member.change();
    }
    await cluster.announce();
    return true;
  }

  async #follow(name: string): Promise<void> {
    if (!(await this.settle([name]))) throw notReady(name);
    const { failure } = this.cluster.describe(name);
    if (failure) throw DrudgeError.from(failure);
  }

  async #open(world: RegisteredWorld): Promise<void> {
    const { registry } = this.cluster.parts;
    // Under a new fence, it is tried again at once.
    if (this.cluster.describe(world.name).failure) await registry.assign(world, null);
    await registry.changeSettings(world.name, { closed: undefined, title: undefined });
    await this.#follow(world.name);
  }

  async #close({ name }: RegisteredWorld): Promise<void> {
    await this.cluster.parts.registry.changeSettings(name, { closed: true, title: this.cluster.describe(name).title });
    await this.#follow(name);
  }

  async #reset(world: RegisteredWorld): Promise<void> {
    const { parts } = this.cluster;
    await beginAgain(parts, world);
    await this.#follow(world.name).finally(() =>
      parts.registry
        .dropSchema(world.schema)
        .catch((error) => parts.log.warn({ schema: world.schema, cause: messageOf(error) }, 'schema not dropped')),
    );
  }

  #change(name: string, work: (world: RegisteredWorld) => Promise<void>): Promise<void> {
    return this.#orders.take(async () => {
      await this.cluster.member.look();
      const world = this.cluster.known(name);
      if (this.cluster.roster.ownerOf(world)?.address === null)
        throw new DrudgeError('conflict', `A command is using the world "${name}". Try again when it has ended.`);
      await work(world);
    });
  }
}
