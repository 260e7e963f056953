import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve } from 'node:path';
import { DrudgeError, messageOf } from '@drudge/protocol';
import { INSTALL_ROOT } from '@drudge/protocol/install-root';
import { suggestion } from './problems.js';

export const VERSION: string = JSON.parse(readFileSync(join(INSTALL_ROOT, 'package.json'), 'utf8')).version;
export const BUNDLED_FOLDER: string = join(INSTALL_ROOT, 'rulesets');
const LIBRARIES = 'lib';
const MAX_FILE_MEGABYTES = 64;

export interface SourceText {
  /** Within the ruleset's folder, with `/` between folders. */
  readonly path: string;
  /** Null if the file is not UTF-8. */
  readonly text: string | null;
}

/** The files of one ruleset, without those that it uses. */
export interface RulesetFiles {
  /** The folder, or the lone file. */
  readonly root: string;
  /** What paths, assets and `<uses>` are relative to. */
  readonly folder: string;
  readonly files: readonly SourceText[];
}

/** Gives the files of a ruleset that the user named, or that the ruleset `from` uses. */
export type RulesetReader = (reference: string, from?: RulesetFiles) => RulesetFiles;

function foldersIn(folder: string): string[] {
  const entries = existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [];
  return entries.filter((entry) => entry.isDirectory()).map((entry) => entry.name);
}

/** The bundled games. */
export function bundledNames(): string[] {
  return foldersIn(BUNDLED_FOLDER).filter((name) => name !== LIBRARIES);
}

/** Rules for any game to use, such as `lib/shops`. */
export function bundledLibraries(): string[] {
  return foldersIn(join(BUNDLED_FOLDER, LIBRARIES)).map((name) => `${LIBRARIES}/${name}`);
}

/** The absolute path of a ruleset. A bare name is a bundled one unless a ruleset of that name is at hand. */
export function locateRuleset(reference: string, from?: RulesetFiles): string {
  const local = resolve(from?.folder ?? '', from ? reference.replaceAll('\\', '/') : reference);
  if (bundledNames().includes(reference) && (from || !holdsRules(local))) return join(BUNDLED_FOLDER, reference);
  if (reference !== '' && existsSync(local)) return local;
  if (bundledLibraries().includes(reference)) return join(BUNDLED_FOLDER, reference);
  const hint = suggestion(reference, [...bundledNames(), ...bundledLibraries()]);
  throw new DrudgeError('bad_ruleset', `there is no file, folder or bundled ruleset "${reference}"${hint}`);
}

/** A checkout of Drudge is a folder called `drudge` too, and holds XML, but only deep down. */
function holdsRules(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() === true && readdirSync(path).some(isRulesFile);
}

/** The name of the world that a ruleset makes: `w.xml` is `w`. */
export function worldNameOf(root: string): string {
  return basename(root).replace(/\.xml$/i, '');
}

/** A path as a person would type it from here. */
export function displayPath(path: string): string {
  const near = relative('', path);
  return near === '' || near.startsWith('..') || isAbsolute(near) ? path : near;
}

export const readFromDisk: RulesetReader = (reference, from) => {
  const root = locateRuleset(reference, from);
  try {
    const lone = !statSync(root).isDirectory();
    if (lone && /\.(tar\.gz|tgz|zip)$/i.test(root)) throw new Error('it is an archive; unpack it, and give the folder');
    const folder = lone ? dirname(root) : root;
    const paths = lone ? [basename(root)] : rulesFilesUnder(root, '', new Set()).sort();
    if (paths.length === 0) throw new Error('it holds no .xml file');
    return { root, folder, files: paths.map((path) => ({ path, text: readText(join(folder, path)) })) };
  } catch (error) {
    throw new DrudgeError('bad_ruleset', `cannot read the ruleset ${displayPath(root)}: ${messageOf(error)}`);
  }
};

/** Editors keep locks and backups under names that start with these. */
function isHidden(name: string): boolean {
  return /^[.#~]/.test(name) || name === 'node_modules';
}

function isRulesFile(name: string): boolean {
  return /\.xml$/i.test(name) && !isHidden(name);
}

/** Whether a file at this path within a ruleset's folder would be read. */
export function isRulesPath(path: string): boolean {
  return isRulesFile(path) && path.split('/').every((part) => /^[^\\:\0]+$/.test(part) && !isHidden(part));
}

function rulesFilesUnder(folder: string, prefix: string, visited: Set<string>): string[] {
  // Links may lead back to a folder that was already read.
  if (visited.size === visited.add(realpathSync(folder)).size) return [];
  return readdirSync(folder).flatMap((name) => {
    if (isHidden(name)) return [];
    const isFolder = statSync(join(folder, name), { throwIfNoEntry: false })?.isDirectory();
    if (isFolder) return rulesFilesUnder(join(folder, name), `${prefix}${name}/`, visited);
    return isRulesFile(name) ? [prefix + name] : [];
  });
}

const utf8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

function readText(path: string): string | null {
  if (statSync(path).size > MAX_FILE_MEGABYTES * 2 ** 20) {
    throw new Error(`${basename(path)} is over the limit of ${MAX_FILE_MEGABYTES} MB for one file`);
  }
  const bytes = readFileSync(path);
  try {
    return utf8.decode(bytes);
  } catch {
    return null;
  }
}
