import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { isAssetPath, SOUND_EXTENSIONS, SPRITE_EXTENSIONS } from '@drudge/classes';
import type { Unit } from '@drudge/ruleset';
import { isRulesPath } from '@drudge/ruleset/sources';
import { ACCOUNTS_FILE } from '@drudge/store/accounts/merge';
import type { WorkingCopy } from '@drudge/store/world/working-copy';
import { isWithin, worldsIn } from './files.js';
import type { Travelling } from './portable-rules.js';

const ART = [...SPRITE_EXTENSIONS, ...SOUND_EXTENSIONS];
/** A ruleset's notes and credits go with its art. */
const ART_AND_NOTES = [...ART, 'md', 'txt'];
const UNAPPLIED = '.unapplied';

/** The paths of the sprites and sounds in an object's JSON. */
export function assetsNamedIn(data: string): string[] {
  return Array.from(data.matchAll(/\{"(?:sprite|sound)":"([^"\\]+)"\}/g), ([, path]) => path as string);
}

/** A player may delete an image between its being listed and its being read. */
export function unlessDeleted(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT') throw error;
}

/** Leaves out hidden files, data folders, and links that lead outside, which are never served. */
function* filesUnder(root: string, isWanted = (_topName: string): boolean => true, prefix = ''): Generator<string> {
  const folder = join(root, prefix);
  if (!existsSync(folder)) return;
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const [path, full] = [prefix + entry.name, join(folder, entry.name)];
    if (/^\.|^node_modules$/.test(entry.name) || !existsSync(full)) continue;
    if (prefix === '' && !isWanted(entry.isDirectory() ? `${path}/` : path)) continue;
    if (entry.isDirectory()) {
      if (!existsSync(join(full, ACCOUNTS_FILE)) && worldsIn(full).length === 0)
        yield* filesUnder(root, isWanted, `${path}/`);
    } else if (entry.isFile() || (statSync(full).isFile() && isWithin(realpathSync(full), realpathSync(root))))
      yield path;
  }
}

/** A one-file ruleset may sit among much else, so only the files and folders that it or an object names are its own. */
function namedBy({ files: [file] }: Unit, assets: Iterable<string>): (topName: string) => boolean {
  const names = new Set([file?.path]);
  for (const path of assets) names.add(path.replace(/\/.*/s, '/'));
  return (name) =>
    names.has(name) || ['>', '"', "'", '`', ' ', '\t', '\n', './'].some((lead) => file?.text?.includes(lead + name));
}

function* assetsOfObjects(copy: WorkingCopy): Generator<string> {
  for (const { data } of copy.rows('objects')) yield* assetsNamedIn(data);
}

/** A ruleset's sprites, sounds and notes: by their place in the world's folder, where each is now. */
export function artOf({ unit, source }: Travelling, assetsInUse: Iterable<string> = []): Map<string, string> {
  if (source === undefined) return new Map();
  const isLone = unit.root !== unit.folder;
  const paths = [...filesUnder(source, isLone ? namedBy(unit, assetsInUse) : undefined)];
  const art = paths.filter((path) => isAssetPath(path, isLone ? ART : ART_AND_NOTES));
  return new Map(art.map((path) => [`${unit.folder}/${path}`, join(source, path)]));
}

/** The files that go with a world besides its rules: by their place in its folder, where each is now. */
export function luggageOf(copy: WorkingCopy, rules: readonly Travelling[], home: string): Map<string, string> {
  const files = new Map<string, string>();
  const uploads = join(home, 'assets');
  for (const path of filesUnder(uploads)) files.set(`assets/${path}`, join(uploads, path));
  for (const { unit, source } of rules) {
    if (source === undefined) continue;
    for (const [place, file] of artOf({ unit, source }, assetsOfObjects(copy))) files.set(place, file);
    const texts = new Map(unit.files.map(({ path, text }) => [path, text]));
    const isLone = unit.root !== unit.folder;
    for (const path of filesUnder(source, (name) => !isLone || texts.has(name))) {
      const [place, file] = [`${unit.folder}/${path}`, join(source, path)];
      if (isLone ? texts.has(path) : isRulesPath(path)) {
        if (readFileSync(file, 'utf8') !== texts.get(path)) files.set(place + UNAPPLIED, file);
      } else if (!isLone && path.endsWith(UNAPPLIED) && !files.has(place)) files.set(place, file);
    }
  }
  return files;
}
