import { DrudgeError, type Failure, isScriptFault, messageOf, type ScriptFault } from '@drudge/protocol';
import type { Timing } from '@drudge/protocol/costs';
import type { Steps } from '@drudge/sandbox';
import { CommitInDoubt } from '@drudge/store/connection';
import { worldExists } from '@drudge/store/folder';
import type { Delivery } from './pages/watchers.js';
import { rootOf } from './rules/files.js';
import { loadRules } from './rules/rules.js';
import type { Reply } from './tasks/reply.js';
import { keysIn, runsAlone, TASKS, type Task } from './tasks.js';
import type { Opened } from './thread/messages.js';
import { type WorldOptions, WorldState } from './world-state.js';

/** A batch takes no more tasks after this long, so that the first are not kept waiting. */
const BATCH_MS = 20;
const SPLIT_ABOVE = 40;
/** The tables are brought up to the journal at least this often, in changes. */
const MAX_BACKLOG = 200_000;

/** All that leaves the world after a batch. A task whose id is 0 wants no reply. */
export interface Outcome {
  readonly replies: [id: number, result: string | Failure][];
  readonly deliveries: Delivery[];
  readonly faults: ScriptFault[];
  /** Why the batch was lost, if it was. */
  readonly trouble?: string;
  readonly timing?: Timing;
}

type Pending = [id: number, result: Reply<unknown> | Failure];

const UNAVAILABLE: Failure = {
  code: 'unavailable',
  message: 'The world cannot save just now, so nothing was changed. Try again shortly.',
};

const IN_DOUBT: Failure = {
  code: 'unavailable',
  message: 'The world lost its database while saving, so this may or may not have been done. Try again shortly.',
};

function isClick([, , input]: Task): boolean {
  return 'click' in input;
}

/** One world's single writer. Tasks run one after another, share a commit, and are answered only after it. */
export class Engine {
  #needsRecovery = false;
  /** Of the batch that is under way. */
  #refused = 0;
  #commitTime: number | undefined;

  private constructor(readonly world: WorldState) {}

  static async open(options: WorldOptions): Promise<Engine> {
    // A new world is not begun on disk for rules that will not load.
    const isNew = !options.lease && (options.data === undefined || !worldExists(options.data, options.name));
    const rules = isNew && !options.units ? loadRules(rootOf(options), options) : undefined;
    const world = new WorldState(options);
    try {
      await world.changes.open(rules);
      world.recover();
    } catch (error) {
      world.database.close();
      throw error instanceof DrudgeError
        ? error
        : new DrudgeError('bad_data', `cannot open the world "${options.name}": ${messageOf(error)}`);
    }
    const engine = new Engine(world);
    await engine.runBatch([[0, 'housekeeping', {}]]);
    return engine;
  }

  get opened(): Opened {
    const { name } = this.world.options;
    const { ruleset, warnings } = this.world.runtime.rules;
    const { description, sprite, units } = ruleset;
    return {
      name,
      title: ruleset.name ?? name,
      description,
      sprite,
      warnings,
      version: this.world.store.rules?.version as number,
      problems: this.world.changes.problems,
      roots: [...new Set([rootOf(this.world.options), ...units.map(({ root }) => root)])],
      assetFolders: units.map(({ folder }) => folder),
    };
  }

  /** How long until the task `runTimers` has something to do. After a failure, housekeeping has to mend things first. */
  get millisecondsToNextTimer(): number {
    const { timers, clock, runtime } = this.world;
    if (this.#needsRecovery || clock.isManual) return Number.POSITIVE_INFINITY;
    return (timers.nextDue - runtime.now()) * 1000;
  }

  /** Takes tasks from the front of the queue. */
  async runBatch(queue: Task[]): Promise<Outcome> {
    const { world } = this;
    const taken: Task[] = [];
    let replies: Outcome['replies'];
    try {
      replies = await this.#attempt(queue, taken);
    } catch (error) {
      this.#abandon();
      const failed = taken.length > 0 ? taken : queue.splice(0);
      replies = failed.flatMap((task) => this.#fail(task, error instanceof CommitInDoubt ? IN_DOUBT : UNAVAILABLE));
      return {
        replies,
        deliveries: world.watchers.deliver([]),
        faults: world.faults.takeFresh(),
        trouble: messageOf(error),
      };
    }
    const deliveries = world.watchers.deliver(world.pages.due);
    world.pages.due.clear();
    const now = performance.now();
    const clicks = taken.filter(isClick).map(([, , , arrived = now]) => Math.round((now - arrived) * 100) / 100);
    const timing = clicks.length > 0 ? { clicks, refused: this.#refused, commit: this.#commitTime } : undefined;
    return { replies, deliveries, faults: world.faults.takeFresh(), timing };
  }

  /** Brings the tables up to the journal if they are far behind, or at all with `fully`. Returns what went wrong. */
  tidy(fully: boolean): string | undefined {
    if (this.#needsRecovery || (!fully && this.world.store.backlog < MAX_BACKLOG)) return undefined;
    try {
      this.world.store.catchUp();
      this.world.store.commit();
      return undefined;
    } catch (error) {
      this.#abandon();
      return messageOf(error);
    }
  }

  async close(): Promise<void> {
    await this.runBatch([[0, 'housekeeping', { closing: true }]]);
    this.tidy(true);
    this.world.database.close();
  }

  #abandon(): void {
    this.#needsRecovery = true;
    this.world.abandon();
  }

  async #recover(): Promise<void> {
    const { world } = this;
    // A change of rules whose commit was in doubt may have been saved.
    if (world.store.rules?.version !== world.version) await world.changes.open(undefined);
    world.recover();
  }

  async #attempt(queue: Task[], taken: Task[]): Promise<Outcome['replies']> {
    const { world } = this;
    if (this.#needsRecovery) await this.#recover();
    this.#needsRecovery = false;
    this.#refused = 0;
    if (world.database.connection.dialect.isRemote) world.store.actionKeys.lookAhead(keysIn(queue, world));
    const alone = runsAlone(queue[0]) ? await this.#runAlone(queue.shift() as Task, taken) : undefined;
    const steps = this.#steps(alone ? [] : queue, taken, performance.now() + BATCH_MS);
    const pending = [...(alone ?? []), ...(await world.runtime.sandbox.drive(steps))];
    const replies = pending.map(([id, reply]): Outcome['replies'][number] => [
      id,
      typeof reply === 'function' ? reply() : reply,
    ]);
    world.watchers.prepare(world.store);
    const began = performance.now();
    this.#commitTime = world.store.commit() ? performance.now() - began : undefined;
    return replies;
  }

  async #runAlone(task: Task, taken: Task[]): Promise<Pending[]> {
    const [id, name, input] = task;
    taken.push(task);
    try {
      const reply = await (TASKS[name] as (world: WorldState, input: unknown) => Promise<Reply<unknown>>)(
        this.world,
        input,
      );
      return id ? [[id, reply]] : [];
    } catch (error) {
      if (!(error instanceof DrudgeError)) throw error;
      return this.#fail(task, error.toJSON());
    }
  }

  *#steps(queue: Task[], taken: Task[], until: number): Steps<Pending[]> {
    const { world } = this;
    const pending: Pending[] = [];
    // While one half is carried out, the other half's answers are on their way, and neither thread stands idle.
    const left = queue.length > SPLIT_ABOVE ? queue.length >> 1 : 0;
    const most = queue.length - left;
    while (taken.length < most && (taken.length === 0 || performance.now() < until)) {
      const task = queue[0] as Task;
      const [id, name, input] = task;
      if (runsAlone(task)) break;
      taken.push(queue.shift() as Task);
      try {
        const started = (TASKS[name] as (world: WorldState, input: unknown) => Steps<Reply<unknown>> | Reply<unknown>)(
          world,
          input,
        );
        const reply = typeof started === 'function' ? started : yield* started;
        if (id) pending.push([id, reply]);
      } catch (error) {
        if (!(error instanceof DrudgeError)) throw error;
        if (isScriptFault(error) && name !== 'eval')
          world.faults.add('click' in input ? `click ${input.click.action}` : name, error);
        if (isClick(task)) this.#refused++;
        pending.push(...this.#fail(task, error.toJSON()));
      }
    }
    yield* world.pages.refresh([...world.pages.due]);
    return pending;
  }

  #fail([id, name, input]: Task, failure: Failure): [number, Failure][] {
    const { watchers } = this.world;
    // A client that loses its connection sends the same key again, which settles the doubt.
    if (name === 'actLive' && failure === IN_DOUBT) watchers.end(input.watcher, failure.code);
    else if (name === 'actLive') watchers.answer(input.watcher, input.click.key, failure);
    else if (name === 'watch') watchers.end(input.watcher, failure.code);
    else if (name === 'unwatch') TASKS.unwatch(this.world, input);
    return id ? [[id, failure]] : [];
  }
}
