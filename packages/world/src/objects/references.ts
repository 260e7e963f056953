import { eachReference, holdsReferences, type ValueSpec } from '@drudge/classes';
import type { Json } from '@drudge/protocol';
import type { Referrers } from '@drudge/protocol/objects';
import type { Ruleset } from '@drudge/ruleset';
import type { Steps } from '@drudge/sandbox';
import { type Catalogue, type Entry, isStored, type StoredAttribute, storedAttributes } from './catalogue.js';
import { labelsOf } from './describe.js';
import { PAGE_SIZE } from './select.js';

function names(spec: ValueSpec, value: Json, id: number): boolean {
  let found = false;
  if (holdsReferences(spec)) {
    eachReference(spec, value, (other) => {
      found ||= other === id;
    });
  }
  return found;
}

/** The attributes by which `holder` refers to the object. */
export function linksTo(catalogue: Catalogue, holder: Entry, id: number): StoredAttribute[] {
  return storedAttributes(holder.type).filter(({ key, spec }) =>
    names(spec, catalogue.stored(holder, key) as Json, id),
  );
}

interface InitialLink {
  readonly type: string;
  readonly attribute: StoredAttribute;
}

const initialLinksOf = new WeakMap<Ruleset, InitialLink[]>();

/** The few attributes, of all that the types have, whose `default` or `shared` value may name an object. */
function initialLinks(ruleset: Ruleset): InitialLink[] {
  const links =
    initialLinksOf.get(ruleset) ??
    [...ruleset.types.values()].flatMap((type) =>
      storedAttributes(type)
        .filter(({ initial, spec }) => initial && holdsReferences(spec))
        .map((attribute) => ({ type: type.key, attribute })),
    );
  initialLinksOf.set(ruleset, links);
  return links;
}

export function* referrersOf(catalogue: Catalogue, id: number, after: number): Steps<Referrers> {
  const found = catalogue.reader.referrers(id, after, PAGE_SIZE + 1);
  const holders = found.slice(0, PAGE_SIZE).map((holder) => catalogue.require(holder));
  const rows = (yield* labelsOf(catalogue, holders)).map((label) => ({
    ...label,
    attributes: linksTo(catalogue, catalogue.require(label.id), id).map(({ key }) => key),
  }));
  const types = initialLinks(catalogue.runtime.rules.ruleset)
    .filter(({ attribute }) => names(attribute.spec, catalogue.initial(attribute), id))
    .map(({ type, attribute }) => ({ type, attribute: attribute.key }));
  return { rows, types, next: found.length > PAGE_SIZE ? holders.at(-1)?.id : undefined };
}

/** Gives a test of whether any object may have this id as its value of the attribute. It errs towards yes. */
export function holderTest(catalogue: Catalogue, name: string): (id: number) => boolean {
  const attributes = catalogue
    .family()
    .map((type) => type.attributes.get(name))
    .filter(isStored);
  // Ids that are kept in plain numbers are not tracked.
  if (attributes.some(({ spec }) => spec.class !== 'object')) return () => true;
  const shared = new Set(attributes.filter(({ shared }) => shared).map((attribute) => catalogue.initial(attribute)));
  return (id) => {
    const some = catalogue.reader.referrers(id, 0, PAGE_SIZE);
    if (shared.has(id) || some.length === PAGE_SIZE) return true;
    return some.some((other) => catalogue.stored(catalogue.require(other), name) === id);
  };
}
