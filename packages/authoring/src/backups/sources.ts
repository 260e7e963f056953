import { statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { DrudgeError } from '@drudge/protocol';
import type { BackupContents } from '@drudge/protocol/backups';
import { worldFile } from '@drudge/store/folder';
import { fileTypeFromFile } from 'file-type';
import { archiveContents, unpack } from './archive.js';
import { refuse } from './files.js';
import { FolderSite } from './folder-site.js';
import { gatherWorld } from './gather.js';
import { exportedName, importWorld } from './xml/import.js';

/** Something to restore from. */
export interface Source extends BackupContents {
  /** Makes an empty folder into a data folder with these of its worlds, and any accounts. Returns warnings. */
  fill(folder: string, worlds: readonly string[]): Promise<string[]>;
}

export interface Origin {
  /** An archive, an export, a data folder, or a copy from before a change of rules. */
  readonly from: string;
  /** With this URL, `from` is not on disk, but in that database's list of backups. */
  readonly storedIn?: string;
}

/** Its uploads and art are not in it, and are taken from the world that it lies in. */
function safetyCopy(file: string): Source {
  const home = dirname(dirname(resolve(file)));
  if (basename(dirname(home)) !== 'worlds' || basename(dirname(resolve(file))) !== 'backups')
    refuse(`${file} is only a database; restore it from its place in a data folder, worlds/NAME/backups`);
  const name = basename(home);
  return {
    worlds: [name],
    hasAccounts: false,
    fill: (folder) => gatherWorld(dirname(dirname(home)), name, folder, file),
  };
}

/** Goes by what a file holds, not by its name. */
async function kindOf(path: string): Promise<string> {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found) throw new DrudgeError('not_found', `there is no file ${path}`);
  if (found.isDirectory()) return 'folder';
  const kind = (await fileTypeFromFile(path))?.ext ?? 'xml';
  if (['xml', 'sqlite', 'tar', 'tar.gz', 'gz'].includes(kind)) return kind;
  return refuse(`${path} is a ${kind} file; a backup is a .tar.gz, and an export is XML`);
}

/** Where a world's database is in a backup. One that is packed, or not on disk, is put into `folder` for that. */
export async function databaseIn({
  world,
  folder,
  ...origin
}: Origin & Record<'world' | 'folder', string>): Promise<string> {
  const { from } = origin;
  const kind = origin.storedIn ? 'stored' : await kindOf(from);
  if (kind === 'sqlite') return from;
  if (kind === 'folder') return worldFile(from, world);
  if (kind === 'xml') refuse(`${from} is not a backup; an export has no history`);
  const source = await openSource(origin);
  if (!source.worlds.includes(world)) refuse(`${from} has no world "${world}"`);
  await source.fill(folder, [world]);
  return worldFile(folder, world);
}

export async function openSource({ from: path, storedIn }: Origin): Promise<Source> {
  if (storedIn) return (await import('./database-sources.js')).openStoredSource(storedIn, path);
  const kind = await kindOf(path);
  if (kind === 'folder') return new FolderSite(path).source();
  if (kind === 'sqlite') return safetyCopy(path);
  if (kind === 'xml') {
    const name = await exportedName(path);
    return { worlds: [name], hasAccounts: false, fill: (folder) => importWorld(path, folder, name).then(() => []) };
  }
  return {
    ...(await archiveContents(path)),
    async fill(folder, worlds) {
      unpack(path, folder, worlds);
      return [];
    },
  };
}
