import type { JsonObject } from '@drudge/protocol';
import type { Offer } from '../testing/offers.js';

/** One thing that a bot did. It has dice of its own, so that leaving out another move does not change how they fall. */
export type Move = { readonly seed: number } & (
  | { readonly kind: 'join' | 'leave' | 'look'; readonly bot: number }
  | { readonly kind: 'wait'; readonly seconds: number }
  | { readonly kind: 'click'; readonly bot: number; readonly offer: Offer; readonly inputs?: JsonObject }
);

/** A move as it turned out. */
export type Played = Move & {
  readonly changed: boolean;
  readonly rolled: boolean;
  /** The player's id, after a join. */
  readonly player?: number;
  /** Set if a link of the same title came earlier on the page. */
  readonly ambiguous?: boolean;
};

const NAMES = ['Ann', 'Bob', 'Cat', 'Dan', 'Eve', 'Fay', 'Gus', 'Hal'];

export function nameOf(bot: number): string {
  return NAMES[bot] ?? `Bot${bot + 1}`;
}
