import { DrudgeError, type Timer, type TimerList } from '@drudge/protocol';
import type { Steps } from '@drudge/sandbox';
import type { WorldState } from '../world-state.js';
import { NOTHING, type Reply, replyWith } from './reply.js';

function failedTimer({ store }: WorldState, id: number): Timer {
  const timer = store.timers.find(id);
  if (timer?.failure) return timer;
  throw new DrudgeError('not_found', 'That timer is no longer among the failed ones.');
}

export const TIMER_TASKS = {
  *runTimers(world: WorldState, _: object): Steps<Reply<null>> {
    yield* world.timers.runSlice();
    return NOTHING;
  },

  /** Moves a manual clock on, running all that falls due up to and including the new time. */
  *advance(world: WorldState, { seconds, beforeStep }: { seconds: number; beforeStep?(): void }): Steps<Reply<null>> {
    yield* world.timers.advance(seconds, beforeStep);
    world.pages.noteSecondPassed();
    return NOTHING;
  },

  timers: (world: WorldState, _: object): Reply<TimerList> => replyWith(world.timers.list()),

  *retryTimer(world: WorldState, { id, by }: { id: number; by?: string }): Steps<Reply<null>> {
    yield* world.timers.fire(failedTimer(world, id), by);
    return NOTHING;
  },

  /** With `alike`, every failed timer of its method goes too. */
  dismissTimer(world: WorldState, { id, alike }: { id: number; alike?: boolean }): Reply<null> {
    const { method } = failedTimer(world, id);
    world.store.begin();
    if (alike) world.store.timers.removeFailed(method);
    else world.store.timers.remove(id);
    return NOTHING;
  },
};
