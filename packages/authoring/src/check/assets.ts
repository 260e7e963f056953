import { existsSync, readdirSync } from 'node:fs';
import { join, posix } from 'node:path';
import { isAssetPath, SOUND_EXTENSIONS, SPRITE_EXTENSIONS, type ValueSpec } from '@drudge/classes';
import { displayPath, type Element, type Place, SourceFile } from '@drudge/ruleset';
import { textOf } from '@drudge/ruleset/xml/content';
import { allAttributes } from './bindings.js';
import { didYouMean } from './names.js';
import type { Program } from './program.js';
import { branchesOf, propertyName, type ScriptTree, textIn } from './script-tree.js';

function listing(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

export function checkAssetPath({ ruleset, problems, art }: Program, at: Place, path: string): void {
  // Uploads are kept with a world's data, which is out of sight here.
  if (
    path.startsWith('uploads/') ||
    ruleset.incomplete ||
    !isAssetPath(path, [...SPRITE_EXTENSIONS, ...SOUND_EXTENSIONS])
  )
    return;
  const folders = ruleset.units.map(({ folder }) => folder);
  if (art ? art.has(path) : folders.some((folder) => existsSync(join(folder, path)))) return;
  const { dir, base } = posix.parse(path);
  const beside = art
    ? [...art].filter((other) => posix.parse(other).dir === dir).map((other) => posix.basename(other))
    : folders.flatMap((folder) => listing(join(folder, dir)));
  problems.error(at, `the ruleset has no file "${path}"${didYouMean(base, beside)}`);
}

/** Finds the files that a script names as `{ sprite: '…' }`, or likewise as a sound, backdrop or music. */
export function checkScriptAssets(program: Program, tree: ScriptTree): void {
  for (const node of tree.nodes) {
    if (node.type !== 'Property' || !['sprite', 'sound', 'backdrop', 'music'].includes(propertyName(node) ?? ''))
      continue;
    // A bare name in a table may be one that the script later puts in a folder.
    const holder = tree.parentOf(node);
    const isTable = holder?.type === 'ObjectExpression' && holder.properties.length > 1;
    for (const branch of branchesOf(node.value)) {
      const path = textIn(branch);
      if (path && (!isTable || path.includes('/'))) checkAssetPath(program, tree.placeOf(branch), path);
    }
  }
}

/** The model keeps no place for some paths, so they are looked for after their opening `tag`. */
function checkPathAfter(program: Program, tag: string, path: string): void {
  for (const { folder, files } of program.ruleset.units)
    for (const { path: name, text } of files) {
      const start = text?.includes(tag) ? text.indexOf(path, text.indexOf(tag)) : -1;
      if (!text || start < 0) continue;
      checkAssetPath(program, { file: new SourceFile(displayPath(join(folder, name)), text), start }, path);
      return;
    }
}

export function checkWrittenAssets(program: Program): void {
  const { ruleset } = program;
  function check(at: Element, spec: ValueSpec | undefined): void {
    if (spec?.item) for (const item of at.children) check(item, spec.item);
    else if ((spec?.class === 'sprite' || spec?.class === 'sound') && at.children.length === 0)
      checkAssetPath(program, { file: at.file, start: at.contentStart }, textOf(at).replace(/^\.\//, ''));
  }
  for (const { initial, spec } of allAttributes(ruleset)) if (initial) check(initial.at, spec);
  for (const { type, values } of ruleset.objects)
    for (const [name, { at }] of values) check(at, ruleset.types.get(type)?.attributes.get(name)?.spec);

  const tiles = [...allAttributes(ruleset)].flatMap(({ spec }) => Object.values(spec?.legend ?? {}));
  for (const path of new Set(tiles.map(({ sprite }) => sprite))) if (path) checkPathAfter(program, '<legend', path);
  if (ruleset.sprite) checkPathAfter(program, '<ruleset', ruleset.sprite);
}
