import type { HistoryPage, HistoryQuery, Moment, PastState, Reversal } from '@drudge/protocol/history';
import { readHistory, readPastState } from '../history/browse.js';
import { type Order, rewind, undo } from '../history/rewind.js';
import type { WorldState } from '../world-state.js';
import { type Reply, replyWith } from './reply.js';

export const HISTORY_TASKS = {
  history: ({ store }: WorldState, query: HistoryQuery): Reply<HistoryPage> => replyWith(readHistory(store, query)),

  // It may look through the whole journal, so it runs alone, where no click waits for it to be committed.
  async pastState({ store }: WorldState, { object, at }: { object: number; at: Moment }): Promise<Reply<PastState>> {
    return replyWith(readPastState(store, object, at));
  },

  async rewind(world: WorldState, { to, by, dryRun }: Order & { to: Moment }): Promise<Reply<Reversal>> {
    return replyWith(await rewind(world, to, { by, dryRun }));
  },

  async undo(world: WorldState, { seq, by, dryRun }: Order & { seq: number }): Promise<Reply<Reversal>> {
    return replyWith(await undo(world, seq, { by, dryRun }));
  },
};
