import { sameJson, type ValueSpec, withoutReferences } from '@drudge/classes';
import { ACCOUNT } from '@drudge/kernel';
import { DrudgeError, type Json, type JsonObject } from '@drudge/protocol';
import type { CarriedValues } from '@drudge/protocol/objects';
import { boundedLast, type Catalogue, type Entry, type StoredAttribute, storedAttributes } from './catalogue.js';
import { linksTo } from './references.js';

/** Gives the reason to leave a reference out, if there is one. */
type Objection = (attribute: StoredAttribute, id: number) => string | undefined;

function hasHooks({ set, changed }: StoredAttribute): boolean {
  return set.length + changed.length > 0;
}

/** Whether the other object's hooks keep this link, as a thing's location keeps a container's contents. */
function isKeptByOther(catalogue: Catalogue, entry: Entry, attribute: StoredAttribute, other: number): boolean {
  const holder = catalogue.find(other);
  return !hasHooks(attribute) && holder !== undefined && linksTo(catalogue, holder, entry.id).some(hasHooks);
}

/** The values in which an object differs from a new one. */
function carry(catalogue: Catalogue, entry: Entry, objection: Objection): CarriedValues {
  const values: [string, Json][] = [];
  const leftOut: CarriedValues['leftOut'][number][] = [];
  for (const attribute of boundedLast(entry.type, storedAttributes(entry.type), ({ key }) => key)) {
    const { key, spec, shared } = attribute;
    if (!Object.hasOwn(entry.own, key)) continue;
    const reasons = new Set<string>();
    const value = withoutReferences(spec, entry.own[key] as Json, (id) => {
      const reason = objection(attribute, id);
      if (reason) reasons.add(reason);
      return reason !== undefined;
    });
    for (const reason of reasons) leftOut.push({ attribute: key, reason });
    if (shared || !sameJson(value, catalogue.initial(attribute))) values.push([key, value]);
  }
  return { type: entry.type.key, values: Object.fromEntries(values), leftOut };
}

export function valuesToCopy(catalogue: Catalogue, entry: Entry): CarriedValues {
  return carry(catalogue, entry, (attribute, id) =>
    isKeptByOther(catalogue, entry, attribute, id) ? 'objects that belong to the original' : undefined,
  );
}

function withKeys(spec: ValueSpec, value: Json, keyOf: (id: number) => string | undefined): Json {
  const { item } = spec;
  if (!item) return spec.class === 'object' ? (keyOf(value as number) ?? 0) : value;
  if (Array.isArray(value)) return value.map((held) => withKeys(item, held, keyOf));
  return Object.fromEntries(
    Object.entries(value as JsonObject).map(([key, held]) => [key, withKeys(item, held, keyOf)]),
  );
}

/** A file can name only objects that have keys, since ids differ from world to world. */
export function valuesToDeclare(catalogue: Catalogue, entry: Entry, key: string): CarriedValues {
  const ownKey = catalogue.keyOf(entry.id);
  if (entry.own[ACCOUNT])
    throw new DrudgeError('refused', 'A player belongs to an account, so it cannot be saved into the ruleset.');
  if (ownKey && ownKey !== key)
    throw new DrudgeError('conflict', `This object is already in the ruleset, as "${ownKey}".`);
  if (!ownKey && catalogue.runtime.ids(key) !== 0)
    throw new DrudgeError('conflict', `The key "${key}" belongs to another object.`);
  const keyOf = (id: number): string | undefined => (id === entry.id ? key : catalogue.keyOf(id));
  const carried = carry(catalogue, entry, (attribute, id) => {
    if (attribute.spec.class === 'array' && isKeptByOther(catalogue, entry, attribute, id))
      return 'objects that put themselves there when they are made';
    return keyOf(id) ? undefined : 'objects that are not in the ruleset; save those, then this one again';
  });
  const keyed = Object.entries(carried.values).map(([name, value]) => {
    const { spec } = entry.type.attributes.get(name) as StoredAttribute;
    return [name, withKeys(spec, value, keyOf)];
  });
  return { ...carried, values: Object.fromEntries(keyed) };
}
