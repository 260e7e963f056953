import type { Failure, Problem, Progress, RuleChange, WorldSummary } from '@drudge/protocol';
import type { Outcome } from '../engine.js';

/** What the main thread needs to know of the rules that a world runs. */
export interface Opened extends Omit<WorldSummary, 'online'> {
  readonly version: number;
  /** Why the files on disk are not the rules that run; empty if they are. */
  readonly problems: readonly Problem[];
  /** The folders or lone files that the rules come from. */
  readonly roots: readonly string[];
  readonly warnings: readonly Problem[];
  /** The rulesets' folders, nearest first: on disk, or for portable rules, among the world's files. */
  readonly assetFolders: readonly string[];
}

/** Tasks cross as the JSON of an array of them, which is quicker to copy than objects are. Null closes the world. */
export type ToWorker = string | null;

export type FromWorker =
  | { readonly opened: Opened; readonly change?: RuleChange }
  | { readonly progress: Progress }
  | { readonly failure: Failure }
  | (Outcome & { readonly online: number });
