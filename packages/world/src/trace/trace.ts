import { randomUUID } from 'node:crypto';
import type { Trace, TraceQuestion } from '@drudge/protocol/trace';
import type { Compiled, Steps } from '@drudge/sandbox';
import { type Runtime, TransactionFailed } from '../runtime.js';
import { Seeds } from '../seeds.js';
import type { WorldState } from '../world-state.js';
import { scriptFor } from './scripts.js';
import { Tracer } from './tracer.js';
import { TraceTree } from './tree.js';

const TIMED_RUNS = 5;
const TIMING_MS = 20;

function* rehearse(runtime: Runtime, script: Compiled): Steps<Pick<Trace, 'result' | 'failure'>> {
  try {
    const { result } = yield* runtime.rehearse({ kind: 'eval' }, 'eval', script);
    return { result };
  } catch (error) {
    if (!(error instanceof TransactionFailed)) throw error;
    return { failure: error.toJSON() };
  }
}

/** The least time of a few runs, as a busy machine only ever adds to it. A slow script is run once. */
function* bestTime(run: () => Steps<unknown>): Steps<number> {
  const times: number[] = [];
  const until = performance.now() + TIMING_MS;
  do {
    const began = performance.now();
    yield* run();
    times.push(performance.now() - began);
  } while (times.length < TIMED_RUNS && performance.now() < until);
  return Math.min(...times);
}

/** Answers a question, and changes nothing. */
export function trace(world: WorldState, question: TraceQuestion): Promise<Trace> {
  const seed = world.options.seed ?? randomUUID();
  return Tracer.use(world, question.about === 'script', (tracer) => answer(tracer, question, seed));
}

async function answer(tracer: Tracer, question: TraceQuestion, seed: number | string): Promise<Trace> {
  const { runtime } = tracer;
  const script = scriptFor(question, runtime);
  const run = (): ReturnType<typeof rehearse> => {
    tracer.seeds = new Seeds(seed);
    return rehearse(runtime, script);
  };
  const tree = new TraceTree(runtime.rules.ruleset.scripts);
  tracer.traced = (event) => tree.hear(event);
  const outcome = await runtime.sandbox.drive(run());
  tracer.traced = () => false;
  tree.locate((stack) => runtime.sandbox.explain({ code: 'script_error', message: '', stack }, script).frames?.[0]);
  const { steps, truncated, work } = tree;
  if (!work) return { steps, truncated, ...outcome };

  // Telling of each step takes longer than the step, so the time is that of further runs, with the same rolls.
  const milliseconds = await runtime.sandbox.drive(bestTime(run));
  return { steps, truncated, cost: { ...work, milliseconds }, ...outcome };
}
