// Figured values that depend only on their own object's stored values are remembered until one of those is written.
import type { ScriptFunction } from '../scripts.js';

type Remembered = Record<number, unknown>;
export type Memos = Record<string, Remembered>;

/** Past this many values, all are forgotten. */
const MOST = 200_000;

/** By attribute, then by id. Compiled scripts look here first. */
export const memos: Memos = Object.create(null);
/** What they look in while a page is drawn, when every read has to be seen. */
export const noMemos: Memos = Object.create(null);
/** For each stored attribute, the figured ones that depend on it. */
export const dependents: Record<string, string[] | undefined> = Object.create(null);
let count = 0;

/** Takes, for each figured attribute that can be remembered, the stored ones that it depends on. */
export function provideMemos(sources: readonly [figured: string, stored: readonly string[]][]): void {
  const nothing = Object.create(null);
  for (const [figured, stored] of sources) {
    memos[figured] = Object.create(null);
    noMemos[figured] = nothing;
    for (const name of stored) dependents[name] = [...(dependents[name] ?? []), figured];
  }
}

export function forgetAll(): void {
  if (count > 0) for (const figured in memos) memos[figured] = Object.create(null);
  count = 0;
}

export function forget(id: number, figured: readonly string[]): void {
  for (let i = 0; i < figured.length; i++) {
    const values = memos[figured[i] as string] as Remembered;
    if (values[id] !== undefined) values[id] = undefined;
  }
}

export function forgetValue(id: number, attribute: string): void {
  const figured = dependents[attribute];
  if (figured) forget(id, figured);
}

export function forgetObject(id: number, attributes: Readonly<Record<string, unknown>>): void {
  if (count > 0)
    forget(
      id,
      Object.keys(memos).filter((figured) => attributes[figured]),
    );
}

export function remembering(key: string, get: ScriptFunction): ScriptFunction {
  if (!memos[key]) return get;
  return function () {
    const value = get.call(this);
    // Anything but a primitive could be altered by one script and then seen by another.
    if (typeof value !== 'object' && typeof value !== 'function' && this.$type) {
      if (++count > MOST) forgetAll();
      (memos[key] as Remembered)[this.$id] = value;
    }
    return value;
  };
}
