import { diffMap } from '@drudge/grid/view';
import { type Animation, type MapView, MESSAGE_LOG_LENGTH, type Message } from '@drudge/protocol';

/** A panel as JSON text, piece by piece. */
export interface PanelSnapshot {
  readonly head: string;
  readonly grid?: MapView;
  readonly ids: readonly number[];
  readonly entries: readonly string[];
}

const EMPTY: PanelSnapshot = { head: '', ids: [], entries: [] };

/** The `PageChanges` from one page to the next, as JSON; undefined if there are none. */
export function diffPage(
  before: readonly PanelSnapshot[],
  after: readonly PanelSnapshot[],
  messages: readonly Message[],
  animations: readonly Animation[] = [],
): string | undefined {
  const parts: string[] = [];
  if (messages.length > 0) parts.push(`"messages":${JSON.stringify(messages.slice(-MESSAGE_LOG_LENGTH))}`);
  if (animations.length > 0) parts.push(`"animations":${JSON.stringify(animations)}`);
  if (before.length !== after.length) parts.push(`"panelCount":${after.length}`);
  const panels = after.map((panel, index) => diffPanel(before[index] ?? EMPTY, panel, index)).filter(Boolean);
  if (panels.length > 0) parts.push(`"panels":[${panels.join()}]`);
  return parts.length > 0 ? `{${parts.join()}}` : undefined;
}

function diffPanel(before: PanelSnapshot, after: PanelSnapshot, index: number): string {
  const map = diffMap(before.grid, after.grid);
  const head =
    (before.head === after.head ? '' : `,"head":${after.head}`) + (map ? `,${JSON.stringify(map).slice(1, -1)}` : '');
  let [start, oldEnd, newEnd] = [0, before.entries.length, after.entries.length];
  while (start < oldEnd && start < newEnd && before.entries[start] === after.entries[start]) start++;
  while (start < oldEnd && start < newEnd && before.entries[oldEnd - 1] === after.entries[newEnd - 1])
    [oldEnd, newEnd] = [oldEnd - 1, newEnd - 1];
  if (start === oldEnd && start === newEnd) return head && `{"index":${index}${head}}`;

  const removed = new Set(before.entries.slice(start, oldEnd));
  const inserted = after.entries
    .slice(start, newEnd)
    .map((entry, offset) => (removed.has(entry) ? after.ids[start + offset] : entry));
  return `{"index":${index}${head},"splice":[${start},${oldEnd - start},[${inserted.join()}]]}`;
}
