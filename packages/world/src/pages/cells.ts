import type { OpenPage } from './open-page.js';

/** A part of a page that is drawn on its own: the layout, or one object. It is drawn again when something it read changes. */
export class Cell<T = unknown> {
  dirty = true;
  reads: readonly number[] = [];
  /** From this second on it is drawn again when asked for, even if nothing that it read has changed. */
  staleAt = Number.POSITIVE_INFINITY;

  constructor(
    readonly page: OpenPage,
    public value: T,
  ) {}
}

/** Which cells read what. */
export class Readers {
  readonly #byKey = new Map<number, Set<Cell>>();

  update(cell: Cell, reads: readonly number[]): void {
    const before = cell.reads;
    if (before.length === reads.length && before.every((key, index) => key === reads[index])) return;
    for (const key of before) {
      const cells = this.#byKey.get(key) as Set<Cell>;
      if (cells.delete(cell) && cells.size === 0) this.#byKey.delete(key);
    }
    for (const key of reads) if (!this.#byKey.get(key)?.add(cell)) this.#byKey.set(key, new Set([cell]));
    cell.reads = reads;
  }

  of(key: number): ReadonlySet<Cell> | undefined {
    return this.#byKey.get(key);
  }

  get isEmpty(): boolean {
    return this.#byKey.size === 0;
  }
}
