import type { Failure } from './errors.js';

export type Setting = number | boolean | string;

export interface SimulationPlan {
  readonly script: string;
  /** Runs once, and makes the state from which every run starts. */
  readonly setup?: string;
  /** For each case. */
  readonly runs: number;
  readonly seed?: number;
  /** Each as `level=1..10`, `gold=0..100:25` or `weapon=axe,bow`. */
  readonly vary?: readonly string[];
}

export type Interval = readonly [low: number, high: number];

export interface Bin {
  readonly value: Setting;
  /** Set if the bin is a range: from `value` up to, but not including, this. */
  readonly upTo?: number;
  readonly count: number;
  readonly share: number;
  /** Where the true share lies, with 95% confidence. */
  readonly interval: Interval;
}

export const PERCENTILES = [1, 5, 25, 50, 75, 95, 99] as const;

/** The runs' answers under one name. Text has no mean, and a boolean's is its share of true. */
export interface Distribution {
  readonly name: string;
  readonly kind: 'number' | 'boolean' | 'text';
  /** The runs that gave a value. */
  readonly count: number;
  readonly mean?: number;
  /** Where the true mean lies, with 95% confidence. */
  readonly interval?: Interval;
  readonly deviation?: number;
  readonly min?: number;
  readonly max?: number;
  readonly percentiles?: Readonly<Record<`p${(typeof PERCENTILES)[number]}`, number>>;
  readonly histogram: readonly Bin[];
}

export type Settings = Readonly<Record<string, Setting>>;

export interface SimulatedCase {
  /** A value for each name that is varied. */
  readonly settings: Settings;
  readonly results: readonly Distribution[];
}

export interface SimulationReport extends Pick<SimulationPlan, 'script' | 'setup' | 'runs'> {
  readonly world: string;
  readonly seed: number;
  readonly cases: readonly SimulatedCase[];
}

export interface SimulationProgress {
  readonly done: number;
  readonly total: number;
}

/** A world's latest simulation in the admin. With neither a report nor a failure, it is still running. */
export interface SimulationStatus extends SimulationProgress {
  readonly plan: SimulationPlan;
  readonly report?: SimulationReport;
  readonly failure?: Failure;
}
