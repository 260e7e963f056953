import { accessSync, constants, existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { DrudgeError } from '@drudge/protocol';
import Sqlite from 'better-sqlite3';

/** Makes a folder that only its owner can read, if it is not there. */
export function writableFolder(path: string): string {
  try {
    mkdirSync(path, { recursive: true, mode: 0o700 });
    accessSync(path, constants.W_OK);
    return path;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new DrudgeError(
      'bad_data',
      `cannot write to ${path} (${code}); fix its permissions, or choose another folder with --data`,
    );
  }
}

export function worldFolder(data: string, world: string): string {
  return join(data, 'worlds', world);
}

export function worldFile(data: string, world: string): string {
  return join(worldFolder(data, world), 'world.db');
}

export function worldExists(data: string, world: string): boolean {
  return existsSync(worldFile(data, world));
}

export function demandWorld(data: string, world: string): void {
  if (!worldExists(data, world)) throw new DrudgeError('not_found', `there is no world "${world}" in ${data}`);
}

/** Where a world keeps its ruleset if that was made or first edited in the admin. */
export function ownRulesFolder(data: string, world: string): string {
  return join(worldFolder(data, world), 'rules');
}

/** The asset `uploads/NAME` is a file under this folder. */
export function uploadsRoot(data: string, world: string): string {
  return join(worldFolder(data, world), 'assets');
}

/**
 * Holds a world for this process until the returned function is called, or the process ends in any way. The lock is on
 * a file of its own, since closing any handle to a file drops all of a process's locks on it.
 */
export function lockWorld(folder: string, world: string): () => void {
  let lock: Sqlite.Database | undefined;
  try {
    lock = new Sqlite(join(folder, 'lock'), { timeout: 0 });
    lock.pragma('journal_mode = MEMORY');
    lock.exec('BEGIN EXCLUSIVE');
    return () => void lock?.close();
  } catch (error) {
    lock?.close();
    const { code, message } = error as NodeJS.ErrnoException;
    if (code !== 'SQLITE_BUSY') throw new DrudgeError('bad_data', `cannot lock ${folder}: ${message}`);
    const advice = `stop that first, or send the script to the running server: POST /api/worlds/${world}/eval`;
    throw new DrudgeError('bad_data', `the world "${world}" in ${folder} is in use by another process; ${advice}`);
  }
}
