import { DrudgeError, type Json } from '@drudge/protocol';
import {
  type ListPlace,
  MAX_OBJECTS_AT_ONCE,
  type ObjectFilter,
  type ObjectList,
  type ObjectQuery,
} from '@drudge/protocol/objects';
import type { Type } from '@drudge/ruleset';
import { suggestion } from '@drudge/ruleset/problems';
import type { Run } from '@drudge/store/world/object-runs';
import { walk } from '@drudge/store/world/object-walk';
import { comparable, compareKeys, type SortKey, sortKeyOf } from '@drudge/store/world/sort-keys';
import { type Catalogue, type Entry, isStored, type StoredAttribute, storedAttributes } from './catalogue.js';
import { containsText, isIndexable, orderingOf, passes, runsBy } from './filters.js';

export const PAGE_SIZE = 50;

export type Selection = Omit<ObjectList, 'rows'> & { readonly ids: readonly number[] };

function stores(type: Type, name: string): boolean {
  return isStored(type.attributes.get(name));
}

function checkQuery(family: readonly Type[], { filters = [], sort }: ObjectQuery): void {
  const refuse = (message: string): never => {
    throw new DrudgeError('bad_request', message);
  };
  for (const name of [...filters.map(({ attribute }) => attribute), ...(sort ? [sort] : [])]) {
    if (family.some((type) => stores(type, name))) continue;
    if (family.some((type) => type.attributes.has(name))) refuse(`"${name}" is figured, so a list cannot go by it.`);
    const known = family.flatMap(storedAttributes).map(({ key }) => key);
    refuse(`These objects have no attribute "${name}"${suggestion(name, new Set(known)) || '.'}`);
  }
  for (const { attribute, test, value } of filters) {
    if (test.startsWith('at_') && typeof value !== 'number') refuse(`The filter on "${attribute}" needs a number.`);
    if (!test.endsWith('empty') && value === undefined) refuse(`The filter on "${attribute}" needs a value.`);
  }
}

/** Where a tree's top level is asked for, the types that can hold others but have no holder themselves. */
function topsOfTree(family: readonly Type[], { tree = '', filters = [] }: ObjectQuery): Set<Type> {
  if (!filters.some(({ attribute, test, value }) => attribute === tree && test === 'is' && value === 0))
    return new Set();
  const holders = new Set(family.flatMap(({ attributes }) => attributes.get(tree)?.spec ?? []).map(({ of }) => of));
  const canHold = ({ lineage }: Type): boolean => holders.has(undefined) || lineage.some((key) => holders.has(key));
  return new Set(family.filter((type) => !stores(type, tree) && canHold(type)));
}

/**
 * Finds one page of a list, having looked at no more than `most` objects, because clicks wait meanwhile. Where the types
 * or one filter leave that few, all are read and sorted. Otherwise an index is walked from where the last page ended.
 */
export function select(catalogue: Catalogue, query: ObjectQuery, most = MAX_OBJECTS_AT_ONCE): Selection {
  const { reader, runtime } = catalogue;
  const family = catalogue.family(query.type);
  checkQuery(family, query);
  const search = query.search?.trim() ?? '';
  let filters = query.filters ?? [];
  const tops = topsOfTree(family, query);
  const isTop = (type: Type, { attribute }: ObjectFilter): boolean => attribute === query.tree && tops.has(type);
  const having = (): Type[] =>
    family.filter((type) => filters.every((filter) => stores(type, filter.attribute) || isTop(type, filter)));
  const everything = (): Run[] => having().map(({ key }) => ({ type: key, key: 0 }));
  const indexed = (): string[] => [...new Set(filters.filter(isIndexable).map(({ attribute }) => attribute))];
  const isFew = (runs: readonly Run[]): boolean => reader.count(runs, most + 1) <= most;
  const narrowedBy = (names: readonly string[]): Run[] | undefined => {
    const name = names.find((name) => isFew(runsBy(catalogue, having(), name, filters)));
    return name === undefined ? undefined : runsBy(catalogue, having(), name, filters);
  };
  const fits = (entry: Entry): boolean =>
    filters.every((filter) => isTop(entry.type, filter) || passesFilter(catalogue, entry, filter));

  const named = catalogue.find(/^#?\d{1,15}$/.test(search) ? Number(search.replace('#', '')) : runtime.ids(search));
  const exact = named && family.includes(named.type) && fits(named) ? named : undefined;
  if (/^#\d+$/.test(search)) return sortAll(catalogue, exact ? [exact.id] : [], query);

  if (query.declared) {
    const entries = [...catalogue.keys.keys()].flatMap((id) => catalogue.find(id) ?? []);
    const found = entries.filter(
      (entry) => family.includes(entry.type) && fits(entry) && mentions(catalogue, entry, search),
    );
    return sortAll(
      catalogue,
      found.map(({ id }) => id),
      query,
    );
  }

  let few = isFew(everything()) ? everything() : narrowedBy(indexed());
  const startOnly = !few && search !== '';
  if (startOnly) {
    filters = [{ attribute: 'name', test: 'starts_with', value: search }, ...filters];
    few = narrowedBy(['name']);
  }
  const matches = (id: number): boolean => {
    if (filters.length === 0 && search === '') return true;
    const entry = catalogue.require(id);
    return fits(entry) && (search === '' || startOnly || mentions(catalogue, entry, search));
  };

  if (few) {
    const ids = new Set(runtime.store.objects.expect(Array.from(walk(reader, few), ([, id]) => id)).filter(matches));
    return { ...sortAll(catalogue, [...(exact ? ids.add(exact.id) : ids)], query), startOnly };
  }
  const by = query.sort ?? indexed()[0];
  const runs = by ? runsBy(catalogue, having(), by, filters) : everything();
  const ids = exact && !query.after ? [exact.id] : [];
  let [looked, last] = [0, query.after];
  for (const place of walk(reader, runs, query.descending, query.after)) {
    if (looked++ === most || ids.length === (query.limit ?? PAGE_SIZE)) return { ids, next: last, startOnly };
    if (place[1] !== exact?.id && matches(place[1])) ids.push(place[1]);
    last = place;
  }
  return { ids, startOnly };
}

function passesFilter(catalogue: Catalogue, entry: Entry, filter: ObjectFilter): boolean {
  const attribute = entry.type.attributes.get(filter.attribute);
  return isStored(attribute) && passes(catalogue.stored(entry, attribute.key) as Json, attribute.spec, filter);
}

function mentions(catalogue: Catalogue, entry: Entry, search: string): boolean {
  const { id, type } = entry;
  const name = catalogue.stored(entry, 'name') || (type.name ?? type.key);
  const texts = [name, catalogue.keyOf(id), catalogue.stored(entry, 'description')];
  return texts.some((text) => typeof text === 'string' && containsText(text, search));
}

function sortAll(catalogue: Catalogue, ids: readonly number[], query: ObjectQuery): Selection {
  const { sort, descending, after, limit = PAGE_SIZE } = query;
  const keyOf = (id: number): SortKey => {
    if (!sort) return 0;
    const entry = catalogue.require(id);
    const value = catalogue.stored(entry, sort);
    if (value === undefined) return '';
    return sortKeyOf(value, orderingOf(sort, (entry.type.attributes.get(sort) as StoredAttribute).spec));
  };
  const rowOf = (place: ListPlace): { place: ListPlace; key: SortKey } => ({ place, key: comparable(place[0]) });
  const compare = (a: ReturnType<typeof rowOf>, b: typeof a): number =>
    (compareKeys(a.key, b.key) || a.place[1] - b.place[1]) * (descending ? -1 : 1);
  const start = after && rowOf(after);
  const rest = ids.map((id) => rowOf([keyOf(id), id])).filter((row) => !start || compare(row, start) > 0);
  const page = rest.sort(compare).slice(0, limit);
  const next = rest.length > limit ? page.at(-1)?.place : undefined;
  return { ids: page.map(({ place }) => place[1]), next, total: ids.length };
}
