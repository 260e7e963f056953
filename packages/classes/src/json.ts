import { type Json, type JsonObject, putKey } from '@drudge/protocol';
import { DECIMAL_PATTERN } from './decimal.js';
import type { Literal, Reject } from './value-class.js';

const MAX_DEPTH = 64;

export function isPlainObject(value: unknown): value is Record<string, unknown> {
  if (typeof value !== 'object' || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

export function mapValues<T>(map: Record<string, T>, change: (value: T) => Json): JsonObject {
  return Object.fromEntries(Object.keys(map).map((key) => [key, change(map[key] as T)]));
}

/** A deep copy of a value that storage can hold exactly. */
export function checkJson(value: unknown, reject: Reject, depth = 0): Json {
  if (typeof value === 'string' || typeof value === 'boolean' || value === null) return value;
  if (Number.isFinite(value)) return (value as number) + 0;
  if (depth >= MAX_DEPTH) return reject(`data nested at most ${MAX_DEPTH} deep that does not contain itself`, value);
  const inner = (item: unknown): Json => checkJson(item, reject, depth + 1);
  if (Array.isArray(value)) return Array.from(value, inner);
  return isPlainObject(value) ? mapValues(value, inner) : reject('JSON data', value);
}

export function copyJson(value: Json): Json {
  if (typeof value !== 'object' || value === null) return value;
  return Array.isArray(value) ? value.map(copyJson) : mapValues(value, copyJson);
}

/** Deep equality. The order of a map's keys does not count. */
export function sameJson(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false;
  if (Array.isArray(a) || Array.isArray(b)) {
    return Array.isArray(a) && Array.isArray(b) && a.length === b.length && a.every((item, i) => sameJson(item, b[i]));
  }
  const keys = Object.keys(a);
  const same = (key: string): boolean =>
    Object.hasOwn(b, key) && sameJson((a as JsonObject)[key], (b as JsonObject)[key]);
  return keys.length === Object.keys(b).length && keys.every(same);
}

export function parseList(literal: Literal, parseItem: (item: Literal) => Json): Json[] {
  return literal
    .items()
    .map((item) => (item.key === undefined ? parseItem(item) : item.fail('an array item has no key')));
}

export function parseMap(literal: Literal, parseItem: (item: Literal) => Json): JsonObject {
  const map: JsonObject = {};
  for (const item of literal.items()) {
    const key = item.key ?? item.fail('a map item needs a key: <item key="…">');
    if (Object.hasOwn(map, key)) item.fail(`the key "${key}" is repeated`);
    putKey(map, key, parseItem(item));
  }
  return map;
}

/** With no class to go by, text is a number or boolean only if nothing is lost by it: `007` stays text. */
export function parseJson(literal: Literal): Json {
  if (literal.hasItems()) return (literal.items()[0]?.key === undefined ? parseList : parseMap)(literal, parseJson);
  const written = literal.text();
  if (written === 'true' || written === 'false') return written === 'true';
  if (!DECIMAL_PATTERN.test(written)) return written;
  return String(Number(written)) === written.replace(/(\.\d*?)0+$/, '$1').replace(/\.$/, '')
    ? Number(written)
    : written;
}
