import type { JsonObject } from './json.js';

/** Why a transaction ran. The rest of its fields are what is needed to run it again. */
export interface Cause {
  readonly kind: string;
  readonly player?: number;
  readonly object?: number;
  readonly action?: string;
  readonly method?: string;
  readonly script?: string;
  /** The admin who gave the order. */
  readonly by?: string;
  /** A click's key, which is kept with it so that the two commit together. */
  readonly key?: string;
  /** The timer that fell due. */
  readonly timer?: number;
  /** Set if stored values were converted or purged, which the journal cannot take back. */
  readonly converts?: boolean;
  /** The transaction that was undone, or rewound to. */
  readonly target?: number;
}

export interface ChangeMade {
  readonly object: number;
  readonly attribute?: string;
  readonly op: 'create' | 'destroy' | 'set' | 'unset' | 'append' | 'remove' | 'put' | 'delete';
  /** Such as `gold: 5 → 7`, cut short if it is long. */
  readonly text: string;
}

export interface HistoryEntry {
  /** The transaction's number. */
  readonly seq: number;
  /** Seconds since 1970. */
  readonly time: number;
  readonly kind: string;
  /** Such as `Ann (12) clicked take on sword (3)`. */
  readonly summary: string;
  /** The first of them, and how many there are. With an object given, only its own. */
  readonly changes: readonly ChangeMade[];
  readonly changeCount: number;
}

export interface HistoryQuery {
  readonly object?: number;
  /** Only transactions with lower numbers. */
  readonly before?: number;
  readonly limit?: number;
}

export interface HistoryPage {
  /** Latest first. */
  readonly entries: readonly HistoryEntry[];
  /** Give it as `before` to look further back. A page may be short, or empty, and still have one. */
  readonly next?: number;
  /** The oldest and the latest transaction that are kept. */
  readonly first: number;
  readonly last: number;
}

/** A transaction's number, meaning just after it, or a time in seconds since 1970. */
export type Moment = { readonly seq: number } | { readonly time: number };

export interface PastState {
  readonly seq: number;
  /** Null if it did not exist then. */
  readonly object: { readonly type: string; readonly values: JsonObject } | null;
}

/** What a rewind or an undo does. */
export interface Reversal {
  readonly transactions: number;
  readonly changed: number;
  readonly destroyed: number;
  readonly restored: number;
  readonly timers: number;
  /** Rewinding to this takes it back. */
  readonly undoneBy: number;
}

export interface Difference {
  readonly seq: number;
  readonly time: number;
  readonly summary: string;
  /** What only the one, and only the other, did. */
  readonly recorded: readonly string[];
  readonly replayed: readonly string[];
}

export interface ReplayReport {
  readonly from: number;
  readonly transactions: number;
  /** With the same rules it stops at the first; with others it goes on, and lists the first few. */
  readonly differences: readonly Difference[];
  /** With other rules, for each action or other cause: how often it ran, failed, and had another result. */
  readonly tallies: readonly { readonly cause: string; ran: number; failed: number; differed: number }[];
  /** How many objects ended otherwise than in the world itself. Absent if it stopped early. */
  readonly objectsDiffering?: number;
}
