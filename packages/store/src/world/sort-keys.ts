import type { Json } from '@drudge/protocol';
import type { ListPlace } from '@drudge/protocol/objects';
import { type SortedBy, startOf } from '../dialect.js';

export type SortKey = ListPlace[0];

export interface Ordering {
  readonly attribute: string;
  readonly by: SortedBy;
}

/** What an index would hold for this value. */
export function sortKeyOf(value: Json, { by }: Ordering): SortKey {
  if (by === 'length') return (value as Json[]).length;
  if (by === 'number') return Number(value);
  return startOf(by === 'json' ? JSON.stringify(value) : `${value}`);
}

export function folded(text: string): string {
  return text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
}

/** A key that `<` orders as the indexes do: by UTF-8 bytes, with A to Z folded. */
export function comparable(key: SortKey): SortKey {
  if (typeof key === 'number') return key;
  return /^[ -~]*$/.test(key) ? key.toLowerCase() : Buffer.from(folded(key)).toString('latin1');
}

/** Both are `comparable`. Numbers come before text. */
export function compareKeys(a: SortKey, b: SortKey): number {
  if (typeof a !== typeof b) return typeof a === 'number' ? -1 : 1;
  return a < b ? -1 : Number(a > b);
}
