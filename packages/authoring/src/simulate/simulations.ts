import { availableParallelism } from 'node:os';
import { DrudgeError, messageOf } from '@drudge/protocol';
import type { SimulationPlan, SimulationStatus } from '@drudge/protocol/simulation';
import type { WorldOptions } from '@drudge/world/world-state';
import { spawn } from '../spawn.js';
import type { FormatName } from './formats.js';
import { type Conclusion, Simulation } from './simulation.js';

const MAX_RUNS = 1_000_000;
const MAX_MINUTES = 10;

interface Entry {
  readonly plan: SimulationPlan;
  readonly simulation: Simulation;
  readonly ended: Promise<void>;
  conclusion?: Conclusion;
}

/** The latest simulation of each of a server's worlds. One runs at a time, and leaves a core to the players. */
export class Simulations {
  readonly #latest = new Map<string, Entry>();

  start(world: WorldOptions, plan: SimulationPlan): SimulationStatus | null {
    const [busy] = [...this.#latest].find(([, { conclusion }]) => !conclusion) ?? [];
    if (busy !== undefined)
      throw new DrudgeError('conflict', `A simulation of "${busy}" is running. Wait for it, or stop it.`);
    const threads = Math.max(1, availableParallelism() - 1);
    const simulation = new Simulation(world, plan, { threads, maxRuns: MAX_RUNS, storedRules: true });
    const tooLong = `the simulation was stopped after ${MAX_MINUTES} minutes; drudge simulate has no such limit`;
    const timer = setTimeout(() => simulation.stop(tooLong), MAX_MINUTES * 60_000);
    const ended = concluded(simulation).then((conclusion) => {
      clearTimeout(timer);
      entry.conclusion = conclusion;
    });
    const entry: Entry = { plan, simulation, ended };
    this.#latest.set(world.name, entry);
    return this.status(world.name);
  }

  status(world: string): SimulationStatus | null {
    const entry = this.#latest.get(world);
    return entry ? { plan: entry.plan, ...entry.simulation.progress, ...entry.conclusion } : null;
  }

  /** The latest report, as the text of a file. */
  file(world: string, format: FormatName): Promise<string> {
    const report = this.status(world)?.report;
    if (!report) throw new DrudgeError('not_found', 'This world has no finished simulation.');
    return spawn('report', { format, report });
  }

  /** Resolves once it has ended. */
  async stop(world: string): Promise<SimulationStatus | null> {
    const entry = this.#latest.get(world);
    entry?.simulation.stop();
    await entry?.ended;
    return this.status(world);
  }

  async close(): Promise<void> {
    await Promise.all([...this.#latest.keys()].map((world) => this.stop(world)));
  }
}

async function concluded(simulation: Simulation): Promise<Conclusion> {
  try {
    return { report: await simulation.report };
  } catch (error) {
    const failure = error instanceof DrudgeError ? error : new DrudgeError('unavailable', messageOf(error));
    return { failure: failure.toJSON() };
  }
}
