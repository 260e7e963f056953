import type { Reading } from '@drudge/kernel';
import type { Character } from '@drudge/protocol/operating';
import type { Steps } from '@drudge/sandbox';
import { TransactionFailed } from '../runtime.js';
import type { WorldState } from '../world-state.js';

/** By object. A ruleset need not have the attribute, and a broken `get` must not hide who is playing. */
function* readEach({ runtime }: WorldState, ids: number[], attribute: string): Steps<Map<number, unknown>> {
  try {
    const { result } = yield* runtime.rehearse({ kind: 'edit', reads: ids.map((id) => [id, attribute]) }, 'click');
    return new Map(
      (result as Reading[]).map((reading, at) => [ids[at] as number, 'value' in reading && reading.value]),
    );
  } catch (error) {
    if (error instanceof TransactionFailed) return new Map();
    throw error;
  }
}

export function* describeCharacters(world: WorldState, players: number[]): Steps<Character[]> {
  const locations = yield* readEach(world, players, 'location');
  const places = [...new Set(locations.values())].filter((id): id is number => Number.isInteger(id) && id !== 0);
  const names = yield* readEach(world, [...players, ...places], 'name');
  const named = (id: number): { id: number; title: string } => ({ id, title: `${names.get(id) || `#${id}`}` });
  return players.map((player) => {
    const place = locations.get(player) as number;
    return {
      ...named(player),
      online: world.players.isOnline(player),
      location: places.includes(place) ? named(place) : undefined,
    };
  });
}
