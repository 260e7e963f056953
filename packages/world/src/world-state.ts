import type { Limits, Progress } from '@drudge/protocol';
import type { Unit } from '@drudge/ruleset';
import { WorldDatabase, type WorldStore } from '@drudge/store';
import { makeSafetyCopyIn } from '@drudge/store/postgres/safety-copies';
import type { WorldLease } from '@drudge/store/postgres/world-address';
import { makeSafetyCopy } from '@drudge/store/world/safety-copies';
import { Clock } from './clock.js';
import { Costs } from './costs.js';
import { Faults } from './faults.js';
import { Pages } from './pages/pages.js';
import { Watchers } from './pages/watchers.js';
import { Players } from './players.js';
import { RuleChanges } from './rules/changes.js';
import type { Runtime, Surroundings } from './runtime.js';
import { Seeds } from './seeds.js';
import { Timers } from './timers/timers.js';

export interface WorldOptions {
  /** A path, or a bundled ruleset's name. */
  readonly ruleset: string;
  readonly name: string;
  /** Without it, the world is in memory. */
  readonly data?: string;
  /** With it, the world is in PostgreSQL, and `data` is only scratch space. */
  readonly lease?: WorldLease;
  readonly seed?: number | string;
  readonly limits: Limits;
  /** Reloads when a file is saved, and given broken files, goes on with the rules last applied. */
  readonly follow?: boolean;
  /** Runs the rules last applied, and reads no files. An edit changes the stored copy. */
  readonly stored?: boolean;
  /** Applied as the world opens, in place of its own rules. Only for a thread that is closed again at once. */
  readonly units?: readonly Unit[];
  /** Sends every call the general way, to compare with compiled access. */
  readonly general?: boolean;
  /** The clock starts at this second since 1970, and moves only by the task `advance`. */
  readonly manualClock?: number;
  /** Records which scripts run, in `covered`. */
  readonly coverage?: boolean;
}

/** The parts of one open world. */
export class WorldState implements Surroundings {
  readonly database: WorldDatabase;
  readonly limits: Limits;
  readonly seeds: Seeds;
  readonly clock: Clock;
  readonly timers: Timers;
  readonly covered: Set<number> | undefined;
  readonly searched = new Set<string>();
  readonly costs = new Costs();
  readonly faults = new Faults();
  readonly watchers = new Watchers();
  readonly pages = new Pages(() => this.runtime, this.faults);
  readonly players = new Players(() => this.runtime, this.pages, this.watchers, this.faults);
  readonly changes = new RuleChanges(this);
  runtime!: Runtime;
  /** The version of the rules that `runtime` runs. */
  version: number | undefined;
  onProgress: (progress: Progress) => void = () => {};
  /** The transactions of a change of rules, which nobody hears of unless it commits. */
  #held: Parameters<Surroundings['finished']>[] | undefined;

  constructor(readonly options: WorldOptions) {
    this.limits = options.limits;
    this.clock = new Clock(options.manualClock);
    this.timers = new Timers(() => this.runtime, this.clock, this.faults);
    this.covered = options.coverage ? new Set() : undefined;
    this.seeds = new Seeds(options.seed);
    this.database = new WorldDatabase(options, options.limits.journalMegabytes);
  }

  get store(): WorldStore {
    return this.database.store;
  }

  readonly finished: Surroundings['finished'] = (effects, messages) => {
    if (this.#held) return void this.#held.push([effects, messages]);
    this.pages.noteTransaction(effects, messages);
    this.players.noteTransaction(effects);
  };

  /** Keeps the world as it was before the latest transaction, which must not be committed yet. */
  makeSafetyCopy(): void {
    const { data, name, lease } = this.options;
    if (lease) makeSafetyCopyIn(lease, this.store.seq);
    else if (data !== undefined) makeSafetyCopy(data, name, this.store.seq);
  }

  holdNews(): void {
    this.#held = [];
  }

  dropHeldNews(): void {
    this.#held = undefined;
  }

  /** Goes over to rules that have been committed. */
  run(runtime: Runtime): void {
    const held = this.#held ?? [];
    this.#held = undefined;
    if (this.runtime) this.timers.noteRulesEnding();
    this.runtime = runtime;
    this.version = this.store.rules?.version;
    for (const { when } of runtime.rules.tickers) if (when) this.searched.add(when);
    this.pages.reset();
    for (const news of held) this.finished(...news);
  }

  /** Drops the open batch, and all in memory that may have come from it. */
  abandon(): void {
    this.database.abandon();
    this.runtime?.sandbox.discard();
    this.watchers.abandon();
    this.pages.reset();
  }

  /** Reads from disk what `abandon` dropped. */
  recover(): void {
    this.store.prepareSearch(this.searched);
    this.players.recover();
    this.timers.recover();
    this.store.commit();
  }
}
