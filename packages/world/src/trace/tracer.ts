import type { Questions } from '@drudge/kernel';
import type { Limits } from '@drudge/protocol';
import { Problems } from '@drudge/ruleset';
import { type Compiled, compileRules, type Steps } from '@drudge/sandbox';
import { LRUCache } from 'lru-cache';
import type { Rules } from '../rules/rules.js';
import { Runtime, type Surroundings } from '../runtime.js';
import { Seeds } from '../seeds.js';
import type { WorldState } from '../world-state.js';

/** How many times its budget a click or a page is given while it is traced. */
const SLOWDOWN = 4;
const KEPT_MS = 5 * 60_000;

const generalRules = new WeakMap<Rules, Rules>();
/** Loading the rules into a VM takes far longer than most questions do, and one question leads to another. */
const lastUsed = new LRUCache<Runtime, Tracer>({ max: 1, ttl: KEPT_MS, ttlAutopurge: true });

/** The same rules, with no call compiled into direct access. */
function generalised(rules: Rules): Rules {
  const general = generalRules.get(rules) ?? { ...rules, compiled: compileRules(rules.ruleset, new Problems(), false) };
  generalRules.set(rules, general);
  return general;
}

function forClicks(limits: Limits): Limits {
  return { ...limits, eval: { ...limits.click, milliseconds: limits.click.milliseconds * SLOWDOWN } };
}

/** A VM of its own over the world's store, which tells of each step, so the world's own VM needs no hooks. */
export class Tracer implements Surroundings {
  readonly runtime: Runtime;
  readonly database: Surroundings['database'];
  readonly clock: Surroundings['clock'];
  readonly searched: Set<string>;
  readonly limits: Limits;
  readonly covered = undefined;
  seeds = new Seeds(undefined);
  traced: Questions['traced'] = () => false;

  /** An author's own script has the budget of an `eval`, and anything else that of a click. */
  static async use<T>(world: WorldState, isForScripts: boolean, work: (tracer: Tracer) => Promise<T>): Promise<T> {
    const last = lastUsed.get(world.runtime);
    const tracer = last?.isForScripts === isForScripts ? last : new Tracer(world, isForScripts);
    // Only a tracer that finishes its work is kept, as a failure of the host's own leaves its VM in doubt.
    lastUsed.clear();
    await tracer.runtime.sandbox.drive(tracer.#catchUp());
    const outcome = await work(tracer);
    lastUsed.set(world.runtime, tracer);
    return outcome;
  }

  private constructor(
    world: WorldState,
    private readonly isForScripts: boolean,
  ) {
    this.database = world.database;
    this.clock = world.clock;
    this.searched = world.searched;
    this.limits = isForScripts ? world.limits : forClicks(world.limits);
    this.runtime = new Runtime(generalised(world.runtime.rules), world.runtime.declared, this);
  }

  finished(): void {}

  /** Drops the objects that earlier questions read, as play has gone on since. */
  *#catchUp(): Steps<void> {
    const { nextId, nextTimer } = this.database.store;
    const text = `(kernel)=>()=>kernel.forgetObjects(${nextId},${nextTimer})`;
    const script: Compiled = { name: 'eval', text, frameAt: () => undefined };
    yield* this.runtime.rehearse({ kind: 'eval' }, 'eval', script);
  }
}
