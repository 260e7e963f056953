import { DrudgeError } from '@drudge/protocol';
import type { PropertyEdit, RulePath } from '@drudge/protocol/rule-edit';
import type { Element } from '../xml/element.js';
import { childNamed, type Outline } from './outline.js';
import { checkName, kindOf, onType, titleOf } from './paths.js';
import { renameReferences } from './references.js';
import { remove, renameTag, type Splice } from './splices.js';

function refuse(message: string): never {
  throw new DrudgeError('bad_request', message);
}

/** Renames a declaration, its overrides and what refers to it. */
export function renameDeclaration(outline: Outline, path: RulePath, to: string): Splice[] {
  const kind = kindOf(path);
  const [from, renamed] = [path.at(-1) as string, path.with(-1, to)];
  if (kind === 'ruleset') refuse("A ruleset's settings cannot be renamed; change its name among them.");
  checkName(renamed);

  const { types } = outline.ruleset;
  const family =
    path.length > 2 ? [...types.values()].filter(({ lineage }) => lineage.includes(path[1] as string)) : [];
  const heirs = new Set(family.map(({ key }) => key));
  const everywhere = (at: RulePath): RulePath[] =>
    path.length > 2 ? [...heirs].map((type) => onType(type, at)) : [at];
  const elsewhere = everywhere(path)
    .flatMap((at) => outline.inherited(at))
    .find((layer) => !outline.isOwn(layer.at) || !heirs.has(layer.from));
  if (elsewhere) refuse(`"${elsewhere.from}" declares ${titleOf(path)}, so it cannot be renamed here.`);
  const taken = everywhere(renamed).find((at) => outline.has(at));
  if (taken) refuse(`There is already ${titleOf(taken)}${taken.length > 2 ? ` on "${taken[1]}"` : ''}.`);

  const elements = everywhere(path).flatMap((at) => outline.own(at));
  const own = outline.own(path);
  // An override's own <was> would hide the new one.
  const stale = elements.filter((at) => !own.includes(at)).flatMap((at): Element | [] => childNamed(at, 'was') ?? []);
  return [
    ...elements.flatMap((at) => renameTag(at, to)),
    ...stale.map(remove),
    ...renameReferences({ outline, path, from, to, heirs }),
  ];
}

/** What must be written first: the `<was>` that carries stored values over, and a player type that went without saying. */
export function beforeRenaming(outline: Outline, path: RulePath): PropertyEdit[] {
  const [kind, from] = [kindOf(path), path.at(-1) as string];
  if (kind !== 'type' && kind !== 'attribute') return [];
  const was: PropertyEdit = { op: 'change', path, set: { was: from } };
  const isUnnamedPlayer =
    kind === 'type' && from === outline.ruleset.player && !outline.declared.settings.has('player');
  return isUnnamedPlayer ? [was, { op: 'change', path: ['ruleset'], set: { player: from } }] : [was];
}
