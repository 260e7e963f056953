import { emptyValue, sameJson, type ValueSpec } from '@drudge/classes';
import type { Json } from '@drudge/protocol';
import type { ObjectFilter } from '@drudge/protocol/objects';
import type { Type } from '@drudge/ruleset';
import type { Run } from '@drudge/store/world/object-runs';
import { comparable, type Ordering, type SortKey, sortKeyOf } from '@drudge/store/world/sort-keys';
import { type Catalogue, isStored } from './catalogue.js';

const LAST_CHARACTER = '\u{10ffff}';

export function containsText(text: string, part: string): boolean {
  return text.toLowerCase().includes(part.toLowerCase());
}

/** Text is compared as the indexes compare it, so that a list is the same with or without one. */
function same(value: Json, wanted: ObjectFilter['value']): boolean {
  if (typeof value === 'string' && typeof wanted === 'string') return comparable(value) === comparable(wanted);
  return value === wanted;
}

export function passes(value: Json, spec: ValueSpec, { test, value: wanted }: ObjectFilter): boolean {
  switch (test) {
    case 'is':
    case 'is_not':
      return same(value, wanted) === (test === 'is');
    case 'empty':
    case 'not_empty':
      return sameJson(value, emptyValue(spec)) === (test === 'empty');
    case 'at_least':
      return typeof value === 'number' && value >= (wanted as number);
    case 'at_most':
      return typeof value === 'number' && value <= (wanted as number);
    case 'starts_with':
      return typeof value === 'string' && `${comparable(value)}`.startsWith(`${comparable(`${wanted}`)}`);
    case 'contains': {
      if (typeof value === 'string') return containsText(value, `${wanted}`);
      if (typeof value !== 'object' || value === null) return false;
      if (spec.class === 'map' && Object.hasOwn(value, `${wanted}`)) return true;
      return Object.values(value).some((item) =>
        spec.class === 'sprite' || spec.class === 'sound'
          ? containsText(`${item}`, `${wanted}`)
          : same(`${item}`, `${wanted}`),
      );
    }
  }
}

export function orderingOf(attribute: string, spec: ValueSpec): Ordering {
  if (spec.class === 'array') return { attribute, by: 'length' };
  if (['map', 'sprite', 'sound', 'grid', 'cell'].includes(spec.class)) return { attribute, by: 'json' };
  return { attribute, by: typeof emptyValue(spec) === 'string' ? 'text' : 'number' };
}

export function isIndexable({ test }: ObjectFilter): boolean {
  return test === 'is' || test === 'at_least' || test === 'at_most' || test === 'starts_with';
}

/** Bounds that every passing value is within. */
function boundsOf(filters: readonly ObjectFilter[]): { least?: SortKey; most?: SortKey } {
  const bounds: { least?: SortKey; most?: SortKey } = {};
  for (const { test, value } of filters) {
    const key = typeof value === 'string' ? value : Number(value);
    if (test === 'is') return { least: key, most: key };
    if (test === 'starts_with') return { least: `${value}`, most: `${value}${LAST_CHARACTER.repeat(2)}` };
    if (test === 'at_least') bounds.least = key;
    if (test === 'at_most') bounds.most = key;
  }
  return bounds;
}

/** The stretches of an attribute's index that hold every object that could pass the filters. */
export function runsBy(
  catalogue: Catalogue,
  types: readonly Type[],
  name: string,
  all: readonly ObjectFilter[],
): Run[] {
  const filters = all.filter(({ attribute }) => attribute === name);
  return types.flatMap(({ key: type, attributes }): Run[] => {
    const attribute = attributes.get(name);
    if (!isStored(attribute)) return [{ type, key: '' }];
    const ordering = orderingOf(name, attribute.spec);
    const own = { type, ordering, ...boundsOf(filters) };
    const initial = catalogue.initial(attribute);
    if (!attribute.shared || !filters.every((filter) => passes(initial, attribute.spec, filter))) return [own];
    return [own, { type, key: sortKeyOf(initial, ordering), lacking: ordering }];
  });
}
