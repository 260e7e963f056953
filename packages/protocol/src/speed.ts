import type { Cost } from './costs.js';

/** How long some things took, in milliseconds. */
export interface Durations {
  readonly count: number;
  readonly total: number;
  /** How many took at most each bound, shortest first. Any others took longer than the last. */
  readonly within: readonly (readonly [bound: number, count: number])[];
}

/** What a world has done since it was opened. */
export interface Speed {
  /** For how long. */
  readonly seconds: number;
  readonly clicks: Durations;
  readonly refused: number;
  readonly commits: Durations;
  /** The costliest, in order. */
  readonly costs: readonly Cost[];
}
