import { join } from 'node:path';
import type { Readable } from 'node:stream';
import type { BackupEntry } from '@drudge/protocol/backups';
import { writableFolder } from '@drudge/store/folder';
import type { Installation } from '@drudge/store/postgres/installation';
import { Shelved } from '@drudge/store/postgres/shelved';
import { dropSpares, listSpares } from '@drudge/store/postgres/spares';
import { withScratch } from './files.js';
import { runJob } from './jobs.js';
import { kindOfShelved, SHELF, type Shelf } from './shelf.js';
import type { Origin } from './sources.js';

/** Any server may be asked for what another made, so nothing stays in `scratch`. */
export class DatabaseShelf implements Shelf {
  readonly #files: Shelved;

  constructor(
    private readonly installation: Installation,
    private readonly scratch: string,
  ) {
    this.#files = new Shelved(installation);
  }

  async list(): Promise<BackupEntry[]> {
    const [files, spares] = [await this.#files.list(), await listSpares(this.installation)];
    return [
      ...files.map(({ path, time, bytes }) => ({ path, kind: kindOfShelved(path), time, bytes })),
      ...spares.map(({ path, kind, time }) => ({ path, kind, time })),
    ];
  }

  add<T>(name: string, make: (file: string) => Promise<T>): Promise<T> {
    return withScratch(writableFolder(this.scratch), async (folder) => {
      const file = join(folder, name);
      const result = await make(file);
      await this.#files.add(`${SHELF}/${name}`, file, await runJob('contents', { from: file }));
      return result;
    });
  }

  originOf({ path }: BackupEntry): Origin {
    return { from: path, storedIn: this.installation.url };
  }

  read({ path, bytes = 0 }: BackupEntry): Readable {
    return this.#files.read(path, bytes);
  }

  async remove({ path, bytes }: BackupEntry): Promise<void> {
    if (bytes !== undefined) return this.#files.remove(path);
    const { worlds = [], accounts = [] } =
      (await listSpares(this.installation)).find((spare) => spare.path === path) ?? {};
    await dropSpares(this.installation, worlds.map(({ schema }) => schema).concat(accounts));
  }
}
