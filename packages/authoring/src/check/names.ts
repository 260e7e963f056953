import { nearestName } from '@drudge/ruleset';
import { ANY_OBJECT, type Catalog, type Family, type MemberKind } from './catalog.js';
import type { NameKind } from './signatures.js';

export function didYouMean(name: string, known: Iterable<string>): string {
  const meant = nearestName(name, known);
  return meant === undefined ? '' : `; did you mean "${meant}"?`;
}

function missingMember(
  catalog: Catalog,
  kind: MemberKind,
  name: string,
  families: readonly Family[],
): string | undefined {
  if (catalog.versions(kind, families, name).length > 0 || catalog.mayBeLost(name)) return undefined;
  const known = families.every(({ type = '' }) => catalog.ruleset.types.has(type));
  const types = [...new Set(families.map(({ type }) => type))].join(' or ');
  const lack = known ? `the type ${types} has no ${kind} "${name}"` : `no type has the ${kind} "${name}"`;
  const origins = catalog.origins(kind, name);
  if (origins.length > 0)
    return `${lack}; it belongs to ${origins.slice(0, 3).join(', ')}${origins.length > 3 ? ' and others' : ''}`;
  if (catalog.origins(kind === 'method' ? 'attribute' : 'method', name).length > 0)
    return `${lack}; ${kind === 'method' ? 'it is an attribute, which rpg_get reads' : 'it is a method, which rpg_call runs'}`;
  return lack + didYouMean(name, catalog.names(kind, known ? families : [ANY_OBJECT]));
}

/** Why a name means nothing; undefined if it does, or may. */
export function whyUnknown(
  catalog: Catalog,
  kind: NameKind,
  name: string,
  families: readonly Family[] = [ANY_OBJECT],
): string | undefined {
  const { types, incomplete } = catalog.ruleset;
  if (kind === 'attribute' || kind === 'method') return missingMember(catalog, kind, name, families);
  const known = { type: types, key: catalog.keys, action: catalog.actions }[kind];
  if (incomplete || known.has(name)) return undefined;
  const lack = { type: 'there is no type', key: 'no object has the id', action: 'no type has the action' }[kind];
  return `${lack} "${name}"${didYouMean(name, known.keys())}`;
}
