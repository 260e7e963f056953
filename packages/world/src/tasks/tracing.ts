import type { Trace, TraceQuestion } from '@drudge/protocol/trace';
import { trace } from '../trace/trace.js';
import type { WorldState } from '../world-state.js';
import { type Reply, replyWith } from './reply.js';

/** What the tools that explain ask of a world. */
export const TRACE_TASKS = {
  async trace(world: WorldState, question: TraceQuestion): Promise<Reply<Trace>> {
    return replyWith(await trace(world, question));
  },
};
