// The entry of a simulation's threads. The first also starts the others, and sums up what they all found.
import { parentPort, workerData } from 'node:worker_threads';
import { DrudgeError } from '@drudge/protocol';
import type { SimulationReport } from '@drudge/protocol/simulation';
import { copyWorld } from '@drudge/store/world/copy';
import { least } from 'd3-array';
import { spawn } from '../spawn.js';
import type { Assignment, Share } from './assignment.js';
import { Board } from './board.js';
import { runShare } from './runner.js';
import type { Conclusion } from './simulation.js';
import { distributionOf } from './statistics.js';
import { Tally } from './tally.js';

const assignment: Assignment = workerData;
const { plan, cases, world, source, copies } = assignment;
const board = new Board(cases.length * plan.runs, assignment.cells);

function reportOf(shares: readonly Share[]): SimulationReport {
  const failed = least(
    shares.filter((share) => 'failure' in share),
    ({ job }) => job,
  );
  if (failed) throw DrudgeError.from(failed.failure);
  const tally = new Tally(cases.length, plan.runs);
  for (const share of shares) if ('tallied' in share) tally.merge(share.tallied);
  if (tally.cases.every(({ size }) => size === 0))
    throw new DrudgeError('script_error', 'the script returned nothing; end it with, say, "return rpg_roll(\'2d6\')"');
  const summed = cases.map((settings, index) => ({
    settings,
    results: [...(tally.cases[index] ?? [])]
      .sort(([, a], [, b]) => a.firstSeen - b.firstSeen)
      .map(([name, column]) => distributionOf(name, column)),
  }));
  return { world: world.name, script: plan.script, setup: plan.setup, runs: plan.runs, seed: plan.seed, cases: summed };
}

async function lead(): Promise<Conclusion> {
  try {
    if (source) await copyWorld(source, world.name, copies as string[]);
    const working = copies.map((_, thread) =>
      thread === 0 ? runShare(assignment, board) : spawn<Share>('simulation', { ...assignment, thread }),
    );
    return { report: reportOf(await Promise.all(working)) };
  } catch (error) {
    if (!(error instanceof DrudgeError)) throw error;
    return { failure: error.toJSON() };
  }
}

parentPort?.postMessage(await (assignment.thread === 0 ? lead() : runShare(assignment, board)));
