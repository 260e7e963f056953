import { createHash } from 'node:crypto';
import type { BatchResult, SeedWords } from '@drudge/kernel';
import { DrudgeError, type Failure } from '@drudge/protocol';
import type { Steps } from '@drudge/sandbox';
import { WorldState } from '@drudge/world/world-state';
import type { Assignment, Share } from './assignment.js';
import type { Board } from './board.js';
import { prepareStage, type Stage } from './stage.js';
import { Tally } from './tally.js';
import { describeSettings } from './view/words.js';

/** A call into the VM takes as many runs as fit in about this long. */
const SLICE_MS = 50;
const MAX_SLICE = 2000;

class Runner {
  readonly tally: Tally;
  /** The job that is under way. */
  job = -1;
  readonly #seed: SeedWords;

  constructor(
    private readonly assignment: Assignment,
    private readonly board: Board,
  ) {
    const { plan, cases } = assignment;
    this.tally = new Tally(cases.length, plan.runs);
    const bytes = createHash('sha256').update(`${plan.seed}`).digest();
    this.#seed = [bytes.readInt32BE(0), bytes.readInt32BE(4), bytes.readInt32BE(8), bytes.readInt32BE(12)];
  }

  *work(stage: Stage): Steps<void> {
    for (let size = 1; ; ) {
      const [first, end] = this.board.claim(size);
      if (first >= end) return;
      const began = performance.now();
      yield* this.#runJobs(stage, first, end);
      size = Math.ceil(Math.min(size * 2, (size * SLICE_MS) / (performance.now() - began), MAX_SLICE));
    }
  }

  *#runJobs({ runtime, cases }: Stage, from: number, end: number): Steps<void> {
    const { runs } = this.assignment.plan;
    const [now, { milliseconds }] = [Math.floor(runtime.now()), runtime.limits.eval];
    let most = end - from;
    for (this.job = from; this.job < end && !this.board.stopped; ) {
      const { script, player } = cases[Math.floor(this.job / runs)] as Stage['cases'][number];
      const first = this.job % runs;
      const count = Math.min(most, end - this.job, runs - first);
      const answer = yield {
        request: ['simulate', now, { seed: this.#seed, first, count, player }],
        milliseconds,
        script,
      };
      if (typeof answer !== 'string') {
        if (count === 1) throw this.#named(answer);
        // These runs shared one budget. Alone, each has all of it, and the one at fault shows itself.
        most = 1;
        continue;
      }
      const { results, thrown }: BatchResult = JSON.parse(answer);
      for (const result of results) this.tally.add(this.job++, result);
      this.board.finished(results.length);
      if (thrown) throw this.#named(runtime.sandbox.explain(thrown, script));
    }
  }

  #named(failure: Failure): DrudgeError {
    const { plan, cases } = this.assignment;
    const settings = describeSettings(cases[Math.floor(this.job / plan.runs)] ?? {});
    const run = `run ${(this.job % plan.runs) + 1} (${settings && `${settings}, `}seed ${plan.seed})`;
    return new DrudgeError(failure.code, `${run}: ${failure.message}`, failure);
  }
}

/** Opens this thread's copy of the world, and runs jobs until none are left. */
export async function runShare(assignment: Assignment, board: Board): Promise<Share> {
  const runner = new Runner(assignment, board);
  const world = new WorldState({ ...assignment.world, data: assignment.copies[assignment.thread] });
  try {
    const stage = await prepareStage(world, assignment);
    await stage.runtime.sandbox.drive(runner.work(stage));
    return { tallied: runner.tally.cases };
  } catch (error) {
    board.close();
    if (!(error instanceof DrudgeError)) throw error;
    return { failure: error.toJSON(), job: runner.job };
  } finally {
    world.database.close();
  }
}
