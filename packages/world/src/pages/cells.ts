import type { OpenPage } from './open-page.js';

/** A part of a page that is drawn on its own: the layout, or one object. It is drawn again when something it read changes. */
export class Cell<T = unknown> {
  dirty = true;
  /** All that it read when it was last drawn, and perhaps some that it read before. */
  reads: readonly number[] = [];
  updates = 0;
  /** From this second on it is drawn again when asked for, even if nothing that it read has changed. */
  staleAt = Number.POSITIVE_INFINITY;

  constructor(
    readonly page: OpenPage,
    public value: T,
  ) {}
}

const LAX_UPDATES = 16;

/** Which cells read what. */
export class Readers {
  readonly #byKey = new Map<number, Set<Cell>>();

  update(cell: Cell, reads: readonly number[]): void {
    const before = cell.reads;
    if (before.length === reads.length && before.every((key, index) => key === reads[index])) return;
    // A cell often goes back and forth between a few reads. Watching them all for a while costs at most some needless redraws.
    const isLax = reads.length > 0 && before.length + reads.length < 64 && ++cell.updates % LAX_UPDATES > 0;
    const added = isLax ? reads.filter((key) => !before.includes(key)) : reads;
    for (const key of isLax ? [] : before) {
      const cells = this.#byKey.get(key);
      if (cells?.delete(cell) && cells.size === 0) this.#byKey.delete(key);
    }
    for (const key of added) if (!this.#byKey.get(key)?.add(cell)) this.#byKey.set(key, new Set<Cell>().add(cell));
    if (!isLax) cell.reads = reads;
    else if (added.length > 0) cell.reads = before.concat(added);
  }

  of(key: number): ReadonlySet<Cell> | undefined {
    return this.#byKey.get(key);
  }

  get isEmpty(): boolean {
    return this.#byKey.size === 0;
  }
}
