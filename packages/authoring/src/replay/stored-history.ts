import type { HistoryEntry, HistoryQuery, Moment, PastState } from '@drudge/protocol/history';
import { readWorld } from '@drudge/store/world/reading';
import { readHistory, readPastState } from '@drudge/world/history/browse';
import type { Place } from '../backups/site.js';
import { addressOf } from '../stored-world.js';

export { timeText } from '@drudge/world/history/rows';

export async function historyOf(
  place: Place,
  world: string,
  query: HistoryQuery & { limit: number },
): Promise<HistoryEntry[]> {
  return readWorld(await addressOf(place, world), (store) => {
    const entries: HistoryEntry[] = [];
    let { before } = query;
    do {
      const page = readHistory(store, { ...query, before, limit: query.limit - entries.length });
      for (const entry of page.entries) entries.push(entry);
      before = page.next;
    } while (before !== undefined && entries.length < query.limit);
    return entries;
  });
}

export async function pastStateOf(place: Place, world: string, object: number, at: Moment): Promise<PastState> {
  return readWorld(await addressOf(place, world), (store) => readPastState(store, object, at));
}
