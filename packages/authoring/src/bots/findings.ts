import type { Failure, Frame } from '@drudge/protocol';
import type { Script } from '@drudge/ruleset';

/** Something wrong, as it is met in play. Two with the same key are the same fault. */
export interface Fault {
  readonly key: string;
  readonly message: string;
  readonly frames?: readonly Frame[];
  readonly invariant?: Script;
  /** The bot who has nothing to do, and the titles of the links that they do have, which change nothing. */
  readonly stuck?: { readonly bot: number; readonly links: readonly string[] };
}

export interface Finding extends Pick<Fault, 'message' | 'frames'> {
  readonly kind: 'error' | 'invariant' | 'stuck' | 'idle';
  /** How many moves led to it, before and after shrinking. */
  readonly moves: readonly [found: number, shrunk: number];
  /** XML for `<tests>`. Absent if playing the same moves again did not bring it back. */
  readonly test?: string;
}

export function scriptFault({ code, message, frames = [] }: Failure): Fault {
  const [frame] = frames;
  // A script that runs too long is stopped wherever it happens to be.
  const place = frame && (code === 'budget_spent' ? frames.at(-1)?.script : `${frame.file}:${frame.line}`);
  return { key: place ?? message.replace(/\d+/g, ''), message, frames };
}

export function kindOf({ invariant, stuck }: Fault): Finding['kind'] {
  if (stuck) return stuck.links.length === 0 ? 'stuck' : 'idle';
  return invariant ? 'invariant' : 'error';
}
