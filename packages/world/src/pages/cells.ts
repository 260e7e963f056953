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
    // Most cells read a few things, and mostly those that they read before.
    const few = before.length + reads.length < 64;
    for (const key of before) {
      const cells = few && reads.includes(key) ? undefined : this.#byKey.get(key);
      if (cells?.delete(cell) && cells.size === 0) this.#byKey.delete(key);
    }
    for (const key of reads) {
      if (few && before.includes(key)) continue;
      if (!this.#byKey.get(key)?.add(cell)) this.#byKey.set(key, new Set<Cell>().add(cell));
    }
    cell.reads = reads;
  }

  of(key: number): ReadonlySet<Cell> | undefined {
    return this.#byKey.get(key);
  }

  get isEmpty(): boolean {
    return this.#byKey.size === 0;
  }
}
