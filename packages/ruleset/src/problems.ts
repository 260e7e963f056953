import type { Problem } from '@drudge/protocol';
import { distance } from 'fastest-levenshtein';
import type { Place } from './source-file.js';

/** Thrown to give up on one element; `Problems.attempt` records it and goes on with the next. */
export class Mistake extends Error {
  constructor(
    readonly at: Place,
    message: string,
  ) {
    super(message);
  }
}

/** Collects what is wrong with a ruleset. A mistake that many types inherit is listed once. */
export class Problems {
  readonly #found = new Map<string, Problem>();

  add(problem: Problem): void {
    this.#found.set(JSON.stringify(problem), problem);
  }

  error(at: Place, message: string): void {
    this.add({ severity: 'error', ...at.file.position(at.start), message });
  }

  warn(at: Place, message: string): void {
    this.add({ severity: 'warning', ...at.file.position(at.start), message });
  }

  attempt<T>(read: () => T): T | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      this.error(error.at, error.message);
      return undefined;
    }
  }

  get count(): number {
    return this.#found.size;
  }

  get list(): Problem[] {
    return [...this.#found.values()].sort(
      (a, b) => Number(a.file > b.file) - Number(a.file < b.file) || a.line - b.line || a.column - b.column,
    );
  }
}

export function nearestName(name: string, known: Iterable<string>): string | undefined {
  let nearest: string | undefined;
  let least = Math.min(Math.max(2, Math.ceil(name.length / 3)) + 1, Math.max(name.length, 2));
  for (const candidate of known) {
    let apart = distance(name.toLowerCase(), candidate.toLowerCase());
    // Two letters swapped are one slip.
    if (apart === 2 && [...name].sort().join() === [...candidate].sort().join()) apart = 1;
    if (apart < least) [nearest, least] = [candidate, apart];
  }
  return nearest;
}

/** The end of a message about an unknown name: the nearest known one, or else all of them if they are few. */
export function suggestion(name: string, known: Iterable<string>): string {
  const names = [...known];
  const nearest = nearestName(name, names);
  if (nearest !== undefined) return `; did you mean "${nearest}"?`;
  return names.length > 0 && names.length <= 20 ? `; expected one of ${names.join(', ')}` : '';
}
