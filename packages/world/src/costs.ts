import type { Cost } from '@drudge/protocol/costs';

/** Where scripts spend their time. */
export class Costs {
  readonly #byKind = new Map<string, Map<string, { runs: number; milliseconds: number; longest: number }>>();

  /** `began` is from `performance.now`. */
  add(kind: string, detail: string, began: number, runs = 1): void {
    const milliseconds = performance.now() - began;
    const details = this.#byKind.get(kind) ?? this.#byKind.set(kind, new Map()).get(kind);
    const cost = details?.get(detail);
    if (!cost) return void details?.set(detail, { runs, milliseconds, longest: milliseconds / runs });
    cost.runs += runs;
    cost.milliseconds += milliseconds;
    cost.longest = Math.max(cost.longest, milliseconds / runs);
  }

  /** Costliest first. */
  list(): Cost[] {
    const all = [...this.#byKind].flatMap(([kind, details]) =>
      [...details].map(([detail, cost]) => ({ name: `${kind} ${detail}`.trim(), ...cost })),
    );
    return all.sort((one, other) => other.milliseconds - one.milliseconds);
  }
}
