import { DrudgeError } from '@drudge/protocol';
import type { RulePath } from '@drudge/protocol/rule-edit';
import type { Element } from '../xml/element.js';
import { childNamed, isAmendment, type Outline } from './outline.js';
import { kindOf, onType, titleOf } from './paths.js';
import { contentOf, remove, type Splice } from './splices.js';

function holdsOnly(parent: Element, child: Element): boolean {
  return contentOf(parent).trim().length === child.end - child.start;
}

/** Also takes out a group, such as `<attributes>`, or an amendment, that would be left with nothing in it. */
function removeOwn(outline: Outline, path: RulePath): Splice[] {
  return outline.own(path.slice(0, 2)).flatMap((top) => {
    const chain = [top];
    for (const name of path.slice(2)) {
      const child = childNamed(chain[0], name);
      if (!child) return [];
      chain.unshift(child);
    }
    const [at, group, holder] = chain as [Element, Element?, Element?];
    if (!group || !holdsOnly(group, at)) return remove(at);
    return remove(holder && isAmendment(holder) && holdsOnly(holder, group) ? holder : group);
  });
}

/** The types that have the member at this path only through its declaration there. */
function dependants(outline: Outline, path: RulePath): Set<string> {
  const types = [...outline.ruleset.types.values()];
  const heirs = new Set(types.filter(({ lineage }) => lineage.includes(path[1] as string)).map(({ key }) => key));
  const hasOtherSource = (lineage: readonly string[]): boolean =>
    lineage.some((type) => !heirs.has(type) && outline.at(onType(type, path)).length > 0);
  return new Set(types.filter(({ key, lineage }) => heirs.has(key) && !hasOtherSource(lineage)).map(({ key }) => key));
}

/** Deleting a member takes with it the overrides and declared values that would be left with nothing to refer to. */
export function deleteDeclaration(outline: Outline, path: RulePath): Splice[] {
  const kind = kindOf(path);
  const [inherited] = outline.inherited(path);
  if (kind === 'ruleset') throw new DrudgeError('bad_request', "A ruleset's settings cannot be deleted.");
  if (outline.own(path).length === 0)
    throw new DrudgeError('bad_request', `Only "${inherited?.from}", which declares ${titleOf(path)}, can delete it.`);
  if (inherited || path[0] !== 'types') return removeOwn(outline, path);

  const { objects } = outline.ruleset;
  if (kind === 'type')
    return [...removeOwn(outline, path), ...objects.filter(({ type }) => type === path[1]).map(({ at }) => remove(at))];
  const types = dependants(outline, path);
  const values = objects.flatMap(
    ({ type, at }) => (kind === 'attribute' && types.has(type) && childNamed(at, path[3] as string)) || [],
  );
  return [...[...types].flatMap((type) => removeOwn(outline, onType(type, path))), ...values.map(remove)];
}
