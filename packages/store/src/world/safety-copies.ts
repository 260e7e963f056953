import { closeSync, fsyncSync, openSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { worldFile, worldFolder, writableFolder } from '../folder.js';
import { snapshot } from './copy.js';

export const COPIES_KEPT = 5;

/** The copy of a world from just before this transaction. */
export function safetyCopyFile(data: string, world: string, seq: number): string {
  return join(worldFolder(data, world), 'backups', `before-${seq}.db`);
}

/** Copies what is committed, before a change that the journal cannot take back. Only the latest few are kept. */
export function makeSafetyCopy(data: string, world: string, seq: number): void {
  const folder = writableFolder(join(worldFolder(data, world), 'backups'));
  const part = join(folder, 'unfinished');
  rmSync(part, { force: true });
  snapshot(worldFile(data, world), part);
  const file = openSync(part, 'r+');
  fsyncSync(file);
  closeSync(file);
  renameSync(part, safetyCopyFile(data, world, seq));
  const numbers = readdirSync(folder)
    .flatMap((name) => /^before-(\d+)\.db$/.exec(name)?.[1] ?? [])
    .map(Number);
  const older = numbers.filter((other) => other < seq).sort((a, b) => b - a);
  for (const old of older.slice(COPIES_KEPT - 1)) rmSync(safetyCopyFile(data, world, old));
}
