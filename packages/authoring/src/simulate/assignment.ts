import type { Failure } from '@drudge/protocol';
import type { Settings, SimulationPlan } from '@drudge/protocol/simulation';
import type { WorldAddress } from '@drudge/store/postgres/world-address';
import type { WorldOptions } from '@drudge/world/world-state';
import type { Tallied } from './tally.js';

/** What a thread of a simulation is started with. */
export interface Assignment {
  readonly plan: SimulationPlan & { readonly seed: number };
  readonly cases: readonly Settings[];
  /** The world as the user knows it. No thread opens this one. */
  readonly world: WorldOptions;
  /** The data folder or the database that it is copied from; undefined for a new world in memory. */
  readonly source?: string | WorldAddress;
  /** Set to run the rules that a stored world last applied, whatever its files now hold. */
  readonly storedRules: boolean;
  /** For each thread, the data folder of its own copy of the world; undefined for a new world in memory. */
  readonly copies: readonly (string | undefined)[];
  readonly thread: number;
  /** The `Board`'s. */
  readonly cells: Int32Array;
}

/** A failure before any run has the job -1. */
export type Share = { readonly tallied: Tallied } | { readonly failure: Failure; readonly job: number };
