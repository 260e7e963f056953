// A world's rules may be anywhere on its machine. To travel, they are given places inside the world's own folder.
import { existsSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, posix, relative, resolve, sep } from 'node:path';
import type { Unit } from '@drudge/ruleset';
import { bundledLibraries, bundledNames, isRulesPath } from '@drudge/ruleset/sources';
import { isWithin, placeFor, refuse, staysInside } from './files.js';

const OWN = 'rules';
const RESTORED = 'restored';
/** Not a real folder: a bundled ruleset that is only used comes with Drudge. */
const BUNDLED = 'bundled';

export interface Travelling {
  /** Its paths are relative to the world's folder. */
  readonly unit: Unit;
  /** The folder that its files are in now, unless it comes with Drudge. */
  readonly source?: string;
}

function commonFolder(paths: readonly string[]): string {
  let common = dirname(paths[0] as string);
  while (!paths.every((path) => isWithin(dirname(path), common)) && common !== dirname(common))
    common = dirname(common);
  return common;
}

/** The rulesets keep their places relative to each other, so that each `<uses>` holds. `home` is the world's folder. */
export function portableRules(units: readonly Unit[], home: string): Travelling[] {
  const bundled = [...bundledNames(), ...bundledLibraries()];
  const places = new Map<string, string>();
  for (const [name, root] of units.flatMap(({ uses }) => Object.entries(uses)))
    if (bundled.includes(name) && root.replaceAll(sep, '/').match(`(^${BUNDLED}|/rulesets)/${name}$`))
      places.set(root, `${BUNDLED}/${name}`);

  // The world's folder may have been moved since its rules were last read.
  const located = (path: string): string => {
    const inner = path.split(`${sep}worlds${sep}${basename(home)}${sep}`).at(-1) as string;
    return existsSync(resolve(home, inner)) || !existsSync(path) ? resolve(home, inner) : resolve(home, path);
  };
  const carried = units.filter(({ root }) => !places.has(root));
  const roots = carried.map(({ root }) => located(root));
  const inPlace = [OWN, RESTORED].some((folder) => roots.every((root) => isWithin(root, join(home, folder))));
  const [base, prefix] = inPlace ? [home, ''] : [commonFolder(roots), RESTORED];
  for (const { root } of carried) places.set(root, join(prefix, relative(base, located(root))).replaceAll(sep, '/'));

  return units.map((unit) => {
    const root = places.get(unit.root) as string;
    const uses = Object.fromEntries(
      Object.entries(unit.uses).map(([name, used]) => [name, places.get(used) as string]),
    );
    return {
      unit: { root, folder: unit.root === unit.folder ? root : posix.dirname(root), files: unit.files, uses },
      source: carried.includes(unit) ? located(unit.folder) : undefined,
    };
  });
}

/** Whether a backup may put a file or folder at this place in a world's folder. */
export function isPlaceForFiles(path: string): boolean {
  return staysInside(path) && [OWN, RESTORED, 'assets'].includes(path.split('/')[0] as string);
}

function isFromDrudge({ root }: Unit): boolean {
  return root.startsWith(`${BUNDLED}/`);
}

/** Why rules from a backup cannot be put in a world's folder, if they cannot. */
export function misplaced(unit: Unit): string | undefined {
  const fits = isFromDrudge(unit) ? staysInside : isPlaceForFiles;
  const stray = [unit.root, unit.folder].find((path) => !fits(path));
  const path = stray ?? unit.files.find((file) => !isRulesPath(file.path))?.path;
  return path === undefined ? undefined : `"${path}" is not a place for rules inside the world's folder`;
}

export function writeRules(units: readonly Unit[], home: string): void {
  for (const unit of units) {
    const objection = misplaced(unit);
    if (objection) refuse(objection);
    for (const { path, text } of isFromDrudge(unit) ? [] : unit.files)
      writeFileSync(placeFor(home, `${unit.folder}/${path}`), text ?? '');
  }
}
