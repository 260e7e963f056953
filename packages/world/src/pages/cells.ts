import type { OpenPage } from './open-page.js';

const NO_READS: readonly number[] = [];

/** A part of a page that is drawn on its own: the layout, or one object. It is drawn again when something it read changes. */
export class Cell {
  reads: readonly number[] = NO_READS;

  constructor(readonly page: OpenPage) {}
}

/** Which cells read what. A cell is listed under a key as often as that is among its reads. */
export class Readers {
  readonly #byKey = new Map<number, Cell[]>();
  /** A key that nothing reads is often read again at once, and costs more to delete and add than to keep for a while. */
  #unread = 0;

  update(cell: Cell, reads: readonly number[] = NO_READS): void {
    const before = cell.reads;
    let same = 0;
    while (same < reads.length && before[same] === reads[same]) same++;
    for (let at = same; at < before.length; at++) {
      const cells = this.#byKey.get(before[at] as number) as Cell[];
      cells[cells.lastIndexOf(cell)] = cells.at(-1) as Cell;
      cells.pop();
      if (cells.length === 0) this.#unread++;
    }
    for (let at = same; at < reads.length; at++) {
      const count = this.#byKey.get(reads[at] as number)?.push(cell);
      if (count === 1) this.#unread--;
      else if (!count) this.#byKey.set(reads[at] as number, [cell]);
    }
    cell.reads = reads;
    if (this.#unread < Math.max(1000, this.#byKey.size / 2)) return;
    for (const [key, cells] of this.#byKey) if (cells.length === 0) this.#byKey.delete(key);
    this.#unread = 0;
  }

  of(key: number): readonly Cell[] | undefined {
    return this.#byKey.get(key);
  }

  get isEmpty(): boolean {
    return this.#byKey.size === this.#unread;
  }
}
