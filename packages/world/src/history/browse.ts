import type { HistoryEntry, HistoryPage, HistoryQuery, Moment, PastState } from '@drudge/protocol/history';
import type { JournalRow, WorldStore } from '@drudge/store';
import { own } from '../rules/plan.js';
import { describeCause, describeChange } from './describe.js';
import { before, parseRow, reachable, type State, shapeAt } from './rows.js';

/** An object's history has no index, which every click would pay for, so one call looks through only so many rows. */
const ROWS_SEARCHED = 20_000;
const CHANGES_SHOWN = 30;

export function readHistory(store: WorldStore, { object, before: end, limit = 50 }: HistoryQuery): HistoryPage {
  const span = store.journal.span;
  const top = Math.min(span.last, (end ?? Number.POSITIVE_INFINITY) - 1);
  let bottom = Math.max(span.first, top - ROWS_SEARCHED);
  const entries: HistoryEntry[] = [];
  for (const row of store.journal.backwards(top, bottom, object)) {
    const { seq, time, cause, effects } = parseRow(row);
    const changes = effects.changes.filter((change) => object === undefined || change[1] === object);
    if (object !== undefined && changes.length === 0) continue;
    const summary = describeCause(cause, store);
    entries.push({
      seq,
      time,
      kind: cause.kind,
      summary,
      changes: changes.slice(0, CHANGES_SHOWN).map(describeChange),
      changeCount: changes.length,
    });
    // Only a rewind or an undo makes an object that has been before.
    if (object !== undefined && changes[0]?.[0] === 'create' && cause.target === undefined) return { entries, ...span };
    if (entries.length < limit) continue;
    bottom = seq;
    break;
  }
  return { entries, next: bottom > span.first ? bottom : undefined, ...span };
}

export function readPastState(store: WorldStore, id: number, moment: Moment): PastState {
  const { journal } = store;
  const seq = reachable(journal, moment);
  let state: State = store.objects.read(id) ?? null;
  for (const row of journal.backwards(store.seq, seq + 1, id))
    for (const change of parseRow(row).effects.changes.reverse()) if (change[1] === id) state = before(state, change);
  if (!state) return { seq, object: null };
  const { type, values } = state;
  const attributes = own(shapeAt(store, journal.at(seq) as JournalRow), type)?.attributes ?? {};
  const then = Object.entries(attributes).flatMap(([key, { shared, initial }]) =>
    Object.hasOwn(values, key) ? [[key, values[key]]] : shared ? [[key, initial]] : [],
  );
  return { seq, object: { type, values: Object.fromEntries(then) } };
}
