// Short text for objects and values. Nothing here runs a script's code, which would change what is being traced.
import { describeValue } from '@drudge/classes';
import { type GameObject, locate } from '../objects/table.js';

const MAX_ITEMS = 8;
const MAX_NAME = 60;
/** A list takes no more items once its text is this long. */
const ENOUGH = 100;

function listed<T>(items: readonly T[], show: (item: T) => string): string {
  const shown: string[] = [];
  while (shown.length < Math.min(items.length, MAX_ITEMS) && shown.join().length < ENOUGH)
    shown.push(show(items[shown.length] as T));
  if (items.length > shown.length) shown.push(`… ${items.length - shown.length} more`);
  return shown.join(', ');
}

export function preview(value: unknown, levels = 2): string {
  if (typeof value !== 'object' || value === null) return describeValue(value);
  const isList = Array.isArray(value);
  if (levels === 0) return isList ? '[…]' : '{…}';
  const held = (key: string): string => preview(Object.getOwnPropertyDescriptor(value, key)?.value, levels - 1);
  const keys = Object.keys(value);
  return isList ? `[${listed(keys, held)}]` : `{ ${listed(keys, (key) => `${word(key)}: ${held(key)}`)} }`;
}

export function previewAll(values: readonly unknown[]): string {
  return listed(values, (value) => preview(value));
}

/** A name as it is, without quotes. */
export function word(name: unknown): string {
  return typeof name === 'string' ? name.slice(0, MAX_NAME) : describeValue(name);
}

function objectAt(id: unknown): GameObject | undefined {
  return typeof id === 'number' ? locate(id) : undefined;
}

/** Such as `brass lamp #12`. */
export function label(id: unknown): string {
  const object = objectAt(id);
  if (!object?.$type) return id === 0 ? 'nowhere' : `#${describeValue(id)}`;
  return `${word((typeof object.name === 'string' && object.name) || object.$type.key)} #${object.$id}`;
}

/** A value of an attribute, or an item of one, with names for the objects in it. */
export function previewOf(id: unknown, attribute: unknown, value: unknown): string {
  const spec = objectAt(id)?.$type?.attributes[word(attribute)]?.schema.spec;
  if (typeof value === 'number' && (spec?.item ?? spec)?.class === 'object') return label(value);
  return Array.isArray(value) && spec?.item?.class === 'object' ? `[${listed(value, label)}]` : preview(value);
}

/** What is stored now, beneath any `get`. */
export function previewStored(id: unknown, attribute: unknown): string {
  const object = objectAt(id);
  const stored = object?.$type?.attributes[word(attribute)]?.stored;
  return previewOf(id, attribute, object && stored?.call(object));
}
