import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { isAssetPath, SOUND_EXTENSIONS, SPRITE_EXTENSIONS } from '@drudge/classes';
import { isRulesPath } from '@drudge/ruleset/sources';
import { isWithin } from './files.js';
import type { Travelling } from './portable-rules.js';

/** A ruleset's notes and credits go with its art. */
const EXTENSIONS = [...SPRITE_EXTENSIONS, ...SOUND_EXTENSIONS, 'md', 'txt'];
const UNAPPLIED = '.unapplied';

/** Leaves out hidden files, data folders, and links that lead outside, which are never served. */
function* filesUnder(root: string, enters: (name: string) => boolean, prefix = ''): Generator<string> {
  const folder = join(root, prefix);
  if (!existsSync(folder)) return;
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const [path, full] = [prefix + entry.name, join(folder, entry.name)];
    if (/^\.|^node_modules$/.test(entry.name) || !existsSync(full)) continue;
    if (entry.isDirectory()) {
      const isData = existsSync(join(full, 'accounts.db'));
      if (!isData && (prefix !== '' || enters(entry.name))) yield* filesUnder(root, enters, `${path}/`);
    } else if (entry.isFile() || (statSync(full).isFile() && isWithin(realpathSync(full), realpathSync(root))))
      yield path;
  }
}

/** A player may delete an image between its being listed and its being read. */
export function unlessDeleted(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT') throw error;
}

/** The files that go with a world besides its rules: by their place in its folder, where each is now. */
export function luggageOf(rules: readonly Travelling[], home: string): Map<string, string> {
  const files = new Map<string, string>();
  const uploads = join(home, 'assets');
  for (const path of filesUnder(uploads, () => true)) files.set(`assets/${path}`, join(uploads, path));
  for (const { unit, source } of rules) {
    if (source === undefined) continue;
    const texts = new Map(unit.files.map(({ path, text }) => [path, text]));
    // A one-file ruleset may sit in a folder that holds much else.
    const isLone = unit.root !== unit.folder;
    const enters = (name: string): boolean => !isLone || unit.files.some(({ text }) => text?.includes(`${name}/`));
    for (const path of filesUnder(source, enters)) {
      const [place, file] = [`${unit.folder}/${path}`, join(source, path)];
      if (isAssetPath(path, isLone ? [...SPRITE_EXTENSIONS, ...SOUND_EXTENSIONS] : EXTENSIONS)) files.set(place, file);
      else if (isLone ? texts.has(path) : isRulesPath(path)) {
        if (readFileSync(file, 'utf8') !== texts.get(path)) files.set(place + UNAPPLIED, file);
      } else if (!isLone && path.endsWith(UNAPPLIED) && !files.has(place)) files.set(place, file);
    }
  }
  return files;
}
