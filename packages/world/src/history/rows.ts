import type { Change, Effects } from '@drudge/kernel';
import { DrudgeError, type Json, type JsonObject, putKey, type Timer } from '@drudge/protocol';
import type { Cause, Moment } from '@drudge/protocol/history';
import type { Journal, JournalRow, StoredRules, WorldStore } from '@drudge/store';

export interface Transaction {
  readonly seq: number;
  readonly time: number;
  readonly cause: Cause;
  readonly effects: Effects;
  readonly ended: readonly Timer[];
}

export function parseRow({ seq, time, cause, effects, ended }: JournalRow): Transaction {
  return { seq, time, cause: JSON.parse(cause), effects: JSON.parse(effects), ended: JSON.parse(ended ?? '[]') };
}

/** What objects stored when the row was written. Mostly that is what they store now, which needs no reading. */
export function shapeAt({ rules, versions }: WorldStore, row: JournalRow): StoredRules['shape'] {
  return (rules?.version === row.rules ? rules : versions.read(row.rules))?.shape ?? {};
}

export function timeText(time: number): string {
  return new Date(time * 1000).toISOString().replace(/\.\d+/, '');
}

/** The number of the last transaction at that moment, if the world can be taken back to it. */
export function reachable(journal: Journal, moment: Moment): number {
  const { first, last } = journal.span;
  const timeOf = (seq: number): number => (journal.at(seq) as JournalRow).time;
  let seq = 'seq' in moment ? moment.seq : first - 1;
  for (let high = last; 'time' in moment && seq < high; ) {
    const middle = Math.ceil((seq + high) / 2);
    if (timeOf(middle) <= moment.time) seq = middle;
    else high = middle - 1;
  }
  if (seq > last) throw new DrudgeError('not_found', `There is no transaction ${seq} yet; the latest is ${last}.`);
  if (seq < first)
    throw new DrudgeError(
      'not_found',
      `That is before the start of history, which is transaction ${first}, at ${timeText(timeOf(first))}.`,
    );
  const conversion = journal.lastConversionAfter(seq);
  if (!conversion) return seq;
  throw new DrudgeError(
    'conflict',
    `Transaction ${conversion.seq} converted or purged stored values, so history goes back only to it. The world as it was before is among the backups, as backups/before-${conversion.seq}.db.`,
  );
}

export type State = { type: string; values: JsonObject } | null;

/** An object as it was before this change. It alters `state`. */
export function before(state: State, change: Change): State {
  if (change[0] === 'create') return null;
  if (change[0] === 'destroy') return { type: change[2], values: change[3] };
  const { values } = state as NonNullable<State>;
  const held = values[change[2]];
  if (change[0] === 'unset') values[change[2]] = change[3];
  else if (change[0] === 'set' && change[4] === undefined) delete values[change[2]];
  else if (change[0] === 'set') values[change[2]] = change[4] as Json;
  // The attribute may since have been taken out of the rules.
  else if (!Object.hasOwn(values, change[2]) || !held) return state;
  else if (change[0] === 'append') (held as Json[]).pop();
  else if (change[0] === 'remove') (held as Json[]).splice(change[3], 0, change[4]);
  else if (change[0] === 'delete') putKey(held as JsonObject, change[3], change[4]);
  else if (change[5] === undefined) delete (held as JsonObject)[change[3]];
  else putKey(held as JsonObject, change[3], change[5]);
  return state;
}
