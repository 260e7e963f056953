import { randomUUID } from 'node:crypto';
import type { Questions } from '@drudge/kernel';
import type { Limits } from '@drudge/protocol';
import type { Trace, TraceQuestion } from '@drudge/protocol/trace';
import { Problems } from '@drudge/ruleset';
import { type Compiled, compileRules, type Steps } from '@drudge/sandbox';
import type { Rules } from '../rules/rules.js';
import { Runtime, type Surroundings, TransactionFailed } from '../runtime.js';
import { Seeds } from '../seeds.js';
import type { WorldState } from '../world-state.js';
import { scriptFor } from './scripts.js';
import { TraceTree } from './tree.js';

/** How many times its budget a click or a page is given while it is traced. */
const SLOWDOWN = 4;
const TIMED_RUNS = 5;
const TIMING_MS = 20;

const generalRules = new WeakMap<Rules, Rules>();

/** The same rules, with no call compiled into direct access. */
function generalised(rules: Rules): Rules {
  const general = generalRules.get(rules) ?? { ...rules, compiled: compileRules(rules.ruleset, new Problems(), false) };
  generalRules.set(rules, general);
  return general;
}

function limitsFor({ about }: TraceQuestion, limits: Limits): Limits {
  if (about === 'script') return limits;
  return { ...limits, eval: { ...limits.click, milliseconds: limits.click.milliseconds * SLOWDOWN } };
}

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

/** Answers a question in a VM of its own over the world's store, so the world's own VM needs no hooks. Nothing is kept. */
export async function trace(world: WorldState, question: TraceQuestion): Promise<Trace> {
  const { rules, declared } = world.runtime;
  const tree = new TraceTree(rules.ruleset.scripts);
  const seed = world.options.seed ?? randomUUID();
  let traced: Questions['traced'] = (event) => tree.hear(event);
  let seeds = new Seeds(seed);
  const surroundings: Surroundings = {
    database: world.database,
    clock: world.clock,
    searched: world.searched,
    covered: undefined,
    limits: limitsFor(question, world.limits),
    get seeds() {
      return seeds;
    },
    traced: (event) => traced(event),
    finished() {},
  };
  const runtime = new Runtime(generalised(rules), declared, surroundings);
  const script = scriptFor(question, runtime);
  const outcome = await runtime.sandbox.drive(rehearse(runtime, script));
  tree.locate((stack) => runtime.sandbox.explain({ code: 'script_error', message: '', stack }, script).frames?.[0]);
  const { steps, truncated, work } = tree;
  if (!work) return { steps, truncated, ...outcome };

  // Telling of each step takes longer than the step, so the time is that of further runs, with the same rolls.
  traced = () => false;
  const again = (): Steps<unknown> => {
    seeds = new Seeds(seed);
    return rehearse(runtime, script);
  };
  const milliseconds = await runtime.sandbox.drive(bestTime(again));
  return { steps, truncated, cost: { ...work, milliseconds }, ...outcome };
}
