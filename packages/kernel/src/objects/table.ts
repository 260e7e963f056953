import { describeValue } from '@drudge/classes';
import type { Json } from '@drudge/protocol';
import { ask } from '../host.js';
import { noteCacheEmptied } from './memo.js';
import { type LinkedType, requireType } from './types.js';

/**
 * An object in the VM. Its own properties are its stored values; its prototype is its type's, which holds the shared
 * values and the operations that compiled scripts call. No script ever holds one.
 */
export interface GameObject {
  $id: number;
  /** Absent for id 0, and for an id that names no object. */
  readonly $type?: LinkedType;
  [attribute: string]: unknown;
}

export type LiveObject = GameObject & { readonly $type: LinkedType };
export type Table = { [id: number]: GameObject | undefined };

/** Up to this id the cache is a packed array, which is the quickest to index; beyond it, gaps would cost too much. */
const PACKED_LIMIT = 2_000_000;

/** The prototype of every type's prototype, and of ids that name no object. */
export const ROOT: GameObject = Object.create(null);
const NOWHERE = placeholder(0);
const { push } = Array.prototype;

export const cache: (GameObject | undefined)[] = Object.setPrototypeOf([], null);
export const ids = { next: 1, nextTimer: 1, packed: true };

/** What ids are looked up in: the cache, or while a page is drawn, stand-ins that record what is read. */
let table: Table = cache;
let standIn: ((object: GameObject) => GameObject) | undefined;
let tellProgram: (table: Table) => void;

export function onTableChange(listener: typeof tellProgram): void {
  tellProgram = listener;
  listener(table);
}

/** `makeStandIn` is called for an id that is not in `standIns`, and puts it there. Without them, reads go unrecorded. */
export function watchReads(standIns?: Table, makeStandIn?: typeof standIn): void {
  standIn = makeStandIn;
  table = standIns ?? cache;
  tellProgram(table);
}

export function emptyCache(): void {
  noteCacheEmptied();
  cache.length = 0;
  cache[0] = NOWHERE;
  ids.packed = ids.next <= PACKED_LIMIT;
}

export function trimCache(): void {
  if (ids.packed && ids.next > PACKED_LIMIT) emptyCache();
}

function placeholder(id: unknown): GameObject {
  const object: GameObject = Object.create(ROOT);
  object.$id = id as number;
  return object;
}

export function instantiate(type: LinkedType, id: number, values: Record<string, Json>): LiveObject {
  const object: LiveObject = Object.create(type.prototype);
  object.$id = id;
  while (ids.packed && cache.length < id) push.apply(cache, Array(Math.min(id - cache.length, 4096)));
  cache[id] = object;
  return Object.assign(object, values);
}

function fetchObject(id: number): GameObject {
  const stored = Number.isInteger(id) && id > 0 && id < ids.next ? ask('object', id) : null;
  return stored ? instantiate(requireType(stored[0]), id, stored[1]) : placeholder(id);
}

/** For an id that is not in the table. It never throws: the operation that follows says what is wrong. */
export function load(key: unknown): GameObject {
  if (typeof key !== 'number') {
    // Indexing the table turns the key into text, so '7' has to mean 7 here too.
    const id = typeof key === 'symbol' ? Number.NaN : Number(`${key}`);
    return Number.isNaN(id) || `${id}` !== `${key as string}` ? placeholder(key) : load(id);
  }
  const object = cache[key] ?? fetchObject(key);
  return standIn ? standIn(object) : object;
}

export function locate(id: unknown): GameObject {
  return table[id as number] ?? load(id);
}

export function exists(id: unknown): boolean {
  return locate(id).$type !== undefined;
}

export function failMissing({ $id: id }: GameObject): never {
  if (id === 0) throw new Error('object 0 is nowhere, so this cannot be done to it');
  if (!Number.isInteger(id) || id < 0) throw new Error(`expected an object's id, not ${describeValue(id)}`);
  throw new Error(id < ids.next ? `object ${id} was destroyed` : `there is no object ${id}`);
}

export function live(object: GameObject): LiveObject {
  return object.$type ? (object as LiveObject) : failMissing(object);
}

/** Makes every read and write fail, also for a script that is running on the object. */
export function kill(object: GameObject): void {
  for (const key of Object.getOwnPropertyNames(object)) if (key !== '$id') object[key] = undefined;
  Object.setPrototypeOf(object, ROOT);
}
