import type { Frame } from '@drudge/protocol';
import type { Compiled } from './compile/program.js';

const MAX_FRAMES = 12;

export interface Trace {
  /** Innermost first, each place once. */
  readonly frames: Frame[];
  /** The scripts that were calling each other in a ring, in the order of the calls. */
  readonly ring: string[];
}

/** Reads a stack from QuickJS, keeping the frames that are in scripts. */
export function readStack(stack: string, programs: readonly (Compiled | undefined)[]): Trace {
  const counts = new Map<string, number>();
  for (const [place] of stack.matchAll(/\b(?:rules|eval):\d+:\d+/g)) counts.set(place, (counts.get(place) ?? 0) + 1);
  const frames: Frame[] = [];
  const ring = new Set<string>();
  for (const [place, count] of [...counts].slice(0, MAX_FRAMES)) {
    const [name, line, column] = place.split(':');
    const frame = programs.find((program) => program?.name === name)?.frameAt(Number(line), Number(column));
    if (!frame) continue;
    frames.push(frame);
    if (count > 2) ring.add(frame.script);
  }
  return { frames, ring: [...ring].reverse() };
}
