// Figured values that depend only on their own object's stored values are remembered until one of those is written.
// Each is a hidden property of the object, where compiled scripts look first. A stand-in has none, so a page sees every read.
import { interned } from '../host.js';
import type { ScriptFunction } from '../scripts.js';
import type { GameObject } from './table.js';

/** Past this many values, no more are taken on until the cache is emptied. */
const MOST = 200_000;

const { defineProperty, hasOwn } = Object;
/** For each figured attribute that can be remembered, the property that holds it. */
const holders: Record<string, string | undefined> = Object.create(null);
/** For each stored attribute, the holders of the figured ones that depend on it. */
export const dependents: Record<string, string[] | undefined> = Object.create(null);
let count = 0;

/** Takes, for each figured attribute that can be remembered, the stored ones that it depends on. */
export function provideMemos(sources: readonly [figured: string, stored: readonly string[]][]): void {
  for (const [figured, stored] of sources) {
    const holder = interned(`memo$${figured}`);
    holders[figured] = holder;
    for (const name of stored) dependents[name] = [...(dependents[name] ?? []), holder];
  }
}

export function noteCacheEmptied(): void {
  count = 0;
}

export function forget(object: GameObject, held: readonly string[]): void {
  for (let i = 0; i < held.length; i++)
    if (object[held[i] as string] !== undefined) object[held[i] as string] = undefined;
}

export function forgetValue(object: GameObject, attribute: string): void {
  const held = dependents[attribute];
  if (held) forget(object, held);
}

export function remembering(key: string, get: ScriptFunction): ScriptFunction {
  const holder = holders[key];
  if (!holder) return get;
  return function () {
    const value = get.call(this);
    // Anything but a primitive could be altered by one script and then seen by another.
    if (typeof value === 'object' || typeof value === 'function' || !this.$type || this.$real) return value;
    if (hasOwn(this, holder)) this[holder] = value;
    else if (++count <= MOST) defineProperty(this, holder, { value, writable: true });
    return value;
  };
}
