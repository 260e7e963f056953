import { DrudgeError, formatProblem, type LimitOptions } from '@drudge/protocol';
import { WorldThread, worldOptions } from '@drudge/world';
import type { Logger } from 'pino';

export interface WorldsOptions {
  readonly rulesets: readonly string[];
  readonly data: string;
  readonly limits?: LimitOptions;
}

/** The worlds that a server runs. */
export class Worlds {
  readonly #byName = new Map<string, WorldThread>();

  /** Opens them all, or none. */
  static async open({ rulesets, data, limits }: WorldsOptions, log: Logger): Promise<Worlds> {
    const all = rulesets.map((ruleset) => worldOptions({ ruleset, data, limits }));
    // Some file systems ignore case, and each world has a folder.
    const repeated = all.find(
      ({ name }, index) => all.findIndex((other) => other.name.toLowerCase() === name.toLowerCase()) < index,
    );
    if (repeated)
      throw new DrudgeError('bad_request', `two rulesets would both be the world "${repeated.name}"; rename one`);

    const opening = all.map((options) =>
      WorldThread.open(options, {
        fault: (fault) => log.error({ world: options.name, ...fault }, 'script error'),
        trouble: (cause) => log.error({ world: options.name, cause }, 'world failed'),
      }),
    );
    const worlds = new Worlds();
    const results = await Promise.allSettled(opening);
    for (const result of results)
      if (result.status === 'fulfilled') worlds.#byName.set(result.value.options.name, result.value);
    const failed = results.find((result) => result.status === 'rejected');
    if (failed) {
      await worlds.close();
      throw failed.reason;
    }
    for (const { options, opened } of worlds.all)
      for (const warning of opened.warnings) log.warn({ world: options.name }, formatProblem(warning));
    return worlds;
  }

  get all(): WorldThread[] {
    return [...this.#byName.values()];
  }

  named(name: string): WorldThread {
    const world = this.#byName.get(name);
    if (world) return world;
    throw new DrudgeError('not_found', `There is no world "${name}".`);
  }

  async close(): Promise<void> {
    await Promise.all(this.all.map((world) => world.close()));
  }
}
