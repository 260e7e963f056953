import type { Json, JsonObject } from '@drudge/protocol';
import { isPlainObject, mapValues, parseList, parseMap } from './json.js';
import type { Literal, ValueClass, ValueSpec } from './value-class.js';

/** `array` and `map`. Their items are of other classes, so the registry says how to read and check those. */
export function collectionClasses(
  parseItem: (literal: Literal, spec: ValueSpec) => Json,
  itemChecker: ValueClass['checker'],
): Record<'array' | 'map', ValueClass> {
  const properties = ['of', 'options', 'min', 'max'] as const;
  return {
    array: {
      properties,
      widget: 'list',
      compound: true,
      length: (value: Json[]): number => value.length,
      empty: () => [],
      parse: (literal, spec) => parseList(literal, (item) => parseItem(item, spec)),
      checker(spec, reject, world) {
        const check = itemChecker(spec, reject, world);
        return (value) => (Array.isArray(value) ? Array.from(value, (item) => check(item)) : reject('an array', value));
      },
    },
    map: {
      properties,
      widget: 'map',
      compound: true,
      length: (value: JsonObject): number => Object.keys(value).length,
      empty: () => ({}),
      parse: (literal, spec) => parseMap(literal, (item) => parseItem(item, spec)),
      checker(spec, reject, world) {
        const check = itemChecker(spec, reject, world);
        return (value) => (isPlainObject(value) ? mapValues(value, check) : reject('a map', value));
      },
    },
  };
}
