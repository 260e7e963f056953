// What the admin's pages are told about a running server.
import type { Failure, Problem } from './errors.js';
import type { Json } from './json.js';
import type { MessageBody, WorldSummary } from './page.js';
import type { Progress } from './rule-change.js';

/** How many rows of accounts or players are given at a time. */
export const ROWS_PER_PAGE = 50;

/** A world's name is its folder's too, and part of its address. */
export const WORLD_NAME_PATTERN = '^[a-z0-9][a-z0-9_-]{0,39}$';

export interface ManagedWorld extends WorldSummary {
  readonly state: 'open' | 'closed' | 'failed' | 'changing';
  /** Why it could not be opened. */
  readonly failure?: Failure;
  /** Made by an admin, not named to `drudge serve`. */
  readonly made: boolean;
  /** The version of the rules that run. */
  readonly version?: number;
  /** Why the files on disk are not the rules that run. */
  readonly problems?: readonly Problem[];
  readonly progress?: Progress;
}

export interface WorldStatus {
  /** Where the rules are read from. */
  readonly ruleset: string;
  readonly isBundled: boolean;
  /** They are in the database, and follow no files. */
  readonly isStored: boolean;
  readonly types: number;
  readonly warnings: readonly Problem[];
  /** How many lines players have met errors on. */
  readonly faults: number;
}

export interface BundledGame {
  readonly name: string;
  readonly title: string;
  readonly description?: string;
}

export interface Standing {
  readonly admin: boolean;
  readonly muted: boolean;
  readonly banned: boolean;
}

export interface ManagedAccount extends Standing {
  readonly id: string;
  readonly name: string;
  /** In milliseconds since 1970. */
  readonly created: number;
}

export interface Character {
  readonly id: number;
  readonly title: string;
  readonly online: boolean;
  readonly location?: { readonly id: number; readonly title: string };
}

export interface PlayerRow {
  readonly account: ManagedAccount;
  /** Absent if the account has not joined. */
  readonly character?: Character;
}

export interface Rows<T> {
  readonly rows: readonly T[];
  readonly total: number;
}

export interface ConsoleChange {
  readonly object: number;
  /** Such as `created lamp`, or `fuel: 3 → 2`. */
  readonly text: string;
}

/** What a script did, or would do. Only the first rows are listed. */
export interface ConsoleRun {
  readonly result?: Json;
  readonly changes: Rows<ConsoleChange>;
  readonly messages: Rows<MessageBody & { readonly to: number }>;
}
