import { DrudgeError, type Ticker, type Timer, type TimerList } from '@drudge/protocol';
import type { Steps } from '@drudge/sandbox';
import type { Clock } from '../clock.js';
import type { Faults } from '../faults.js';
import { type Runtime, TransactionFailed } from '../runtime.js';
import { Sweep } from './sweep.js';
import { nextRun } from './tickers.js';

/** Timers give way to clicks this often. */
const SLICE_MS = 3;
/** Under a manual clock, timers that only start each other at once would never let it move. */
const MOST_AT_ONE_TIME = 100_000;
const LISTED = 200;

/** Runs what is due: `rpg_after` timers in order, and methods with `every`. */
export class Timers {
  /** Runs of `every` methods up to this time have been begun, or skipped. */
  #sweptUntil = 0;
  #sweeps: Sweep[] = [];

  constructor(
    private readonly runtime: () => Runtime,
    private readonly clock: Clock,
    private readonly faults: Faults,
  ) {}

  /** At the start, and after a batch was lost. The runs that were missed are skipped. */
  recover(): void {
    this.#sweptUntil = this.runtime().now();
    this.#sweeps = [];
  }

  /** Before the rules change, so that a new `every` does not make up for the time before it was written. */
  noteRulesEnding(): void {
    const now = this.runtime().now();
    if (this.#nextSweep() > now) this.#sweptUntil = now;
  }

  /** In seconds since 1970; Infinity if nothing is waiting. */
  get nextDue(): number {
    return this.#sweeps.length > 0
      ? this.#sweptUntil
      : Math.min(this.runtime().store.timers.nextDue, this.#nextSweep());
  }

  *runSlice(): Steps<void> {
    const until = performance.now() + SLICE_MS;
    while (this.nextDue <= this.runtime().now() && performance.now() < until) yield* this.#step();
    // Left to pile up, a large tick's changes would hold up clicks while they were written to the tables.
    if (this.#sweeps.length > 0) this.runtime().store.catchUp();
  }

  /** Moves a manual clock on, stopping at each time when something is due. `beforeStep` may throw to end it early. */
  *advance(seconds: number, beforeStep?: () => void): Steps<void> {
    if (!this.clock.isManual) throw new DrudgeError('bad_request', "This world keeps the machine's time.");
    const end = this.runtime().now() + seconds;
    for (let steps = 0; this.nextDue <= end; steps++) {
      if (this.nextDue > this.runtime().now()) {
        this.clock.set(this.nextDue);
        steps = 0;
      }
      if (steps > MOST_AT_ONE_TIME) {
        const method = this.runtime().store.timers.first()?.method;
        throw new DrudgeError('budget_spent', `timers keep starting each other with no delay, "${method}" among them`);
      }
      beforeStep?.();
      yield* this.#step();
    }
    this.clock.set(end);
  }

  list(): TimerList {
    const { store, rules } = this.runtime();
    return {
      now: this.runtime().now(),
      waiting: store.timers.list('waiting', LISTED),
      failed: store.timers.list('failed', LISTED),
      tickers: rules.tickers.map((ticker) => ({ ...ticker, due: this.#dueOf(ticker) })),
    };
  }

  /** Runs a timer now. If it fails, it is listed as failed, and this throws. */
  *fire({ id, object, method, args }: Timer, by?: string): Steps<void> {
    const runtime = this.runtime();
    const job = { kind: 'timer', object, method, args } as const;
    const cause = { ...job, timer: id, by };
    try {
      yield* runtime.transact(job, 'click', cause);
    } catch (error) {
      if (!(error instanceof TransactionFailed)) throw error;
      runtime.store.begin();
      runtime.store.timers.fail(id, error.toJSON());
      throw error;
    }
  }

  #dueOf(ticker: Ticker): number {
    return nextRun(ticker, this.runtime().store.began, this.#sweptUntil);
  }

  #nextSweep(): number {
    return this.runtime().rules.tickers.reduce(
      (due, ticker) => Math.min(due, this.#dueOf(ticker)),
      Number.POSITIVE_INFINITY,
    );
  }

  /** One piece of what is due. Timers go before sweeps, unless they fell due later. */
  *#step(): Steps<void> {
    const runtime = this.runtime();
    const { store } = runtime;
    const [sweep] = this.#sweeps;
    if (store.timers.nextDue <= Math.min(sweep?.due ?? this.#nextSweep(), runtime.now())) {
      const timer = store.timers.first() as Timer;
      try {
        yield* this.fire(timer);
      } catch (error) {
        if (!(error instanceof TransactionFailed)) throw error;
        this.faults.add(`timer ${timer.method}`, error);
      }
    } else if (sweep) {
      for (const [object, failure] of yield* sweep.step(runtime)) {
        store.begin();
        if (store.objects.read(object)) store.timers.failRun(object, sweep.ticker.method, sweep.due, failure);
        this.faults.add(`timer ${sweep.ticker.method}`, failure);
      }
      if (sweep.isOver) this.#sweeps.shift();
    } else {
      const now = runtime.now();
      const due = runtime.rules.tickers.filter((ticker) => this.#dueOf(ticker) <= now);
      this.#sweeps = due.map((ticker) => new Sweep(ticker, now, runtime)).filter(({ isOver }) => !isOver);
      this.#sweptUntil = now;
    }
  }
}
