import type { ErrorCode } from './errors.js';
import { type Animation, applyMapChanges, type MapChanges, type MapView } from './map.js';
import { type Entry, MESSAGE_LOG_LENGTH, type Message, type Page, type Panel, type PanelHead } from './page.js';

export interface PanelChanges {
  index: number;
  /** Replaces everything but the objects and the grid. */
  head?: PanelHead;
  /** Another map, or null for none; or what changed on the same one. */
  grid?: MapView | null;
  gridChanges?: MapChanges;
  /** Start, how many to remove, and what to put there. A number is the id of an entry that the panel already has. */
  splice?: [start: number, remove: number, insert: (Entry | number)[]];
}

export interface PageChanges {
  messages?: Message[];
  animations?: Animation[];
  /** Present when the number of panels changed. */
  panelCount?: number;
  panels?: PanelChanges[];
}

/** What the server sends on a WebSocket: first `page`, then `changes`, or `message` and `code` for a failed click. */
export interface LiveFrame {
  key?: string;
  page?: Page;
  /** With `page`: the server's time, in seconds since 1970. */
  now?: number;
  changes?: PageChanges;
  message?: string;
  code?: ErrorCode;
}

/** WebSocket close codes after which connecting again would not help. */
export const CLOSE_CODES = { signed_out: 4401, not_found: 4404, not_joined: 4409 } as const;

/** Returns the next page. What did not change keeps its identity, so a renderer can skip it. */
export function applyChanges(page: Page, changes: PageChanges): Page {
  const panels = page.panels.slice(0, changes.panelCount);
  for (const change of changes.panels ?? []) panels[change.index] = changedPanel(panels[change.index], change);
  const messages = changes.messages ? page.messages.concat(changes.messages).slice(-MESSAGE_LOG_LENGTH) : page.messages;
  const { animations } = changes;
  return { player: page.player, messages, panels, ...(animations && { animations }) };
}

function changedPanel(panel: Panel | undefined, changes: PanelChanges): Panel {
  const { head, splice, gridChanges } = changes;
  const { grid: before, ...rest } = panel ?? {};
  const { grid = before && gridChanges ? applyMapChanges(before, gridChanges) : before } = changes;
  let objects = panel?.objects ?? [];
  if (splice) {
    const [start, remove, insert] = splice;
    const removed = new Map(objects.slice(start, start + remove).map((entry) => [entry.id, entry]));
    const inserted = insert.map((item) => (typeof item === 'number' ? (removed.get(item) as Entry) : item));
    objects = objects.slice(0, start).concat(inserted, objects.slice(start + remove));
  }
  return { ...((head ?? rest) as PanelHead), objects, ...(grid && { grid }) };
}

/** The WebSocket's subprotocol, and the start of a second one that carries a token. */
export const LIVE_PROTOCOL = 'drudge';
export const TOKEN_PROTOCOL = 'token.';

/** The largest request body or WebSocket frame that a server takes. */
export const MAX_BODY_BYTES: number = 2 ** 20;
