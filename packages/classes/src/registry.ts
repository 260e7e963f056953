import type { Json, JsonObject } from '@drudge/protocol';
import { sound, sprite } from './asset.js';
import { boolean } from './boolean.js';
import { withinBounds } from './bounds.js';
import { cell } from './cell.js';
import { choice } from './choice.js';
import { collectionClasses } from './collections.js';
import { decimal } from './decimal.js';
import { grid } from './grid.js';
import { checkJson, parseJson } from './json.js';
import { number } from './number.js';
import { object } from './object.js';
import { text } from './text.js';
import { type } from './type.js';
import type { Check, ClassName, Literal, Reject, ValueClass, ValueSpec, WorldFacts } from './value-class.js';

function parseItem(literal: Literal, { item }: ValueSpec): Json {
  return item ? CLASSES[item.class].parse(literal, item) : parseJson(literal);
}

/** Checks one item of an array or map. */
export function itemChecker({ item }: ValueSpec, reject: Reject, world: WorldFacts): Check {
  const rejectItem: Reject = (wanted, value) => reject(`items that are each ${wanted}`, value);
  if (!item) return (value) => checkJson(value, rejectItem);
  const kind = CLASSES[item.class];
  const check = kind.checker(item, rejectItem, world);
  if (item.min === undefined && item.max === undefined) return check;
  const [min, max] = [item.min as number | undefined, item.max as number | undefined];
  return (value) => withinBounds(check(value), kind, min, max, item.clamp, (wanted) => rejectItem(wanted, value));
}

export const CLASSES: Readonly<Record<ClassName, ValueClass>> = {
  text,
  number,
  decimal,
  boolean,
  choice,
  object,
  type,
  ...collectionClasses(parseItem, itemChecker),
  sprite,
  sound,
  grid,
  cell,
};

export function isClassName(name: string): name is ClassName {
  return Object.hasOwn(CLASSES, name);
}

export function emptyValue(spec: ValueSpec): Json {
  return CLASSES[spec.class].empty(spec);
}

export function holdsReferences(spec: ValueSpec): boolean {
  return spec.class === 'object' || (spec.item !== undefined && holdsReferences(spec.item));
}

/** Calls `visit` with each object id in a value. */
export function eachReference(spec: ValueSpec, value: Json, visit: (id: number) => void): void {
  if (spec.class === 'object') {
    if (value !== 0) visit(value as number);
  } else if (spec.item) {
    for (const item of Array.isArray(value) ? value : Object.values(value as JsonObject))
      eachReference(spec.item, item, visit);
  }
}

/** A copy of the value in which the references that are `gone` are 0, or dropped from their array or map. */
export function withoutReferences(spec: ValueSpec, value: Json, gone: (id: number) => boolean): Json {
  const { item } = spec;
  if (!item) return spec.class === 'object' && value !== 0 && gone(value as number) ? 0 : value;
  const stays = (held: Json): boolean => item.class !== 'object' || held === 0 || !gone(held as number);
  if (Array.isArray(value)) return value.filter(stays).map((held) => withoutReferences(item, held, gone));
  const entries = Object.entries(value as JsonObject).filter(([, held]) => stays(held));
  return Object.fromEntries(entries.map(([key, held]) => [key, withoutReferences(item, held, gone)]));
}
