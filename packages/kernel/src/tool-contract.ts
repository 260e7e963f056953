// What the host and the kernel say to each other for the tools that simulate and explain.
import type { StepKind, Work } from '@drudge/protocol/trace';
import type { Thrown } from './contract.js';

export type SeedWords = readonly [number, number, number, number];

/** Runs of one script, each undone. A run's rolls depend only on `seed` and the run's number. */
export interface RunBatch {
  readonly seed: SeedWords;
  readonly first: number;
  readonly count: number;
  readonly player: number;
}

export type Measure = number | boolean | string | null;
export type RunResult = Measure | Readonly<Record<string, Measure>>;

/** With `thrown`, the run after the last result failed. */
export interface BatchResult {
  readonly results: readonly RunResult[];
  readonly thrown?: Thrown;
}

/** Steps nest: each that begins ends later, unless the VM is lost first. Values are given as short text. */
export type TraceEvent =
  | [op: 'begin', kind: StepKind, text: string, place?: string]
  | [op: 'script', index: number, object: string, args: string[]]
  | [op: 'end', gave?: string]
  | [op: 'fail', why: string]
  | [op: 'total', work: Work];

/** How this world makes a player, as the host would. */
export interface Joining {
  readonly type?: string;
  readonly named: boolean;
  readonly start?: number;
}
