import type { Failure, Position } from './errors.js';
import type { Json, JsonObject } from './json.js';

export type StepKind = 'read' | 'write' | 'roll' | 'message' | 'call' | 'script' | 'link' | 'click' | 'page';

export interface TraceStep {
  kind: StepKind;
  text: string;
  /** What it gave, or how it went. */
  gave?: string;
  /** Why it failed. */
  error?: string;
  /** Where its script is written; for a step with no script of its own, where it was called. */
  at?: Position;
  steps: TraceStep[];
}

export interface Work {
  scripts: number;
  reads: number;
  writes: number;
  rolls: number;
  messages: number;
}

export type TraceQuestion =
  | { readonly about: 'script'; readonly script: string }
  | { readonly about: 'value'; readonly object: number; readonly attribute: string; readonly args?: readonly Json[] }
  | { readonly about: 'page'; readonly player: number }
  | { readonly about: 'links'; readonly player: number; readonly object: number }
  | {
      readonly about: 'click';
      readonly player: number;
      readonly object: number;
      readonly action: string;
      readonly inputs?: JsonObject;
    };

export interface Trace {
  readonly steps: readonly TraceStep[];
  /** Set if steps were left out, for their number or their depth. */
  readonly truncated: boolean;
  /** Absent if the script had to be stopped. */
  readonly cost?: Readonly<Work> & { readonly milliseconds: number };
  readonly result?: Json;
  readonly failure?: Failure;
}

/** What stands between a step's text and what it gave. */
export function joiner({ kind }: TraceStep): string {
  return ['write', 'link', 'page'].includes(kind) ? ': ' : ' = ';
}

export function describeCost({ milliseconds, ...work }: NonNullable<Trace['cost']>): string {
  const counts = Object.entries(work).map(([what, count]) => `${count} ${count === 1 ? what.slice(0, -1) : what}`);
  return `${counts.join(', ')}; ${milliseconds.toFixed(2)} ms`;
}
