import { randomInt } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { DrudgeError, type Failure } from '@drudge/protocol';
import type { Settings, SimulationPlan, SimulationProgress, SimulationReport } from '@drudge/protocol/simulation';
import type { WorldAddress } from '@drudge/store/postgres/world-address';
import type { WorldOptions } from '@drudge/world/world-state';
import { spawn } from '../spawn.js';
import type { Assignment } from './assignment.js';
import { Board } from './board.js';
import { casesOf } from './cases.js';

/** A new world's clock stands here, at the start of 2000, so that a seed gives the same numbers on any day. */
const NEW_WORLD_TIME = 946_684_800;

export interface SimulationOptions {
  readonly threads?: number;
  /** Over all cases. */
  readonly maxRuns?: number;
  readonly storedRules?: boolean;
  /** Where in PostgreSQL the world is, if it has no lease that says so. */
  readonly address?: WorldAddress;
}

export type Conclusion = { readonly report: SimulationReport } | { readonly failure: Failure };

/** Runs a script many times on copies of a world. All of the work is on other threads. */
export class Simulation {
  /** Rejects with a `DrudgeError` if a run fails or the simulation is stopped. */
  readonly report: Promise<SimulationReport>;
  readonly #board: Board;
  #whyStopped: string | undefined;

  /** Throws at once if the plan will not do. */
  constructor(world: WorldOptions, plan: SimulationPlan, options: SimulationOptions = {}) {
    const { maxRuns = 10_000_000 } = options;
    const cases = casesOf(plan.vary);
    const total = cases.length * plan.runs;
    if (total > maxRuns) {
      const [asked, most] = [total, maxRuns].map((count) => count.toLocaleString('en'));
      throw new DrudgeError('bad_request', `that is ${asked} runs in all, and the most is ${most}`);
    }
    this.#board = new Board(total);
    this.report = this.#run(world, plan, cases, options);
  }

  get progress(): SimulationProgress {
    return { done: this.#board.done, total: this.#board.total };
  }

  /** The runs that are under way end first. */
  stop(why = 'the simulation was stopped'): void {
    this.#whyStopped ??= why;
    this.#board.stop();
  }

  async #run(
    { lease, ...world }: WorldOptions,
    plan: SimulationPlan,
    cases: readonly Settings[],
    { threads = availableParallelism(), storedRules = world.stored ?? false, address = lease }: SimulationOptions,
  ): Promise<SimulationReport> {
    const seed = plan.seed ?? randomInt(1_000_000);
    const source = address ?? world.data;
    const folder = source && (await mkdtemp(join(tmpdir(), 'drudge-simulation-')));
    try {
      const assignment: Assignment = {
        plan: { ...plan, seed },
        cases,
        world: { ...world, seed, manualClock: source ? Date.now() / 1000 : NEW_WORLD_TIME },
        source,
        storedRules,
        copies: Array.from(
          { length: Math.min(threads, this.#board.total) },
          (_, at) => folder && join(folder, `${at}`),
        ),
        thread: 0,
        cells: this.#board.cells,
      };
      const conclusion = await spawn<Conclusion>('simulation', assignment);
      if (this.#whyStopped) throw new DrudgeError('unavailable', this.#whyStopped);
      if ('failure' in conclusion) throw DrudgeError.from(conclusion.failure);
      return conclusion.report;
    } finally {
      if (folder) await rm(folder, { recursive: true, force: true });
    }
  }
}
