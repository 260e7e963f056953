// An edit is applied first and then written to its files. The two are tied by a row that commits with the edit.
import {
  accessSync,
  constants,
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
} from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { DrudgeError, type FileWrite, messageOf } from '@drudge/protocol';
import {
  BUNDLED_FOLDER,
  displayPath,
  isRulesPath,
  type RulesetFiles,
  type RulesetReader,
  readFromDisk,
} from '@drudge/ruleset';
import type { WorldStore } from '@drudge/store';
import { ownRulesFolder, uploadsRoot } from '@drudge/store/folder';
import writeFileAtomic from 'write-file-atomic';
import type { WorldOptions } from '../world-state.js';

const UPLOAD = /\buploads\/[\w-]+\.\w+/g;

export function isBundled(root: string): boolean {
  return root.startsWith(BUNDLED_FOLDER + sep);
}

/** Where a world's ruleset is: as it was named, unless it is a bundled one that the world has its own copy of. */
export function rootOf({ ruleset, data, name }: WorldOptions): string {
  const copy = data !== undefined && isBundled(ruleset) && ownRulesFolder(data, name);
  return copy && existsSync(copy) ? copy : ruleset;
}

/** Returns the copy, which appears whole or not at all. */
export function copyBundled({ ruleset, data, name }: WorldOptions): string {
  if (data === undefined) throw new DrudgeError('bad_request', 'A bundled game can be edited only with a data folder.');
  const copy = ownRulesFolder(data, name);
  rmSync(`${copy}.part`, { recursive: true, force: true });
  cpSync(ruleset, `${copy}.part`, { recursive: true, dereference: true });
  renameSync(`${copy}.part`, copy);
  return copy;
}

function textAt(path: string): string | null {
  return existsSync(path) ? readFileSync(path, 'utf8') : null;
}

function nearestExisting(path: string): string {
  return existsSync(path) ? realpathSync(path) : nearestExisting(dirname(path));
}

function isInside(path: string, folder: string): boolean {
  return (nearestExisting(path) + sep).startsWith(realpathSync(folder) + sep);
}

function notOwn(path: string): DrudgeError {
  return new DrudgeError('bad_request', `"${path}" is not one of this ruleset's own XML files.`);
}

/** As `checkWrites`, for rules that have no files. */
export function checkStoredWrites({ root, folder, files }: RulesetFiles, writes: readonly FileWrite[]): void {
  for (const { path, expected } of writes) {
    const text = files.find((file) => file.path === path)?.text ?? null;
    if (!isRulesPath(path) || (root !== folder && text === null)) throw notOwn(path);
    if (text !== expected)
      throw new DrudgeError('conflict', `${path} has changed since this edit was begun. Nothing was changed.`);
  }
}

/** Refuses a write that would leave the ruleset, or overwrite what its author has changed meanwhile. */
export function checkWrites({ root, folder }: RulesetFiles, writes: readonly FileWrite[]): void {
  for (const { path, expected } of writes) {
    const target = join(folder, path);
    if (!isRulesPath(path) || (root === folder ? !isInside(target, folder) : target !== root)) throw notOwn(path);
    if (textAt(target) !== expected)
      throw new DrudgeError('conflict', `${path} has changed on disk since this edit was begun. Nothing was changed.`);
    if (isBundled(root)) continue;
    try {
      for (const place of [dirname(target), target]) accessSync(nearestExisting(place), constants.W_OK);
    } catch (error) {
      throw new DrudgeError('bad_request', `cannot write ${displayPath(target)}: ${messageOf(error)}`);
    }
  }
}

/** Gives the ruleset itself as it will be after the writes. */
export function readerAfter(own: RulesetFiles, writes: readonly FileWrite[], readUsed = readFromDisk): RulesetReader {
  const texts = new Map([...own.files, ...writes].map(({ path, text }) => [path, text]));
  const files = [...texts.keys()].sort().map((path) => ({ path, text: texts.get(path) ?? null }));
  return (reference, from) => (from ? readUsed(reference, from) : { ...own, files });
}

export function uploadsNamedIn(files: readonly { text: string | null }[]): string[] {
  return [...new Set(files.flatMap(({ text }) => text?.match(UPLOAD) ?? []))];
}

/** A ruleset that names an upload gets its own copy, so that it works in any world. */
export function copyUploads({ data, name }: WorldOptions, folder: string, writes: readonly FileWrite[]): void {
  for (const path of data === undefined ? [] : uploadsNamedIn(writes)) {
    const [upload, target] = [join(uploadsRoot(data as string, name), path), join(folder, path)];
    if (existsSync(upload) && !existsSync(target) && isInside(target, folder)) cpSync(upload, target);
  }
}

/** Writes the edits that have been applied. If a file has changed meanwhile, the edit is put beside it. */
export function finishWrites(store: WorldStore): void {
  for (const { path, text, expected } of store.fileWrites.all()) {
    try {
      const found = textAt(path);
      mkdirSync(dirname(path), { recursive: true });
      if (found !== text) writeFileAtomic.sync(found === expected ? path : `${path}.admin-edit`, text);
    } catch (error) {
      const message = `an admin's edit is in force, but cannot be written to this file: ${messageOf(error)}`;
      throw DrudgeError.fromProblems([{ severity: 'error', file: displayPath(path), line: 1, column: 1, message }]);
    }
    store.fileWrites.remove(path);
  }
}
