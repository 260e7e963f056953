import { types } from 'node:util';
import { type ClickJob, NOT_ON_OFFER } from '@drudge/kernel';
import { type Click, DrudgeError, type Page, type ScriptFault } from '@drudge/protocol';
import type { Cost } from '@drudge/protocol/costs';
import type { Steps } from '@drudge/sandbox';
import { type MarkedClick, refuseMutedWords } from './mute.js';
import type { Who } from './players.js';
import { HISTORY_TASKS } from './tasks/history.js';
import { OBJECT_TASKS } from './tasks/objects.js';
import { OPERATING_TASKS } from './tasks/operating.js';
import { NOTHING, type Reply, replyWith } from './tasks/reply.js';
import { RULE_TASKS } from './tasks/rules.js';
import { TIMER_TASKS } from './tasks/timers.js';
import { TRACE_TASKS } from './tasks/tracing.js';
import type { WorldState } from './world-state.js';

const KEYS_AHEAD = 500;

/** With `after`, only the messages whose ids are greater. */
function replyWithPage(world: WorldState, player: number, after?: number): Reply<Page> {
  // The click may have been the end of its player.
  if (world.players.isOnline(player)) world.pages.due.add(world.pages.open(player));
  return () => {
    const messages = world.store.messages.read(player, after);
    return world.pages.find(player)?.text(messages) ?? JSON.stringify({ player, messages, panels: [] });
  };
}

export function* carryOut(world: WorldState, player: number, click: MarkedClick, unstamped?: boolean): Steps<void> {
  const { pages, runtime } = world;
  const { object, action, inputs, stamp, key } = click;
  if (key !== undefined && world.store.actionKeys.has(player, key)) return;
  const page = pages.open(player);
  yield* pages.refresh([page], object);
  const link = page.findLink(object, action);
  if (!link) throw new DrudgeError('refused', NOT_ON_OFFER);
  refuseMutedWords(link, click);
  const job: ClickJob = { kind: 'click', player, object, action, inputs, stamp, unstamped };
  if (link.fields) {
    yield* pages.refresh([page]);
    job.onPage = page.snapshot().flatMap(({ entries }) => entries.map(({ entry }) => entry.id));
    job.onMap = page.stepsTo(inputs);
    job.images = click.images;
  }
  const cause = { kind: 'click', player, object, action, inputs, stamp, unstamped, key };
  yield* runtime.transact(job, 'click', cause);
}

/** All that can be asked of a world. Each runs as part of a batch, and is answered when that is on disk. */
export const TASKS = {
  ...HISTORY_TASKS,
  ...OBJECT_TASKS,
  ...OPERATING_TASKS,
  ...RULE_TASKS,
  ...TIMER_TASKS,
  ...TRACE_TASKS,

  *join(
    world: WorldState,
    { account, name, stay }: { account: string; name: string; stay?: boolean },
  ): Steps<Reply<Page>> {
    yield* world.players.join(account, name);
    const player = world.players.ofAccount(account);
    return replyWithPage(world, yield* world.players.arrive(stay && player ? { player } : { account }));
  },

  *page(world: WorldState, { who, after }: { who: Who; after?: number }): Steps<Reply<Page>> {
    return replyWithPage(world, yield* world.players.arrive(who), after);
  },

  *act(world: WorldState, { who, click, after }: { who: Who; click: Click; after?: number }): Steps<Reply<Page>> {
    const player = yield* world.players.arrive(who);
    yield* carryOut(world, player, click);
    return replyWithPage(world, player, after);
  },

  /** A click from the library, which wants no page and need not have seen one. */
  *actBlind(world: WorldState, { player, click }: { player: number; click: Click }): Steps<Reply<null>> {
    yield* carryOut(world, yield* world.players.arrive({ player }), click, click.stamp === undefined);
    return NOTHING;
  },

  *eval(world: WorldState, { script, by }: { script: string; by?: string }): Steps<Reply<{ result?: unknown }>> {
    const { runtime } = world;
    const cause = { kind: 'eval', script, by };
    const result = yield* runtime.transact({ kind: 'eval' }, 'eval', cause, runtime.rules.compiled.compileEval(script));
    return replyWith({ result });
  },

  *watch(world: WorldState, { watcher, account }: { watcher: number; account: string }): Steps<Reply<null>> {
    const page = world.pages.open(yield* world.players.arrive({ account }));
    world.watchers.add(watcher, page);
    world.pages.due.add(page);
    return NOTHING;
  },

  /** A click on a live connection, which is answered there. */
  *actLive(world: WorldState, { watcher, click }: { watcher: number; click: Click }): Steps<Reply<null>> {
    const page = world.watchers.pageOf(watcher);
    if (!page) return NOTHING;
    yield* carryOut(world, page.player, click);
    world.watchers.answer(watcher, click.key);
    return NOTHING;
  },

  unwatch(world: WorldState, { watcher }: { watcher: number }): Reply<null> {
    const page = world.watchers.pageOf(watcher);
    world.watchers.remove(watcher);
    if (page) world.players.disconnected(page.player);
    return NOTHING;
  },

  *removePlayer(world: WorldState, { account }: { account: string }): Steps<Reply<null>> {
    yield* world.players.remove(account);
    return NOTHING;
  },

  /** Run once a second. */
  *housekeeping(world: WorldState, { closing }: { closing?: boolean }): Steps<Reply<null>> {
    world.pages.noteSecondPassed();
    for (const player of closing ? world.players.online : world.players.overdue()) yield* world.players.leave(player);
    return NOTHING;
  },

  costs: (world: WorldState, _: object): Reply<Cost[]> => replyWith(world.costs.list()),

  ping: (_world: WorldState, _: object): Reply<null> => NOTHING,

  faults(world: WorldState, _: object): Reply<ScriptFault[]> {
    return replyWith(world.faults.list());
  },
};

export type TaskName = keyof typeof TASKS;
export type TaskInput<N extends TaskName> = Parameters<(typeof TASKS)[N]>[1];
export type TaskResult<N extends TaskName> =
  ReturnType<(typeof TASKS)[N]> extends Steps<Reply<infer T>> | Promise<Reply<infer T>> | Reply<infer T> ? T : never;
export type Task = { [N in TaskName]: readonly [id: number, name: N, input: TaskInput<N>, arrived?: number] }[TaskName];

/** The players and keys of the clicks at the front of a queue, as far as they are known without a query. */
export function keysIn(queue: readonly Task[], { watchers, players }: WorldState): [player: number, key: string][] {
  const keys: [number, string][] = [];
  for (const [, , input] of queue.slice(0, KEYS_AHEAD)) {
    if (!('click' in input) || input.click.key === undefined) continue;
    const player =
      'watcher' in input ? watchers.pageOf(input.watcher)?.player : players.known('who' in input ? input.who : input);
    if (player) keys.push([player, input.click.key]);
  }
  return keys;
}

/** A task that is an async function has the world to itself, between batches. */
export function runsAlone(task: Task | undefined): boolean {
  return task !== undefined && types.isAsyncFunction(TASKS[task[1]]);
}
