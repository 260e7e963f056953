import type { Problem } from './errors.js';

/** A new text for one of the ruleset's own files. */
export interface FileWrite {
  /** Within the ruleset's folder, with `/` between folders. */
  readonly path: string;
  readonly text: string;
  /** The text that the edit was made on; null if the file is new. Anything else on disk is a conflict. */
  readonly expected: string | null;
}

/** One thing that a change of rules does to what is stored. */
export interface Consequence {
  readonly kind: 'renamed' | 'filled' | 'converted' | 'kept' | 'restored' | 'created' | 'updated' | 'left';
  /** A sentence for an admin, which includes the count. */
  readonly message: string;
  readonly objects: number;
}

export interface RuleChange {
  /** The version that now runs. */
  readonly version: number;
  readonly consequences: readonly Consequence[];
  readonly warnings: readonly Problem[];
}

/** The values of an attribute that was removed. */
export interface KeptValues {
  readonly type: string;
  readonly attribute: string;
  readonly objects: number;
}

/** How far a long change has got. */
export interface Progress {
  readonly doing: string;
  readonly done: number;
  readonly total: number;
}
