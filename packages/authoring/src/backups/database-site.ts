import { DrudgeError } from '@drudge/protocol';
import type { AddedAccounts } from '@drudge/protocol/backups';
import { writableFolder } from '@drudge/store/folder';
import { checkUrl, describeDatabase } from '@drudge/store/postgres/connect';
import type { Installation } from '@drudge/store/postgres/installation';
import { addMissingAccountsTo } from '@drudge/store/postgres/moving-in';
import { hasAccounts, presentHolding } from '@drudge/store/postgres/moving-out';
import { Registry } from '@drudge/store/postgres/registry';
import { liveServers } from '@drudge/store/postgres/registry-claims';
import { withInstallation } from '@drudge/store/postgres/using';
import { sourceHeldIn } from './database-sources.js';
import { withScratch } from './files.js';
import { installAllIn, installWorldIn } from './install-in-database.js';
import type { Site } from './site.js';
import type { Source } from './sources.js';

async function isTakenIn(installation: Installation, name: string | undefined): Promise<boolean> {
  const [worlds, live] = [await new Registry(installation).list(), await liveServers(installation)];
  if (name === undefined) {
    if (live.length === 0) return worlds.length > 0 || hasAccounts(installation);
    const advice = 'stop its servers first, or restore one world at a time from the admin';
    throw new DrudgeError('conflict', `${installation.place} is in use; ${advice}`);
  }
  const world = worlds.find((other) => other.name === name);
  if (!live.some(({ id }) => id === world?.owner)) return world !== undefined;
  throw new DrudgeError('conflict', `the world "${name}" is in use; close it first, or restore it from the admin`);
}

/** Everything passes through a data folder in `scratch`, so that one kind of archive serves both. */
export class DatabaseSite implements Site {
  readonly #url: string;
  readonly name: string;

  constructor(
    url: string,
    private readonly scratch: string,
  ) {
    checkUrl(url);
    this.#url = url;
    this.name = describeDatabase(url);
  }

  async source(): Promise<Source> {
    return sourceHeldIn(this.#url, await withInstallation(this.#url, presentHolding));
  }

  async reading<T>(name: string | undefined, work: (data: string) => Promise<T>): Promise<T> {
    const { worlds, accounts } = await withInstallation(this.#url, presentHolding);
    if (name !== undefined && !worlds.some((world) => world.name === name))
      throw new DrudgeError('not_found', `there is no world "${name}" in ${this.name}`);
    return this.staging(async (folder) => {
      if (name === undefined) await sourceHeldIn(this.#url, { worlds, accounts }).fill(folder, []);
      else await sourceHeldIn(this.#url, { worlds }).fill(folder, [name]);
      return work(folder);
    });
  }

  /** An empty database is not begun until there is something sound to put in it. */
  isTaken(world: string | undefined): Promise<boolean> {
    return withInstallation(this.#url, (installation) => isTakenIn(installation, world)).catch((error) => {
      if (error.code !== 'not_found') throw error;
      return false;
    });
  }

  staging<T>(work: (folder: string) => Promise<T>): Promise<T> {
    return withScratch(writableFolder(this.scratch), work);
  }

  install(staged: string, world: string | undefined, replace: boolean): Promise<string | undefined> {
    const installing = (installation: Installation): Promise<string | undefined> =>
      world === undefined
        ? installAllIn(installation, staged, replace)
        : installWorldIn(installation, staged, world, replace, { made: false });
    return withInstallation(this.#url, installing, { begin: true });
  }

  addMissingAccounts(staged: string): Promise<AddedAccounts> {
    return withInstallation(this.#url, (installation) => addMissingAccountsTo(installation, staged));
  }
}
