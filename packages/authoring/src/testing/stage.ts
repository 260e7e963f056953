import {
  type Click,
  DrudgeError,
  type Entry,
  type Failure,
  type Json,
  type Panel,
  type ScriptFault,
} from '@drudge/protocol';
import type { Ruleset, Script } from '@drudge/ruleset';
import type { Steps } from '@drudge/sandbox';
import { Engine } from '@drudge/world/engine';
import { TASKS } from '@drudge/world/tasks';
import type { WorldOptions, WorldState } from '@drudge/world/world-state';
import { snippet } from './snippet.js';

/** Midnight at the start of 2030, UTC. */
const START_TIME = 1_893_456_000;

/** A world in memory for tests and bots. Nothing is ever committed, so going back to a new world is one rollback. */
export class Stage {
  readonly #faultsSeen = new WeakSet<ScriptFault>();

  private constructor(readonly world: WorldState) {}

  static async open(options: WorldOptions): Promise<Stage> {
    const { world } = await Engine.open({ ...options, manualClock: START_TIME, coverage: true });
    return new Stage(world);
  }

  get ruleset(): Ruleset {
    return this.world.runtime.rules.ruleset;
  }

  run<T>(steps: Steps<T>): Promise<T> {
    return this.world.runtime.sandbox.drive(steps);
  }

  *reset(seed: number): Steps<void> {
    const { world } = this;
    world.database.abandon();
    world.clock.set(START_TIME);
    world.recover();
    world.seeds.restart(seed);
    this.takeFaults();
    const { nextId, nextTimer } = world.store;
    yield* world.runtime.rehearse({ kind: 'eval' }, 'eval', snippet(`runtime.forgetObjects(${nextId},${nextTimer})`));
  }

  /** Joining again under a name brings that player back online. */
  *join(name: string): Steps<number> {
    const { players } = this.world;
    yield* players.join(name, name);
    const player = players.ofAccount(name);
    return yield* players.arrive(player ? { player } : { account: name });
  }

  *click(player: number, click: Click): Steps<void> {
    yield* TASKS.actBlind(this.world, { player, click });
  }

  *advance(seconds: number, beforeStep?: () => void): Steps<void> {
    yield* TASKS.advance(this.world, { seconds, beforeStep });
  }

  *panels(player: number): Steps<Panel[]> {
    const { pages, players } = this.world;
    const page = pages.open(yield* players.arrive({ player }));
    yield* pages.refresh([page]);
    return page.panels.map(({ layout, snapshot, grid }) => ({
      ...layout.head,
      ...(grid && { grid }),
      objects: snapshot.entries.map(({ entry }): Entry => entry),
    }));
  }

  /** One of the `rpg_` calls or of the ruleset's functions, as a transaction. Each argument is an array of one or none. */
  *call(name: string, args: readonly (readonly Json[])[]): Steps<Json | undefined> {
    const callee = `runtime.${this.ruleset.functions.has(name) ? 'helpers' : 'api'}.${name}`;
    const script = snippet(`${callee}(...JSON.parse(${JSON.stringify(JSON.stringify(args))}).map(([arg])=>arg))`);
    return yield* this.world.runtime.transact({ kind: 'eval' }, 'eval', { kind: 'eval' }, script);
  }

  /** Why the invariant does not hold, if it does not. */
  *breachOf({ index, at, label }: Script): Steps<Failure | undefined> {
    const place = { script: label, ...at.file.position(at.start) };
    try {
      const script = snippet(`runtime.readOnlyScript(${index},'invariant')()`);
      const { result } = yield* this.world.runtime.rehearse({ kind: 'eval' }, 'eval', script);
      if (result === true) return undefined;
      const why = typeof result === 'string' ? result : `it returned ${JSON.stringify(result) ?? 'nothing'}`;
      return { code: 'script_error', message: `an invariant is broken: ${why}`, frames: [place] };
    } catch (error) {
      if (!(error instanceof DrudgeError)) throw error;
      const frames = error.frames.length > 0 ? error.frames : [place];
      return { code: 'script_error', message: `an invariant failed: ${error.message}`, frames };
    }
  }

  /** The script errors that the engine has worked around since the last call: in pages, timers and `on_join`. */
  takeFaults(): Failure[] {
    const fresh = this.world.faults.list().filter((fault) => !this.#faultsSeen.has(fault));
    for (const fault of fresh) this.#faultsSeen.add(fault);
    return fresh.map(({ message, frames }) => ({ code: 'script_error', message, frames }));
  }
}
