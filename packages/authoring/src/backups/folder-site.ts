import { existsSync, rmdirSync } from 'node:fs';
import { join } from 'node:path';
import { DrudgeError } from '@drudge/protocol';
import type { AddedAccounts } from '@drudge/protocol/backups';
import { ACCOUNTS_FILE, addMissingAccounts } from '@drudge/store/accounts/merge';
import { demandWorld, worldFile, worldFolder, writableFolder } from '@drudge/store/folder';
import { isOpenElsewhere } from '@drudge/store/soundness';
import { finishSwap } from '@drudge/store/swap';
import { namesIn, withScratch, worldsIn } from './files.js';
import { demandDataFolder, gatherAccounts, gatherWorld } from './gather.js';
import { install, installWorld, isNameTaken } from './install.js';
import type { Site } from './site.js';
import type { Source } from './sources.js';

const EVERYTHING = ['worlds', ...['-wal', '-shm', ''].map((suffix) => ACCOUNTS_FILE + suffix)];

export class FolderSite implements Site {
  constructor(private readonly data: string) {}

  get name(): string {
    return this.data;
  }

  async source(): Promise<Source> {
    const { data } = this;
    demandDataFolder(data);
    return {
      worlds: worldsIn(data),
      hasAccounts: existsSync(join(data, ACCOUNTS_FILE)),
      async fill(folder, worlds) {
        const warnings: string[] = [];
        for (const name of worlds) warnings.push(...(await gatherWorld(data, name, folder)));
        gatherAccounts(data, folder);
        return warnings;
      },
    };
  }

  async reading<T>(world: string | undefined, work: (data: string) => Promise<T>): Promise<T> {
    if (world !== undefined) demandWorld(this.data, world);
    return work(this.data);
  }

  async isTaken(world: string | undefined): Promise<boolean> {
    const { data } = this;
    const files = [join(data, ACCOUNTS_FILE), ...worldsIn(data).map((name) => worldFile(data, name))];
    if (files.some(isOpenElsewhere))
      throw new DrudgeError('conflict', `${data} is in use; stop the server first, or restore from its admin`);
    finishSwap(data);
    if (world !== undefined) return isNameTaken(data, world);
    return existsSync(join(data, ACCOUNTS_FILE)) || namesIn(worldFolder(data, '')).length > 0;
  }

  async staging<T>(work: (folder: string) => Promise<T>): Promise<T> {
    const { data } = this;
    const isNew = !existsSync(data);
    try {
      return await withScratch(writableFolder(data), work);
    } finally {
      if (isNew && existsSync(data) && namesIn(data).length === 0) rmdirSync(data);
    }
  }

  async install(staged: string, world: string | undefined): Promise<string | undefined> {
    return world === undefined ? install(this.data, staged, EVERYTHING) : installWorld(this.data, staged, world);
  }

  async addMissingAccounts(staged: string): Promise<AddedAccounts> {
    return addMissingAccounts(this.data, staged);
  }
}
