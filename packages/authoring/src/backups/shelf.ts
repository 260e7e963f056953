import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { BackupEntry } from '@drudge/protocol/backups';
import { namesIn } from './files.js';
import { REPLACED } from './install.js';

/** Where in the data folder the admin keeps what it makes or is sent. */
export const SHELF = 'backups';

/** All that a data folder holds to restore from, latest first. */
export function listBackups(data: string): BackupEntry[] {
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
    ...pathsIn(SHELF).flatMap((path) => describe(path, /\.xml$/i.test(path) ? 'export' : 'archive')),
    ...replaced.flatMap((path) => describe(path, 'replaced')),
    ...copies.flatMap((path) => describe(path, 'copy')),
  ].sort((one, other) => other.time - one.time);
}
