import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync } from 'node:fs';
import { open, rm } from 'node:fs/promises';
import { dirname, join, sep } from 'node:path';
import { DrudgeError } from '@drudge/protocol';
import { worldExists, worldFolder } from '@drudge/store/folder';
import { isSwapUnfinished } from '@drudge/store/swap';

export function refuse(message: string): never {
  throw new DrudgeError('bad_request', message);
}

/** Whether a path, with `/` between folders, stays inside whatever folder it is put under. */
export function staysInside(path: string): boolean {
  return path.split('/').every((part) => part !== '.' && part !== '..' && /^[^\\\0]+$/.test(part));
}

export function isWorldName(name: string): boolean {
  return staysInside(name) && !name.includes('/');
}

export function isWithin(path: string, folder: string): boolean {
  return (path + sep).startsWith(folder.endsWith(sep) ? folder : folder + sep);
}

export function namesIn(folder: string): string[] {
  return existsSync(folder) ? readdirSync(folder).sort() : [];
}

export function worldsIn(data: string): string[] {
  return namesIn(worldFolder(data, '')).filter((name) => worldExists(data, name));
}

/** Makes the folder that a file is to go in, and gives the file's path. */
export function placeFor(folder: string, path: string): string {
  const file = join(folder, path);
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  return file;
}

/** The time, for a file's name. */
export function stamp(): string {
  return new Date().toISOString().replace(/[:.]/g, '-');
}

export async function flushToDisk(file: string): Promise<void> {
  const handle = await open(file, 'r+');
  await handle.sync().finally(() => handle.close());
}

export async function withScratch<T>(folder: string, work: (scratch: string) => Promise<T>): Promise<T> {
  // Hidden, so that a ruleset in the same folder does not read it.
  const scratch = mkdtempSync(join(folder, '.drudge-unfinished-'));
  try {
    return await work(scratch);
  } finally {
    // A restore that broke off still needs what it staged.
    if (!isSwapUnfinished(folder)) await rm(scratch, { recursive: true, force: true });
  }
}

/** The file appears whole or not at all. `write` is given where to put it, and a folder to work in. */
export async function produce<T>(file: string, write: (part: string, scratch: string) => Promise<T>): Promise<T> {
  const demandFree = (): void => {
    if (existsSync(file))
      throw new DrudgeError('conflict', `${file} is already there; give another name, or delete it`);
  };
  demandFree();
  if (!existsSync(dirname(file))) refuse(`there is no folder ${dirname(file)} to put it in`);
  return withScratch(dirname(file), async (scratch) => {
    const part = join(scratch, 'part');
    const result = await write(part, scratch);
    await flushToDisk(part);
    demandFree();
    renameSync(part, file);
    return result;
  });
}
