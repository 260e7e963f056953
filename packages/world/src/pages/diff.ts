import { diffMap } from '@drudge/grid/view';
import { type Animation, type MapView, MESSAGE_LOG_LENGTH, type Message } from '@drudge/protocol';
import type { DrawnEntry } from './entries.js';

/** A panel as JSON text, piece by piece. */
export interface PanelSnapshot {
  readonly head: string;
  readonly grid?: MapView;
  readonly entries: readonly DrawnEntry[];
}

const EMPTY: PanelSnapshot = { head: '', entries: [] };

/** The `PageChanges` from one page to the next, as JSON; undefined if there are none. */
export function diffPage(
  before: readonly PanelSnapshot[],
  after: readonly PanelSnapshot[],
  messages: readonly Message[],
  animations: readonly Animation[] = [],
): string | undefined {
  let parts = '';
  if (messages.length > 0) parts += `,"messages":${JSON.stringify(messages.slice(-MESSAGE_LOG_LENGTH))}`;
  if (animations.length > 0) parts += `,"animations":${JSON.stringify(animations)}`;
  if (before.length !== after.length) parts += `,"panelCount":${after.length}`;
  let panels = '';
  after.forEach((panel, index) => {
    const changes = panel === before[index] ? '' : diffPanel(before[index] ?? EMPTY, panel);
    if (changes) panels += `${panels && ','}{"index":${index}${changes}}`;
  });
  if (!panels) return parts ? `{${parts.slice(1)}}` : undefined;
  return `{"panels":[${panels}]${parts}}`;
}

function isSame(one: DrawnEntry | undefined, other: DrawnEntry | undefined): boolean {
  return one === other || one?.text === other?.text;
}

/** Fields, each after a comma. */
function diffPanel(before: PanelSnapshot, after: PanelSnapshot): string {
  const map = diffMap(before.grid, after.grid);
  const head =
    (before.head === after.head ? '' : `,"head":${after.head}`) + (map ? `,${JSON.stringify(map).slice(1, -1)}` : '');
  const [old, fresh] = [before.entries, after.entries];
  let [start, oldEnd, newEnd] = [0, old.length, fresh.length];
  while (start < oldEnd && start < newEnd && isSame(old[start], fresh[start])) start++;
  for (; start < oldEnd && start < newEnd && isSame(old[oldEnd - 1], fresh[newEnd - 1]); oldEnd--) newEnd--;
  if (start === oldEnd && start === newEnd) return head;

  const removed =
    start < oldEnd && start < newEnd ? new Set(old.slice(start, oldEnd).map(({ text }) => text)) : undefined;
  const inserted = fresh.slice(start, newEnd).map(({ text, entry }) => (removed?.has(text) ? entry.id : text));
  return `${head},"splice":[${start},${oldEnd - start},[${inserted.join()}]]`;
}
