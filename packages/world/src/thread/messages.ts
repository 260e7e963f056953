import type { Failure, Problem, WorldSummary } from '@drudge/protocol';
import type { Outcome } from '../engine.js';

/** What the main thread needs to know of the rules that a world runs. */
export interface Opened extends Omit<WorldSummary, 'online'> {
  readonly warnings: readonly Problem[];
  /** Where to look for sprites and sounds, nearest first. */
  readonly assetFolders: readonly string[];
}

/** Tasks cross as the JSON of an array of them, which is quicker to copy than objects are. Null closes the world. */
export type ToWorker = string | null;

export type FromWorker =
  { readonly opened: Opened } | { readonly failure: Failure } | (Outcome & { readonly online: number });
