import type { TraceEvent } from '@drudge/kernel';
import type { Position } from '@drudge/protocol';
import type { TraceStep, Work } from '@drudge/protocol/trace';
import type { Script } from '@drudge/ruleset';

const MAX_STEPS = 2000;
const MAX_DEPTH = 40;

/** Builds the tree of steps from what the kernel tells. */
export class TraceTree {
  readonly steps: TraceStep[] = [];
  truncated = false;
  work: Work | undefined;
  readonly #open: TraceStep[] = [];
  #heard = 0;
  /** The places in compiled code from which steps were called. */
  readonly #calledAt = new Map<TraceStep, string>();

  constructor(private readonly scripts: readonly Script[]) {}

  /** False once the tree is full. */
  hear(event: TraceEvent): boolean {
    if (event[0] === 'total') this.work = event[1];
    else if (event[0] === 'end') Object.assign(this.#open.pop() ?? {}, { gave: event[1] });
    else if (event[0] === 'fail') Object.assign(this.#open.pop() ?? {}, { error: event[1] });
    else if (++this.#heard > MAX_STEPS) this.truncated = true;
    else this.#begin(event);
    return this.#heard <= MAX_STEPS;
  }

  /** Gives steps their places in the files. That is slow, so it waits until no script's clock is running. */
  locate(positionOf: (place: string) => Position | undefined): void {
    const known = new Map<string, Position | undefined>();
    for (const [step, place] of this.#calledAt) {
      if (step.at) continue;
      if (!known.has(place)) known.set(place, positionOf(place));
      step.at = known.get(place);
    }
  }

  #begin(event: Extract<TraceEvent, { 0: 'begin' | 'script' }>): void {
    const parent = this.#open.at(-1);
    const step: TraceStep = event[0] === 'begin' ? { kind: event[1], text: event[2], steps: [] } : this.#running(event);
    if (event[0] === 'begin' && event[3]) this.#calledAt.set(step, event[3]);
    const kind = event[0] === 'script' && this.scripts[event[1]]?.kind;
    // A read and its `get`, or a call and its method, are one step to an author.
    if (parent && !parent.at && ((parent.kind === 'read' && kind === 'get') || (parent.kind === 'call' && kind))) {
      parent.at = step.at;
      step.steps = parent.steps;
    } else if (this.#open.length < MAX_DEPTH) (parent?.steps ?? this.steps).push(step);
    else this.truncated = true;
    this.#open.push(step);
  }

  #running([, index, object, args]: Extract<TraceEvent, { 0: 'script' }>): TraceStep {
    const { label, params, at } = this.scripts[index] as Script;
    const bound = params.slice(0, args.length).map((name, place) => `${name}: ${args[place]}`);
    const text = `${label}${bound.length > 0 ? `(${bound.join(', ')})` : ''}${object && ` on ${object}`}`;
    return { kind: 'script', text, at: at.file.position(at.start), steps: [] };
  }
}
