import { createReadStream, statSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import type { BackupEntry } from '@drudge/protocol/backups';
import { writableFolder } from '@drudge/store/folder';
import { namesIn } from './files.js';
import { REPLACED } from './install.js';
import type { Origin } from './sources.js';

/** Where in the data folder the admin keeps what it makes or is sent. */
export const SHELF = 'backups';

/** All that an installation holds to restore from. */
export interface Shelf {
  /** In no order. */
  list(): Promise<BackupEntry[]>;
  /** `make` is told where to write an archive or an export. */
  add<T>(name: string, make: (file: string) => Promise<T>): Promise<T>;
  originOf(entry: BackupEntry): Origin;
  /** An archive or an export. */
  read(entry: BackupEntry): Readable;
  remove(entry: BackupEntry): Promise<void>;
}

export function kindOfShelved(path: string): BackupEntry['kind'] {
  return /\.xml$/i.test(path) ? 'export' : 'archive';
}

export function folderShelf(data: string): Shelf {
  return {
    list: async () => listBackups(data),
    add: (name, make) => make(join(writableFolder(join(data, SHELF)), name)),
    originOf: ({ path }) => ({ from: join(data, path) }),
    read: ({ path }) => createReadStream(join(data, path)),
    remove: ({ path }) => rm(join(data, path), { recursive: true }),
  };
}

function listBackups(data: string): BackupEntry[] {
  const pathsIn = (folder: string): string[] =>
    statSync(join(data, folder), { throwIfNoEntry: false })?.isDirectory()
      ? namesIn(join(data, folder)).flatMap((name) => (name.startsWith('.') ? [] : `${folder}/${name}`))
      : [];
  const describe = (path: string, kind: BackupEntry['kind']): BackupEntry[] => {
    const found = statSync(join(data, path), { throwIfNoEntry: false });
    if (!found || found.isDirectory() !== (kind === 'replaced')) return [];
    return [{ path, kind, time: found.mtimeMs, bytes: found.isFile() ? found.size : undefined }];
  };
  const replaced = pathsIn(REPLACED);
  const copies = ['worlds', ...replaced.map((folder) => `${folder}/worlds`)]
    .flatMap(pathsIn)
    .flatMap((world) => pathsIn(`${world}/backups`))
    .filter((path) => /\/before-\d+\.db$/.test(path));
  return [
    ...pathsIn(SHELF).flatMap((path) => describe(path, kindOfShelved(path))),
    ...replaced.flatMap((path) => describe(path, 'replaced')),
    ...copies.flatMap((path) => describe(path, 'copy')),
  ];
}
