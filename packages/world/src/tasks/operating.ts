import { dirname } from 'node:path';
import { ACCOUNT } from '@drudge/kernel';
import { DrudgeError, type Failure, type Page } from '@drudge/protocol';
import type { Character, ConsoleRun, WorldStatus } from '@drudge/protocol/operating';
import { BUNDLED_FOLDER } from '@drudge/ruleset/sources';
import type { Steps } from '@drudge/sandbox';
import { describeCharacters } from '../operating/characters.js';
import { describeRun } from '../operating/console-run.js';
import type { WorldState } from '../world-state.js';
import { NOTHING, type Reply, replyWith } from './reply.js';

function accountOf(world: WorldState, player: number): string {
  const account = world.store.objects.read(player)?.values[ACCOUNT];
  if (account) return account as string;
  throw new DrudgeError('not_found', `Object ${player} is not a player.`);
}

/** What an admin who is running the game asks of a world. */
export const OPERATING_TASKS = {
  status(world: WorldState, _: object): Reply<WorldStatus> {
    const { ruleset, warnings } = world.runtime.rules;
    const root = ruleset.units[0]?.root as string;
    return replyWith({
      ruleset: root,
      isBundled: dirname(root) === BUNDLED_FOLDER,
      isStored: world.options.stored === true,
      types: ruleset.types.size,
      warnings,
      faults: world.faults.list().length,
    });
  },

  accountsOnline(world: WorldState, _: object): Reply<string[]> {
    return replyWith(world.players.online.map((player) => accountOf(world, player)));
  },

  /** By account. Those that have not joined are left out. */
  *characters(world: WorldState, { accounts }: { accounts: string[] }): Steps<Reply<Record<string, Character>>> {
    const players = accounts.flatMap((account) => world.players.ofAccount(account) ?? []);
    const characters = yield* describeCharacters(world, players);
    return replyWith(Object.fromEntries(characters.map((character) => [accountOf(world, character.id), character])));
  },

  *character(
    world: WorldState,
    { player }: { player: number },
  ): Steps<Reply<{ account: string; character?: Character }>> {
    const account = accountOf(world, player);
    const [character] = yield* describeCharacters(world, [player]);
    return replyWith({ account, character });
  },

  /** Changes nothing: a player who is away stays away. */
  *viewPage(world: WorldState, { player }: { player: number }): Steps<Reply<Page>> {
    accountOf(world, player);
    const page = world.pages.open(player);
    yield* world.pages.refresh([page]);
    const text = page.text(world.store.messages.read(player));
    if (!world.players.isOnline(player)) world.pages.close(player);
    return () => text;
  },

  /** A failure is given, not thrown, so that it is not listed among those that players met. */
  *console(
    { runtime }: WorldState,
    { script, dryRun, by }: { script: string; dryRun?: boolean; by: string },
  ): Steps<Reply<ConsoleRun | { failure: Failure }>> {
    try {
      const compiled = runtime.rules.compiled.compileEval(script);
      const cause = { kind: 'eval', script, by };
      const effects = dryRun
        ? yield* runtime.rehearse({ kind: 'eval' }, 'eval', compiled)
        : yield* runtime.commit({ kind: 'eval' }, 'eval', cause, compiled);
      return replyWith(describeRun(effects));
    } catch (error) {
      if (!(error instanceof DrudgeError)) throw error;
      return replyWith({ failure: error.toJSON() });
    }
  },

  *sendAway(world: WorldState, { account }: { account: string }): Steps<Reply<null>> {
    const player = world.players.ofAccount(account);
    if (player) yield* world.players.leave(player);
    return NOTHING;
  },

  clearFaults(world: WorldState, _: object): Reply<null> {
    world.faults.clear();
    return NOTHING;
  },
};
