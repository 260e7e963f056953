import type {
  Boot,
  BudgetName,
  ClickJob,
  Effects,
  Job,
  Questions,
  Request,
  Thrown,
  TransactionResult,
} from '@drudge/kernel';
import { DrudgeError, type Failure, type Json, type Limits, type Message } from '@drudge/protocol';
import type { KeyResolver } from '@drudge/ruleset';
import { type Answer, type Call, type Compiled, Sandbox, type Steps } from '@drudge/sandbox';
import type { Cause, WorldDatabase, WorldStore } from '@drudge/store';
import type { Clock } from './clock.js';
import type { Costs } from './costs.js';
import { MapAnswers } from './maps/answers.js';
import { answerQuestions, OBJECT_OVERHEAD } from './questions.js';
import { type Declared, resolverFor } from './rules/declared.js';
import type { Rules } from './rules/rules.js';
import type { Seeds } from './seeds.js';

export interface Surroundings {
  readonly database: WorldDatabase;
  readonly limits: Limits;
  readonly seeds: Seeds;
  readonly clock: Clock;
  /** The indexes of the scripts that have run, if that is being recorded. */
  readonly covered: Set<number> | undefined;
  readonly costs?: Costs;
  readonly traced?: Questions['traced'];
  /** Attributes that scripts search by. Their indexes are rebuilt after a failure, out of reach of any budget. */
  readonly searched: Set<string>;
  /** Told of each transaction as it joins the open batch. */
  finished(effects: Effects, messages: readonly [number, Message][]): void;
}

export type Done = Effects & { readonly result?: Json };

export class TransactionFailed extends DrudgeError {
  constructor(
    failure: Failure,
    readonly step?: Thrown['step'],
  ) {
    super(failure.code, failure.message, failure);
  }
}

function isBareClick(job: Job): job is ClickJob {
  return job.kind === 'click' && !job.inputs && !job.onPage && !job.unstamped && job.stamp === undefined;
}

/** One version of the rules, running on a world. Every change to the world goes through `transact`. */
export class Runtime {
  readonly sandbox: Sandbox;
  readonly ids: KeyResolver;
  readonly maps: MapAnswers;
  /** Set while a page is drawn step by step. */
  step: Questions['step'] = () => true;

  constructor(
    readonly rules: Rules,
    readonly declared: Declared,
    private readonly world: Surroundings,
  ) {
    this.ids = resolverFor(declared, rules.ruleset);
    this.maps = new MapAnswers(rules.ruleset, () => this.sandbox);
    const host = answerQuestions({
      rules,
      ids: this.ids,
      store: () => this.store,
      sandbox: () => this.sandbox,
      searching: (attribute) => void world.searched.add(attribute),
      seed: () => world.seeds.next(this.store.seq),
      step: (part) => this.step(part),
      map: (question) => this.maps.answer(question),
      timerLimit: (method) =>
        this.sandbox.offTheClock(() => this.store.timers.countOf(method)) < world.limits.timers
          ? null
          : world.limits.timers,
      traced: (event) => world.traced?.(event) ?? false,
      ran(script) {
        world.covered?.add(script);
        return null;
      },
    });
    const boot = (): Boot => ({
      nextId: this.store.nextId,
      nextTimer: this.store.nextTimer,
      slotCount: rules.keys.slotCount,
      budgets: { click: world.limits.click, eval: world.limits.eval },
      tracing: world.traced !== undefined,
      coverage: world.covered !== undefined,
    });
    this.sandbox = new Sandbox({ rules: rules.compiled, host, megabytes: world.limits.memoryMegabytes, boot });
  }

  get store(): WorldStore {
    return this.world.database.store;
  }

  get costs(): Costs | undefined {
    return this.world.costs;
  }

  get limits(): Limits {
    return this.world.limits;
  }

  /** Seconds since 1970. It never goes back, even if the machine's clock does. */
  now(): number {
    return Math.max(this.world.clock.now(), this.store.clock);
  }

  /** Runs a job and adds it to the open batch. Throws `TransactionFailed`, with nothing changed, if it fails. */
  *transact(job: Job, budget: BudgetName, cause: Cause = job, script?: Compiled): Steps<Json | undefined> {
    return (yield* this.commit(job, budget, cause, script)).result;
  }

  /** As `transact`, and gives what was done. */
  *commit(job: Job, budget: BudgetName, cause: Cause = job, script?: Compiled): Steps<Done> {
    const time = this.now();
    const began = performance.now();
    const answer = yield isBareClick(job) && budget === 'click'
      ? {
          request: ['click', Math.floor(time), job.player, job.object, job.action],
          milliseconds: this.limits.click.milliseconds,
        }
      : this.#call(['transact', Math.floor(time), job, budget], script);
    this.world.costs?.add(job.kind === 'sweep' ? 'timer' : job.kind, cause.action ?? cause.method ?? '', began);
    const seed = this.world.seeds.take();
    const effects = this.#outcomeOf(answer, script);
    const { result } = effects;
    // A tick that finds nothing to do should not make the disk work.
    if (
      job.kind === 'sweep' &&
      effects.changes.length + effects.messages.length === 0 &&
      !effects.timers &&
      !effects.animations
    )
      return effects;
    const effectsText = result === undefined ? (answer as string) : JSON.stringify({ ...effects, result: undefined });
    this.sandbox.noteCached(effectsText.length + (effects.nextId - this.store.nextId) * OBJECT_OVERHEAD);
    this.world.finished(effects, this.store.record({ cause, time, seed, effects, effectsText }));
    return effects;
  }

  /** Runs a job and takes it back. Gives what it would have done, and throws as `transact` does. */
  *rehearse(job: Job, budget: BudgetName, script?: Compiled): Steps<Done> {
    const answer = yield this.#call(['transact', Math.floor(this.now()), job, budget, true], script);
    this.world.seeds.take();
    return this.#outcomeOf(answer, script);
  }

  #call(request: Request & { 0: 'transact' }, script: Compiled | undefined): Call {
    return { request, milliseconds: this.limits[request[3]].milliseconds, script };
  }

  #outcomeOf(answer: Answer, script: Compiled | undefined): Done {
    if (typeof answer !== 'string') throw new TransactionFailed(answer);
    const outcome: TransactionResult = JSON.parse(answer);
    if (outcome.thrown) throw new TransactionFailed(this.sandbox.explain(outcome.thrown, script), outcome.thrown.step);
    return outcome;
  }
}
