import type { Failure } from './errors.js';
import type { Json } from './json.js';

/** Times are in seconds since 1970. */
export interface Timer {
  /** What `rpg_after` gave; negative for a run of an `every` method that failed. */
  readonly id: number;
  readonly due: number;
  readonly object: number;
  readonly method: string;
  readonly args: Json[];
  readonly failure?: Failure;
}

/** A method with `every`, and the types that have it so. */
export interface Ticker {
  readonly method: string;
  readonly every: number;
  readonly when?: string;
  readonly types: readonly string[];
}

export interface TimerList {
  readonly now: number;
  /** The first few of each, by when they are due, and how many there are. */
  readonly waiting: { readonly first: readonly Timer[]; readonly count: number };
  readonly failed: TimerList['waiting'];
  readonly tickers: readonly (Ticker & { readonly due: number })[];
}
