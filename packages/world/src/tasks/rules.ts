import type { KeptValues, Problem, RuleChange } from '@drudge/protocol';
import type { Unit } from '@drudge/ruleset';
import type { Edit } from '../rules/changes.js';
import type { WorldState } from '../world-state.js';
import { type Reply, replyWith } from './reply.js';

export interface RunningRules {
  readonly version: number;
  /** The world's own ruleset, then those that it uses. */
  readonly units: readonly Unit[];
  /** Why the files on disk are not these; empty if they are. */
  readonly problems: readonly Problem[];
  readonly kept: readonly KeptValues[];
}

/** Reading and changing the rules that a world runs. */
export const RULE_TASKS = {
  rules({ store, runtime, changes }: WorldState, _: object): Reply<RunningRules> {
    const { units } = runtime.rules.ruleset;
    return replyWith({
      version: store.rules?.version as number,
      units,
      problems: changes.problems,
      kept: store.kept.summary,
    });
  },

  async changeRules(world: WorldState, edit: Edit): Promise<Reply<RuleChange>> {
    return replyWith(await world.changes.edit(edit));
  },

  /** Goes over to rules that were read elsewhere. */
  async applyRules(world: WorldState, { units }: { units: readonly Unit[] }): Promise<Reply<RuleChange>> {
    return replyWith(await world.changes.applyUnits(units));
  },

  reload: async (world: WorldState, _: object): Promise<Reply<RuleChange>> => replyWith(await world.changes.reload()),

  async purgeKept(
    world: WorldState,
    { type, attribute, by }: { type: string; attribute: string; by?: string },
  ): Promise<Reply<{ purged: number }>> {
    const { store, runtime } = world;
    store.catchUp();
    store.begin();
    const purged = store.kept.purge(type, attribute);
    if (purged === 0) return replyWith({ purged });
    const cause = { kind: 'purge', type, attribute, by, converts: true };
    await runtime.sandbox.drive(runtime.transact({ kind: 'edit' }, 'eval', cause));
    world.makeSafetyCopy();
    return replyWith({ purged });
  },
};
