import { DrudgeError } from '@drudge/protocol';
import type { RulePath } from '@drudge/protocol/rule-edit';
import type { Element } from '../xml/element.js';
import { changeProperties } from './change.js';
import { childNamed, type Outline } from './outline.js';
import { checkName, kindOf, onType, titleOf } from './paths.js';
import { renameReferences } from './references.js';
import { remove, renameTag, type Splice } from './splices.js';

function refuse(message: string): never {
  throw new DrudgeError('bad_request', message);
}

/** Renames a declaration, its overrides and what refers to it. `<was>` carries stored values over. */
export function renameDeclaration(outline: Outline, path: RulePath, to: string): Splice[] {
  const kind = kindOf(path);
  const [from, renamed] = [path.at(-1) as string, path.with(-1, to)];
  if (kind === 'ruleset') refuse("A ruleset's settings cannot be renamed; change its name among them.");
  checkName(renamed);

  const { types, player } = outline.ruleset;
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
  const splices = [
    ...elements.flatMap((at) => renameTag(at, to)),
    ...renameReferences({ outline, path, from, to, heirs }),
  ];
  if (kind !== 'type' && kind !== 'attribute') return splices;

  // An override's own <was> would hide the new one.
  const own = outline.own(path);
  const stale = elements.filter((at) => !own.includes(at)).flatMap((at): Element | [] => childNamed(at, 'was') ?? []);
  const isUnnamedPlayer = kind === 'type' && from === player && !outline.declared.settings.has('player');
  return [
    ...splices,
    ...stale.map(remove),
    ...changeProperties(outline, { op: 'change', path, set: { was: from } }),
    ...(isUnnamedPlayer ? changeProperties(outline, { op: 'change', path: ['ruleset'], set: { player: to } }) : []),
  ];
}
