import type { HistoryEntry, HistoryQuery, Moment, PastState } from '@drudge/protocol/history';
import { worldFile } from '@drudge/store/folder';
import { readWorld } from '@drudge/store/world/reading';
import { readHistory, readPastState } from '@drudge/world/history/browse';

export { worldFile } from '@drudge/store/folder';
export { timeText } from '@drudge/world/history/rows';

export function historyOf(
  data: string,
  world: string,
  query: HistoryQuery & { limit: number },
): Promise<HistoryEntry[]> {
  return readWorld(worldFile(data, world), (store) => {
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

export function pastStateOf(data: string, world: string, object: number, at: Moment): Promise<PastState> {
  return readWorld(worldFile(data, world), (store) => readPastState(store, object, at));
}
